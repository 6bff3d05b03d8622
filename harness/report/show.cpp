#include "report/show.hpp"

#include "pipeline/tabulate.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {
namespace {

// The probe's jobs on the selected targets and routes. With no target selected: the first of the project's on which
// it applies, or else its floor.
std::vector<Job> jobs_to_show(const Project& project, const ProbeRef& ref, const Selection& selection,
                              const Pins& pins) {
  for (const Target target : selection.targets) check_target_known(target, pins);
  std::vector<Job> jobs;
  Strings obstacles;
  for (const Route route : std::views::keys(ref.family->routes)) {
    if (!selection.has(route)) continue;
    const Floor& floor = ref.family->floor_of(*ref.probe, route);
    const FamilyModule module = project.module(ref.family, route, pins);
    const Applicability applicability(module);
    std::vector<Target> targets = selection.targets;
    if (targets.empty()) {
      targets = project.targets();
      std::ranges::copy(floor.named_targets(), std::back_inserter(targets));
    }
    for (const Target target : targets) {
      const auto obstacle =
          floor.admits(target) ? applicability.obstacle(target) : "the project admits " + floor.describe();
      if (obstacle) {
        obstacles.push_back(fmt::format("{} route on {}: {}", name_of(route), target.name(), *obstacle));
        continue;
      }
      jobs.push_back(job_on(module, target));
      if (selection.targets.empty()) break;
    }
  }
  if (jobs.empty())
    throw Error(Exit::usage, "{} does not apply to this selection{}{}", ref.name(), obstacles.empty() ? "" : ": ",
                some_of(obstacles));
  return jobs;
}

}  // namespace

Job job_to_report(const Project& project, const ProbeRef& ref, const Selection& selection, const Pins& pins) {
  const auto is_selected = [&](Route route) { return selection.has(route); };
  const auto routes = std::views::keys(ref.family->routes);
  const auto route = std::ranges::find_if(routes, is_selected);
  if (selection.targets.empty() || route == routes.end() ||
      ref.family->admits(*ref.probe, *route, selection.targets.front()))
    return jobs_to_show(project, ref, selection, pins).front();
  check_target_known(selection.targets.front(), pins);
  return job_on(project.module(ref.family, *route, pins), selection.targets.front(), newest_version(*route, pins));
}

ProbeRef find_probe(const Project& project, Toolbox& toolbox, const std::string& name, const Strings& globs) {
  const std::string prefix = name.substr(0, name.find('/'));
  const bool qualified = name.contains('/') && name_selected(project.family_names(), prefix);
  std::vector<FamilyPtr> families = project.families(qualified ? Strings{prefix} : globs, toolbox.workers());
  // Only a module says which kernels it has beside those that its family names.
  const auto has_own_module = [](const FamilyPtr& family) { return !family->rendered(); };
  if (std::ranges::any_of(families, has_own_module) && ProbeIndex(families).find(name).empty()) {
    for (FamilyPtr& family : families) {
      if (has_own_module(family))
        family = completed(toolbox, project.module(family, family->routes.begin()->first, toolbox.pins())).family;
    }
  }
  const std::vector<ProbeRef> found = ProbeIndex(families).require(name);
  if (found.size() == 1) return found.front();
  Strings names;
  for (const ProbeRef& ref : found) names.push_back(ref.name());
  throw Error(Exit::usage, "several probes have '{}'; name one: {}", name, some_of(names, 12));
}

ProbeView view_probe(const Project& project, Toolbox& toolbox, const ProbeRef& ref, const Selection& selection) {
  const Pins& pins = toolbox.pins();
  const Ledger ledger = Ledger::open(project.root());
  ProbeView view{.ref = ref, .captures = current_captures(project, ledger, ref.family, pins)};
  std::erase_if(view.captures, [&](const CurrentCapture& capture) {
    return !selection.has(capture.key) || !ref.family->admits(*ref.probe, capture.route, capture.target);
  });
  for (const Route route : std::views::keys(ref.family->routes)) {
    if (selection.has(route)) view.tables.push_back(current_table(project, ledger, ref.family, route, pins));
  }
  const auto is_nowhere = [&](const CurrentTable& table) {
    return ref.family->floor_of(*ref.probe, table.key.route.value()).nowhere;
  };
  if (!view.tables.empty() && std::ranges::all_of(view.tables, is_nowhere)) return view;

  // The whole family is compiled, since a probe taken out of it may get other code than the recorded one.
  const std::vector<Job> jobs = jobs_to_show(project, ref, selection, pins);
  const std::vector<Capture> made = run_captures(toolbox, jobs, {.keep_artifacts = true});
  std::vector<Listing> listings(jobs.size());
  toolbox.workers().for_each("listing", jobs.size(), [&](std::size_t i) {
    if (!made[i].artifacts.empty() && std::ranges::contains(made[i].job.probes, ref.probe->id, &Probe::id))
      listings[i] = list_probes(toolbox, made[i], {ref.probe}).at(ref.probe->id);
  });
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const Key& key = made[i].key;
    const std::optional<Record>& record = made[i].record;
    view.code.push_back({.key = key, .listing = std::move(listings[i])});
    if (record && made[i].facts().probes.contains(ref.probe->id)) {
      Warnings& warnings = view.code.back().warnings = made[i].facts().warnings;
      add_opcodes(warnings, made[i].facts().probes.at(ref.probe->id).warnings);
      view.code.back().facts = made[i].facts().probes.at(ref.probe->id);
    }
    for (const Finding& finding : made[i].findings) {
      const bool relevant = !record || finding.probe == ref.probe->id;
      if (relevant && !std::ranges::contains(view.findings, finding)) view.findings.push_back(finding);
    }
    const auto recorded = std::ranges::find(view.captures, key, &CurrentCapture::key);
    const auto outputs = [](const StageRecords& stages) {
      return stages | std::views::transform(&StageRecord::output);
    };
    if (record && recorded != view.captures.end() && !recorded->stale &&
        !std::ranges::equal(outputs(recorded->stages), outputs(record->stages))) {
      view.findings.push_back(
          {.message = fmt::format("{} compiles to something other than its evidence says", key.label()),
           .next = "evidence verify"});
    }
  }
  return view;
}

}  // namespace evidence
