// Whether the GPU results in a ledger still speak of the current code.
#pragma once

#include "project/staleness.hpp"

namespace evidence {

// In the order of how much each says. That a kernel was shown to be wrong says most.
enum class RuntimeStatus : std::uint8_t { unexecuted, stale, passed_by_jit, passed, known_failure, wrong };
constexpr auto names_in(RuntimeStatus /*unused*/) {
  return name_list("unexecuted", "stale", "passed by JIT", "passed", "known failure", "wrong");
}

// What a GPU result is tied to: the probe's code in every cubin, its PTX, and what it claims about its results.
std::string runtime_subject(const Probe& probe, const ProbeFacts& facts);

// Whether the row is a result of this code and these claims.
bool is_about(const RunRow& row, const Probe& probe, const ProbeFacts& facts);

struct RecordedRun {
  Device device;
  bool current = false;
  RunRow row;

  [[nodiscard]] RuntimeStatus status() const;
  // "it computed wrongly on ...: ...", for a run whose status is `wrong`.
  [[nodiscard]] std::string failure() const;
};

// By probe, the rows of one sealed runtime record. `capture` is the current capture that it ran.
std::map<std::string, RecordedRun> recorded_runs(const Ledger& ledger, const Key& key, const Family& family,
                                                 const CaptureFacts& capture);

// The sealed runtime records of this capture.
std::vector<Key> runtime_keys_of(const Ledger& ledger, const Key& capture);

// Whether this is a GPU result that showed a kernel to be wrong. Even if it is stale, only a withdrawal retires it,
// since the edit that made it stale can be undone.
bool holds_failure(const Ledger& ledger, const Key& key);
Finding failure_to_withdraw(const Key& key);

struct RuntimeStanding {
  std::optional<Staleness> stale;  // why the record no longer holds
  std::size_t probes = 0;
  Findings failures;  // the current rows that show a kernel to be wrong
};
RuntimeStanding runtime_standing(const Ledger& ledger, const Key& key, const Family& family);

}  // namespace evidence
