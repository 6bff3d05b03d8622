#include "diff/compiled.hpp"

#include <algorithm>

namespace evidence {
namespace {

// Returns the probes that are still without code or a reason.
Probes take_capture(Toolbox& toolbox, Capture made, bool listings, SideCapture& side) {
  const Job& job = made.job;
  for (const Finding& finding : made.findings) {
    if (!finding.probe.empty()) {
      Finding& failure = side.probes[finding.probe].failure;
      if (failure.message.empty()) failure = finding;
      continue;
    }
    for (const Probe* probe : job.probes) side.probes[probe->id].failure = finding;
  }
  Probes rest = job.probes;
  if (!made.record) {
    std::erase_if(rest, [&](const Probe* probe) { return !side.probes[probe->id].failure.message.empty(); });
    return rest;
  }
  take_facts(made.facts(), side);
  for (const Probe* probe : job.probes) side.probes[probe->id].symbol = probe->symbol;
  if (job.probes.size() + made.facts().refused.size() ==
      module_of(job.family, job.route, job.fixture).admitted_on(job.target).size())
    side.stages = made.stages;
  if (listings)
    side.listings = [&toolbox, capture = std::move(made)] { return list_probes(toolbox, capture, capture.job.probes); };
  return {};
}

}  // namespace

void compile_side(Toolbox& toolbox, std::vector<Job> jobs, std::vector<Place> places, bool listings, Snapshot& side,
                  const std::function<void(const Capture&)>& observe) {
  while (!jobs.empty()) {
    std::vector<Capture> made = run_captures(toolbox, jobs, {.keep_artifacts = listings || observe});
    std::vector<Job> again;
    std::vector<Place> again_places;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      SideCapture& capture = side.captures[places[i]];
      const Job job = made[i].job;
      if (observe && made[i].record) observe(made[i]);
      if (worst(made[i].findings) == Exit::unchecked) {
        capture.unchecked = made[i].findings.front().message;
        const Finding finding{.exit = Exit::unchecked, .message = made[i].findings.front().message};
        if (!std::ranges::contains(side.findings, finding)) side.findings.push_back(finding);
      } else if (Probes rest = take_capture(toolbox, std::move(made[i]), listings, capture); !rest.empty()) {
        again.push_back(narrowed(toolbox, job, std::move(rest)));
        again_places.push_back(places[i]);
      }
    }
    jobs = std::move(again);
    places = std::move(again_places);
  }
}

Sides compile_project(const Project& project, const ProjectSide& a, const ProjectSide& b, bool listings) {
  const Ledger ledger = Ledger::open(project.root());
  const bool across_targets = a.selection.targets != b.selection.targets;
  std::vector<Plan> plans;
  for (const auto& [toolbox, selection] : {a, b}) {
    const Pins& pins = toolbox.pins();
    if (across_targets) require_machine_code(selection.targets.at(0), pins);
    plans.push_back(make_plan(project, ledger, selection, pins, toolbox.workers()));
  }
  if (plans[0].jobs.empty() && plans[1].jobs.empty())
    throw Error(Exit::usage, "nothing to compare: no selected family applies on either side");

  Sides sides;
  for (const auto& [plan, toolbox, side] :
       {std::tuple(&plans.front(), &a.toolbox, &sides.a), std::tuple(&plans.back(), &b.toolbox, &sides.b)}) {
    // One toolchain may have been captured on more targets than the other.
    std::map<Place, Job> jobs;
    for (const Plan& wanted : plans) {
      for (const Job& like : !across_targets || &wanted == plan ? std::span(wanted.jobs) : std::span<const Job>()) {
        const Place place{.family = like.family->name,
                          .route = like.route,
                          .target = across_targets ? std::nullopt : std::optional(like.target)};
        // A family that was derived under a newer LLVM has no module for an older one.
        if (const FamilyModule* const module = plan->module_for(like.family->name, like.route))
          jobs[place] = job_on(*module, like.target);
      }
    }
    const auto values = std::views::values(jobs);
    const auto places = std::views::keys(jobs);
    compile_side(*toolbox, {values.begin(), values.end()}, {places.begin(), places.end()}, listings, *side);
  }
  return sides;
}

}  // namespace evidence
