#include "gpu/review.hpp"

#include <algorithm>

#include "gpu/checker.hpp"
#include "gpu/samples.hpp"
#include "gpu/worst_errors.hpp"

namespace evidence {
namespace {

// What will be recorded must be whole, must be of the check that the probe asks for, and must bear out its outcome.
std::optional<std::string> objection_to_row(const RunRow& row, const Probe& probe, const Meaning& meaning) {
  if (row.outcome == RunOutcome::known_failure || !row.known_failure.empty())
    return "only its family can call a failure known";
  if (row.reason.empty() != (row.outcome == RunOutcome::passed))
    return "a row has a reason if, and only if, it did not pass";
  if (row.outcome == RunOutcome::faulted && (row.check || !row.errors.empty()))
    return "a kernel that faulted has no results";
  if (row.outcome != RunOutcome::passed && row.outcome != RunOutcome::wrong && row.outcome != RunOutcome::disputed)
    return std::nullopt;
  const bool failed_example =
      row.check == RunCheck::examples && row.outcome == RunOutcome::wrong && !probe.examples.empty();
  const bool has_bounds = meaning.basis == Meaning::Basis::oracle && !failed_example;
  if ((row.check != check_of(probe, meaning) && !failed_example) ||
      row.source != (has_bounds ? probe.oracle->source : "") || row.errors.empty() == has_bounds ||
      (row.outcome == RunOutcome::disputed && row.check != RunCheck::comparison))
    return "it was not checked as its family asks";
  if (row.check == RunCheck::examples)
    return row.inputs == probe.examples.size() ? std::nullopt : std::optional("it must run every example");
  if (const std::optional<Experiment>& experiment = meaning.experiment) {
    if (row.inputs > 0 && row.inputs <= experiment->elements() && row.exhaustive == experiment->is_exhaustive)
      return std::nullopt;
    return fmt::format("its model judges from 1 to {} inputs", experiment->elements());
  }
  const std::uint64_t least =
      is_swept(probe) ? std::uint64_t{1} << (8 * probe.signature.value().inputs().front().type->bytes) : random_samples;
  if (row.inputs < least || row.exhaustive != is_swept(probe) || (row.exhaustive && row.inputs != least))
    return fmt::format("it must run on {} inputs{}", least, is_swept(probe) ? "" : " or more");
  return has_bounds ? objection_to_errors(*probe.oracle, row) : std::nullopt;
}

// What kept a whole module from running is said once.
void fold_findings(Entry& entry) {
  const auto alike = [&](const Finding& finding) { return finding.message == entry.findings.front().message; };
  if (entry.findings.size() != entry.probes || entry.probes < 2 || !std::ranges::all_of(entry.findings, alike)) return;
  entry.findings.resize(1);
  entry.findings.front().probe.clear();
}

}  // namespace

Review review_run(const Results& results, const Run& run, const Family& family, const Meanings& meanings,
                  const Releases& releases) {
  Review review{.entry = {.key = results.key_of(run)}};
  Entry& entry = review.entry;
  std::size_t excused = 0;
  for (const auto& [id, meaning] : meanings) {
    const Probe& probe = *family.find(id);
    ++entry.probes;
    RunRow row = run.probes.at(probe.id);
    if (const auto objection = objection_to_row(row, probe, meaning))
      throw Error(Exit::usage, "the result of {} in {} is refused: {}", probe.id, entry.key.label(), *objection);
    const std::string& excuse = probe.runtime_failure.known_failure;
    const Site site{.route = run.capture.route.value(), .target = run.capture.target.value(), .releases = releases};
    const bool known = !excuse.empty() && probe.runtime_failure.applies(site);
    if ((row.outcome == RunOutcome::wrong || row.outcome == RunOutcome::disputed) && known) {
      row.outcome = RunOutcome::known_failure;
      row.known_failure = excuse;
      ++excused;
    } else if (row.outcome != RunOutcome::passed) {
      entry.findings.push_back(
          {.exit = row.outcome == RunOutcome::unchecked ? Exit::unchecked : Exit::refuted,
           .message =
               (row.outcome == RunOutcome::disputed ? "its builds disagree, and no model says which is right: " : "") +
               row.reason,
           .probe = probe.id});
      if (!row.proves_wrong()) continue;
    } else if (known) {
      entry.findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now passes; remove the mark", excuse), .probe = probe.id});
      continue;
    }
    review.rows[probe.id] = std::move(row);
  }
  fold_findings(entry);
  if (excused > 0) entry.detail = count_of(excused, "known failure");
  entry.status = entry.findings.empty() ? Status::passed : failure_status(entry.findings);
  return review;
}

Entries review_results(const Results& results, const Bundle& bundle) {
  Entries entries;
  for (const BundledFamily& part : bundle) {
    for (const BundledCapture& capture : part.captures)
      entries.push_back(
          review_run(results, results.runs.at(entries.size()), *part.family, capture.meanings, capture.releases).entry);
  }
  return entries;
}

}  // namespace evidence
