#include "project/runtime_status.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {

namespace {

std::string subject_of(const Digest& claim, const ProbeFacts& facts) {
  Hasher hasher;
  hasher.digest(claim).text(facts.ptx_code);
  for (const auto& [tool, code] : facts.cubins) hasher.text(name_of(tool)).digest(code.code);
  return hasher.finish().hex();
}

// The key of the capture that a runtime record ran.
Key capture_key_of(Key runtime) {
  runtime.kind = Kind::capture;
  runtime.variant.clear();
  return runtime;
}

}  // namespace

std::string runtime_subject(const Probe& probe, const ProbeFacts& facts) {
  return subject_of(probe.modelled_claim, facts);
}

// A result from before its probe had a model owes nothing to what the model is looked up by.
bool is_about(const RunRow& row, const Probe& probe, const ProbeFacts& facts) {
  return row.subject == subject_of(probe.modelled_claim, facts) ||
         row.subject == subject_of(probe.runtime_claim, facts);
}

RuntimeStatus RecordedRun::status() const {
  if (!current) return RuntimeStatus::stale;
  if (row.proves_wrong()) return RuntimeStatus::wrong;
  if (row.outcome == RunOutcome::known_failure) return RuntimeStatus::known_failure;
  if (row.outcome != RunOutcome::passed) return RuntimeStatus::unexecuted;
  return device.jit ? RuntimeStatus::passed_by_jit : RuntimeStatus::passed;
}

std::string RecordedRun::failure() const {
  return fmt::format("it {} on {}{}: {}", row.outcome == RunOutcome::faulted ? "faulted" : "computed wrongly",
                     device.name, device.jit ? ", by JIT" : "", row.reason);
}

std::map<std::string, RecordedRun> recorded_runs(const Ledger& ledger, const Key& key, const Family& family,
                                                 const CaptureFacts& capture) {
  auto facts = ledger.facts<RuntimeFacts>(key);
  std::map<std::string, RecordedRun> runs;
  for (auto& [id, row] : facts.probes) {
    const Probe* const probe = family.find(id);
    const bool current = probe != nullptr && probe->run != RunPolicy::never && capture.probes.contains(id) &&
                         is_about(row, *probe, capture.probes.at(id));
    runs[id] = {.device = facts.device, .current = current, .row = std::move(row)};
  }
  return runs;
}

std::vector<Key> runtime_keys_of(const Ledger& ledger, const Key& capture) {
  Key first = capture;
  first.kind = Kind::runtime;
  std::vector<Key> keys;
  const auto& all = ledger.chain().by_key();
  for (auto entry = all.lower_bound(first); entry != all.end() && capture_key_of(entry->first) == capture; ++entry) {
    if (ledger.standing(entry->first).state == Standing::State::sealed) keys.push_back(entry->first);
  }
  return keys;
}

bool holds_failure(const Ledger& ledger, const Key& key) {
  return key.kind == Kind::runtime && ledger.standing(key).state == Standing::State::sealed &&
         std::ranges::any_of(std::views::values(ledger.facts<RuntimeFacts>(key).probes), &RunRow::proves_wrong);
}

Finding failure_to_withdraw(const Key& key) {
  return {.message = "this GPU result shows a kernel to be wrong, so retiring it needs a reason",
          .next = fmt::format("evidence run --retire --family {} --withdraw REASON", key.family)};
}

RuntimeStanding runtime_standing(const Ledger& ledger, const Key& key, const Family& family) {
  const auto stale = [](const std::string& reason) { return Staleness{.reason = "stale: " + reason}; };
  const Standing::State state = ledger.standing(key).state;
  if (state == Standing::State::disputed) return {.stale = stale("two branches recorded different results")};
  if (state != Standing::State::sealed)
    return {.stale = stale(key.evidence_file() + " is missing or is not the current one")};
  const Key ran = capture_key_of(key);
  if (ledger.standing(ran).state != Standing::State::sealed)
    return {.stale = stale("the capture that it ran is not current")};
  RuntimeStanding standing;
  Strings changed;
  for (const auto& [id, run] : recorded_runs(ledger, key, family, ledger.facts<CaptureFacts>(ran))) {
    ++standing.probes;
    if (!run.current) changed.push_back(id);
    if (run.status() == RuntimeStatus::wrong) {
      standing.failures.push_back(
          {.message = run.failure(),
           .probe = id,
           .next = "mend the probe, or mark it with `runtime_failure`; then capture and run it again"});
    }
  }
  if (!changed.empty()) standing.stale = stale("the code or the oracle changed for " + some_of(changed));
  return standing;
}

}  // namespace evidence
