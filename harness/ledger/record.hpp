// Adding records to the ledger.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/workers.hpp"
#include "ledger/ledger.hpp"

namespace evidence {

struct Update {
  std::vector<Record> records;
  // The sources of the current seal, for each record whose own differ from them in nothing that it depends on.
  std::map<Key, Sources> same_sources;
  std::map<Key, std::string> retirements;                   // each with its reason
  std::map<std::string, std::optional<std::string>> files;  // rendered fixtures to write, or to remove
  std::set<Key> withdrawn_results;  // those of `retirements` that are GPU results which were wrong
  std::string withdrawal;           // if given, why the seals that these records contradict are wrong
};

enum class Change : std::uint8_t { unchanged, recorded, mended, retired, refused };
constexpr auto names_in(Change /*unused*/) {
  return name_list("unchanged", "recorded", "mended", "retired", "refused");
}

struct Applied {
  Change change = Change::unchanged;
  std::string reason;  // for a refusal
  Strings withdrawn;   // the places of the seals that it withdrew
};

// Writes the sources, then the ledger, then the evidence files, under the project's lock. A record is refused if the
// ledger holds one of its stages with another result, unless the update withdraws that.
std::map<Key, Applied> apply_update(const fs::path& root, const Update& update, const Workers& workers);

}  // namespace evidence
