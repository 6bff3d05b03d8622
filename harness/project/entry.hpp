// What a command says about one record. Text, JSON and JUnit are views of a list of these.
#pragma once

#include <map>

#include "ledger/record.hpp"

namespace evidence {

enum class Status : std::uint8_t {
  // What became of it in the ledger.
  unchanged,
  recorded,
  mended,
  retired,
  refused,
  // How it stands.
  current,
  missing,
  stale,
  not_applicable,
  withdrawn,
  // What a check or a replay showed.
  passed,
  failed,
  unchecked,
  reproduced,
  equivalent,
  diverged,
  vacuous,
  refuted,
  attested,
  not_replayed,
  trusted,
  // What a declared floor is.
  right,
  too_high,
  too_low,
  not_declared
};
constexpr auto names_in(Status /*unused*/) {
  return name_list("unchanged", "recorded", "mended", "retired", "refused", "current", "missing", "stale",
                   "not applicable", "withdrawn", "passed", "failed", "unchecked", "reproduced", "equivalent",
                   "diverged", "vacuous", "refuted", "attested", "not replayed", "taken on trust", "right", "too high",
                   "too low", "not declared");
}

struct Entry {
  Key key;
  Status status = Status::unchecked;
  std::string detail;
  std::size_t probes = 0;
  Findings findings;
  Findings notes;    // worth saying, though they break no claim
  std::string file;  // the family's, with `lines` giving each failing probe's line in it
  std::map<std::string, int> lines;
};
using Entries = std::vector<Entry>;

Exit worst(const Entries& entries);
// `failed`, or `unchecked` if these findings only say that something could not be checked.
Status failure_status(const Findings& findings);
// Tells each entry what the update did with its record.
void note_applied(const std::map<Key, Applied>& applied, Entries& entries);

// The command that makes this record, or makes it again.
std::string command_for(const Key& key);
// The command that remakes one probe's artifacts with a script of plain tool commands.
std::string reproducer(const Key& key, const std::string& probe);

}  // namespace evidence
