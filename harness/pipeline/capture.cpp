#include "pipeline/capture.hpp"

#include <algorithm>

#include "ledger/base.hpp"
#include "pipeline/engine.hpp"

namespace evidence {
namespace {

Ledger open_mended(const fs::path& root, const std::string& base, CaptureReport& report) {
  if (!base.empty()) report.restored_records = restore_records(root, base);
  try {
    return Ledger::open(root);
  } catch (const Error& error) {
    if (error.exit() != Exit::damaged) throw;
    report.restored_inputs = restore_inputs(root);
    return Ledger::open(root);
  }
}

// Brings one rendered file of fixtures/ up to date. A file that this program did not render is never lost.
void plan_fixture_file(const fs::path& root, const std::string& file, const std::optional<std::string>& text,
                       Update& update) {
  const auto present =
      fs::exists(root / file) ? std::optional(read_text(root / file, limits::module_bytes)) : std::nullopt;
  if (present == text || (present && !text && !is_rendered(*present))) return;
  if (present && !is_rendered(*present)) {
    throw Error(Exit::usage,
                "{} is where a rendered fixture belongs, but evidence did not render it: move or delete it", file);
  }
  update.files[file] = text;
}

// Writes the fixtures of the families in `captured`, and removes those of deleted families.
void plan_fixtures(const Project& project, const std::vector<FamilyPtr>& families,
                   const std::set<std::string>& captured, const Workers& workers, Update& update) {
  const Pins pins = project.pins("");

  std::mutex mutex;

  workers.for_each("rendering", families.size(), [&](std::size_t i) {
    if (!captured.contains(families[i]->name)) return;
    for (const auto& [file, text] : project.rendered_files(*families[i], pins)) {
      const std::scoped_lock lock(mutex);
      plan_fixture_file(project.root(), file, text, update);
    }
  });
  const Strings names = project.family_names();
  for (const auto& [key, reason] : update.retirements) {
    if (std::ranges::contains(names, key.family)) continue;
    for (const std::string& file : {key.family + ".ll", key.family + ".nvvm.ll"}) {
      const auto uses_it = [&](const FamilyPtr& family) { return family->fixture == file; };
      if (std::ranges::none_of(families, uses_it))
        plan_fixture_file(project.root(), "fixtures/" + file, std::nullopt, update);
    }
  }
}

void add_uncaptured_floors(const Ledger& ledger, const Selection& selection, Plan& plan) {
  for (Job job : plan.modules) {
    for (const Target target : job.family->routes.at(job.route).named_targets()) {
      job.target = target;
      if (ledger.standing(key_of(job, plan.pins)).seal == nullptr && !std::ranges::contains(selection.targets, target))
        plan.jobs.push_back(job);
    }
  }
}

void run_plan(Plan& plan, const Ledger& ledger, bool only_stale, Toolshed& shed, Update& update, Entries& entries) {
  std::vector<Job> jobs;
  for (Job& job : plan.jobs) {
    if (only_stale && !staleness(ledger, key_of(job, plan.pins), sources_of(job, plan.pins))) {
      entries.push_back({.key = key_of(job, plan.pins), .status = "current", .probes = job.probes.size()});
    } else {
      jobs.push_back(std::move(job));
    }
  }
  std::vector<Capture> captures = run_captures(shed.open(plan.pins), jobs);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    Capture& made = captures[i];
    for (Finding& finding : made.findings) {
      if (!finding.probe.empty()) finding.next = reproducer(made.key, finding.probe);
    }
    entries.push_back({.key = made.key,
                       .status = worst(made.findings) == Exit::unchecked ? "unchecked" : "failed",
                       .probes = jobs[i].probes.size(),
                       .findings = made.findings});
    Strings details;
    if (const Target arch = assembly_target(jobs[i], plan.pins); made.record && arch != jobs[i].target)
      details.push_back("assembled for " + arch.name());
    if (!made.unprobed.empty()) details.push_back("no probe for " + some_of(made.unprobed, 3));
    entries.back().detail = fmt::format("{}", fmt::join(details, "; "));
    if (made.findings.empty() && made.record) update.records.push_back(*std::move(made.record));
  }
  for (const auto& [key, reason] : plan.obsolete)
    entries.push_back({.key = key, .status = "retired", .detail = reason});
  update.retirements.insert(plan.obsolete.begin(), plan.obsolete.end());
  for (const auto& [key, reason] : plan.not_applicable) {
    if (!plan.obsolete.contains(key)) entries.push_back({.key = key, .status = "not applicable", .detail = reason});
  }
}

}  // namespace

std::string reproducer(const Key& key, const std::string& probe) {
  return fmt::format("evidence show {}/{} --arch {} --route {} --toolchain {} --out repro", key.family, probe,
                     key.target, key.route, key.toolchain);
}

CaptureReport capture(const Project& project, Toolshed& shed, const CaptureRequest& request) {
  CaptureReport report;
  const Selection& selection = request.selection;
  const Ledger ledger = open_mended(project.root(), request.base, report);
  std::vector<Plan> plans;
  for (const std::string& toolchain :
       selection.toolchain.empty() ? project.toolchains() : Strings{selection.toolchain}) {
    plans.push_back(make_plan(project, ledger, selection, toolchain, shed.workers()));
    if (project.captures_floors() && !selection.targets.empty() && selection.families.empty() &&
        selection.routes.empty()) {
      add_uncaptured_floors(ledger, selection, plans.back());
    }
  }
  report.findings = plans.front().findings;
  if (report.findings.empty() &&
      std::ranges::all_of(plans, [](const Plan& plan) { return plan.jobs.empty() && plan.obsolete.empty(); })) {
    report.findings = {
        {.exit = Exit::usage,
         .message = plans.front().families.empty()
                        ? "there is no family in probes/; write one, or make one with `evidence add FILE`"
                        : "nothing to capture: no selected family applies on a selected target and route"}};
  }

  Update update;
  for (Plan& plan : plans) run_plan(plan, ledger, request.only_stale, shed, update, report.entries);
  std::set<std::string> sound;
  for (const Record& record : update.records) sound.insert(record.key.family);
  for (const Entry& entry : report.entries) {
    if (entry.status == "current") sound.insert(entry.key.family);
  }
  plan_fixtures(project, plans.front().families, sound, shed.workers(), update);

  const std::map<Key, Applied> applied = apply_update(project.root(), update);
  for (Entry& entry : report.entries) {
    const auto found = applied.find(entry.key);
    if (found == applied.end()) continue;
    entry.status = name_of(found->second.change);
    if (found->second.change == Change::refused) entry.findings = {{.message = found->second.reason}};
  }
  std::ranges::stable_sort(report.entries, {}, &Entry::key);
  return report;
}

}  // namespace evidence
