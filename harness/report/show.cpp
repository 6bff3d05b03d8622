#include "report/show.hpp"

#include <algorithm>

namespace evidence {

std::vector<Job> jobs_to_show(const Project& project, const ProbeRef& ref, const Selection& selection,
                              const Pins& pins) {
  for (const Target target : selection.targets) check_target_known(target, pins);
  std::vector<Job> jobs;
  Strings obstacles;
  for (const auto& [route, floor] : ref.family->routes) {
    if (!selection.has(route)) continue;
    Job job = job_for(project, ref.family, route, pins);
    const Applicability applicability(job);
    std::vector<Target> targets = selection.targets;
    if (targets.empty()) {
      targets = project.targets();
      std::ranges::copy(floor.named_targets(), std::back_inserter(targets));
    }
    for (const Target target : targets) {
      job.target = target;
      if (const auto obstacle = applicability.obstacle(target)) {
        obstacles.push_back(fmt::format("{} route on {}: {}", name_of(route), target.name(), *obstacle));
        continue;
      }
      jobs.push_back(job);
      if (selection.targets.empty()) break;
    }
  }
  if (jobs.empty())
    throw Error(Exit::usage, "{} does not apply to this selection{}{}", ref.name(), obstacles.empty() ? "" : ": ",
                some_of(obstacles));
  return jobs;
}

ProbeView view_probe(const Project& project, Toolbox& toolbox, const ProbeRef& ref, const Selection& selection) {
  const Pins& pins = toolbox.pins();
  ProbeView view{.ref = ref, .captures = current_captures(project, Ledger::open(project.root()), ref.family, pins)};
  std::erase_if(view.captures, [&](const CurrentCapture& capture) { return !selection.has(capture.key); });

  // The whole family is compiled, since a probe taken out of it may get other code than the recorded one.
  const std::vector<Job> jobs = jobs_to_show(project, ref, selection, pins);
  const std::vector<Capture> made = run_captures(toolbox, jobs, {.keep_artifacts = true});
  std::vector<Listing> listings(jobs.size());
  toolbox.workers().for_each("listing", jobs.size(), [&](std::size_t i) {
    if (!made[i].artifacts.empty()) listings[i] = list_probes(toolbox, jobs[i], made[i], {ref.probe}).at(ref.probe->id);
  });
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const Key& key = made[i].key;
    const std::optional<Record>& record = made[i].record;
    view.code.push_back({.key = key, .listing = std::move(listings[i])});
    for (const Finding& finding : made[i].findings) {
      const bool relevant = !record || finding.probe == ref.probe->id;
      if (relevant && !std::ranges::contains(view.findings, finding)) view.findings.push_back(finding);
    }
    const auto recorded = std::ranges::find(view.captures, key, &CurrentCapture::key);
    if (record && recorded != view.captures.end() && !recorded->stale &&
        recorded->evidence != record->evidence.digest()) {
      view.findings.push_back(
          {.message = fmt::format("{} compiles to something other than its evidence says", key.label()),
           .next = "evidence verify"});
    }
  }
  return view;
}

}  // namespace evidence
