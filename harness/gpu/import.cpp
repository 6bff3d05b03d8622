#include "gpu/import.hpp"

#include <algorithm>
#include <ranges>

#include "gpu/review.hpp"
#include "ledger/record.hpp"
#include "project/current.hpp"

namespace evidence {
namespace {

// What a run of this capture must have loaded.
std::map<Image, Digest> recorded_images(const CurrentCapture& capture, bool jit) {
  std::map<Image, Digest> images;
  for (const StageRecord& stage : capture.stages) {
    if (const auto image = image_of(stage.name, stage.options); image && (image == Image::ptx) == jit)
      images[*image] = stage.output.value();
  }
  return images;
}

std::optional<std::string> mismatch(const Run& run, const Family& family, const CurrentCapture* capture,
                                    const Meanings& meanings) {
  if (capture == nullptr) return "the ledger has no such capture";
  if (capture->stale) return capture->stale->reason;
  if (run.images != recorded_images(*capture, run.jit)) return "the code that ran is not the recorded code";
  if (run.source != family.source.digest()) return "the family changed since the bundle was made";
  if (meanings.empty()) return "the family has no probe that can run";
  for (const std::string& id : std::views::keys(meanings)) {
    const Probe& probe = *family.find(id);
    if (!run.probes.contains(probe.id))
      throw Error(Exit::usage, "the results of {} lack {}", run.capture.label(), probe.id);
    if (!is_about(run.probes.at(probe.id), probe, *capture->row(probe.id)))
      return fmt::format("the result of {} is about other code or another oracle", probe.id);
  }
  return std::nullopt;
}

// That the same code once went wrong on this device is not undone by a run in which it does not.
void keep_failures(const std::map<std::string, RecordedRun>& earlier, Review& review) {
  for (const auto& [id, run] : earlier) {
    if (run.status() != RuntimeStatus::wrong || (review.rows.contains(id) && review.rows.at(id).proves_wrong()))
      continue;
    review.rows[id] = run.row;
    review.entry.status = Status::failed;
    review.entry.findings.push_back(
        {.message = "in an earlier run of the same code, " + run.failure(),
         .probe = id,
         .next = fmt::format("if that run was at fault: evidence run --retire --family {} --withdraw REASON",
                             review.entry.key.family)});
  }
}

Record runtime_record(const Key& key, const Run& run, RuntimeFacts facts, const Family& family, const Pins& pins) {
  Record record{.key = key};
  record.sources.family = record.keep(family.source, FileType::json);
  record.sources.pins = record.keep(pins.source, FileType::json);
  for (const auto& [image, digest] : run.images)
    record.stages.push_back({.name = StageName::runtime,
                             .inputs = {{name_of(image), digest}},
                             .outcome = Outcome::succeeded,
                             .device = facts.device});
  record.facts = std::move(facts);
  return record;
}

Entry import_run(const Project& project, const Ledger& ledger, const Results& results, const Run& run,
                 const Workers& workers, Update& update) {
  const Key key = results.key_of(run);
  const auto refusal = [&](const std::string& reason) {
    return Entry{.key = key, .status = Status::refused, .findings = {{.message = reason}}};
  };
  const std::vector<FamilyPtr> families = project.families({key.family}, workers);
  if (families.empty()) return refusal("the project has no such family");
  const Family& family = *families.front();
  const Pins pins = project.pins(key.toolchain);
  const std::vector<CurrentCapture> captures = current_captures(project, ledger, families.front(), pins, key.target);
  const auto capture = std::ranges::find(captures, run.capture, &CurrentCapture::key);
  Probes compiled = all_probes(family);
  std::erase_if(compiled,
                [&](const Probe* probe) { return capture == captures.end() || capture->row(probe->id) == nullptr; });
  Meanings meanings = meanings_of(family, compiled, dialect_for(key.route.value(), pins));
  if (const auto reason = mismatch(run, family, capture == captures.end() ? nullptr : &*capture, meanings))
    return refusal(*reason + "; export and run again");

  // A comparison from before its probe had a model is recorded as what it is.
  for (auto& [id, meaning] : meanings) {
    const RunRow& row = run.probes.at(id);
    if (row.check == RunCheck::comparison && row.subject != runtime_subject(*family.find(id), *capture->row(id)))
      meaning = {.basis = Meaning::Basis::comparison};
  }
  Review review = review_run(results, run, family, meanings, pins.releases());
  Entry& entry = review.entry;
  const bool has_earlier = ledger.standing(key).state == Standing::State::sealed;
  if (has_earlier) keep_failures(recorded_runs(ledger, key, family, capture->facts), review);
  const bool shows_failure = std::ranges::any_of(std::views::values(review.rows), &RunRow::proves_wrong);
  if (entry.findings.empty() || shows_failure) {
    const Device device{.name = results.device, .driver = results.driver, .jit = run.jit};
    update.records.push_back(
        runtime_record(key, run, {.device = device, .probes = std::move(review.rows)}, family, pins));
    if (shows_failure) entry.detail = "the failure is recorded";
  } else if (worst(entry.findings) == Exit::refuted && has_earlier && !holds_failure(ledger, key)) {
    entry.detail = "its earlier result is retired";
    update.retirements[key] = "a later run on this device and driver contradicted it";
  }
  return entry;
}

}  // namespace

Entries import_results(const Project& project, const Results& results, const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  Entries entries;
  Update update;
  for (const Run& run : results.runs) entries.push_back(import_run(project, ledger, results, run, workers, update));
  note_applied(apply_update(project.root(), update, workers), entries);
  return entries;
}

Entries retire_results(const Project& project, const Selection& selection, const std::string& withdrawal,
                       const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  const std::vector<FamilyPtr> families = project.families(selection.families, workers);
  Entries entries;
  Update update;
  for (const Key& key : ledger.keys()) {
    if (key.kind != Kind::runtime || !selection.has(key) ||
        (!selection.toolchain.empty() && key.toolchain != selection.toolchain))
      continue;
    const auto family = std::ranges::find(families, key.family, &Family::name);
    const RuntimeStanding standing = family == families.end()
                                         ? RuntimeStanding{.stale = Staleness{.reason = "the family was deleted"}}
                                         : runtime_standing(ledger, key, **family);
    Entry& entry = entries.emplace_back(key, Status::current);
    const bool failed = holds_failure(ledger, key);
    if (failed && withdrawal.empty()) {
      entry.status = Status::refused;
      entry.findings = {failure_to_withdraw(key)};
    } else if (standing.stale || failed) {
      entry.status = Status::retired;
      entry.detail = update.retirements[key] = failed ? withdrawal : standing.stale.value().reason;
      if (failed) update.withdrawn_results.insert(key);
    }
  }
  if (entries.empty()) throw Error(Exit::usage, "the selection has no GPU results");
  apply_update(project.root(), update, workers);
  return entries;
}

}  // namespace evidence
