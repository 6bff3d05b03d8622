#include "floor/record.hpp"

#include <algorithm>

#include "pipeline/branch.hpp"

namespace evidence {
namespace {

// Adds the stages of one run to the record, marked with where it ran.
void add_boundary(Toolbox& toolbox, const Job& job, Boundary side, Record& record) {
  const Steps steps = steps_of(toolbox, job);
  const auto add = [&](StageRecord stage) {
    stage.boundary = side;
    stage.at = job.target;
    record.stages.push_back(std::move(stage));
  };
  for (const Branch branch : compiling_branches(steps)) {
    const BranchRun run = run_branch(toolbox, job, steps, branch);
    for (const Step& step : steps) {
      if (std::ranges::contains(run.stages, step.rule, &Stage::rule)) keep_generated(step, record);
    }
    for (const Stage& stage : run.stages) {
      if (!is_conclusive(stage.result.outcome))
        throw Error(Exit::unchecked, "on {}: {}", job.target, stage.result.reason);
      add(record_of(stage, toolbox.pins()));
    }
    if (!run.findings.empty())
      add({.name = StageName::check, .outcome = Outcome::refused, .reason = run.findings.front().message});
    if (!run.ok()) return;
  }
}

MeasuredSet measured_set(const Support& support, const std::string& id, std::optional<PtxVersion> ptx) {
  MeasuredSet set{.targets = support.targets_of(id)};
  if (!set.targets.empty()) set.floor.emplace(support.floor_of(set.targets)).ptx = ptx;
  // The refusal nearest below its floor says what it lacks.
  for (const auto& [target, failed] : support.failures) {
    const bool below = set.targets.empty() || target < set.targets.front();
    if (failed.contains(id) && (below || !set.refused)) set.refused = {.at = target, .reason = failed.at(id).message};
  }
  return set;
}

}  // namespace

FloorFacts floor_facts(const FamilyModule& module, const Support& support) {
  FloorFacts facts{.declared = module.floor(),
                   .isa = module.family->isa,
                   .tested = support.tested,
                   .untestable = support.untestable,
                   .assembled_for = support.assembled_for,
                   .emitted_ptx = support.emitted_ptx,
                   .measured = measured_set(support, "", support.family_ptx)};
  for (const Probe* probe : module.probes) {
    if (probe->unlisted) continue;  // it counts for the family's set, and has no name of the user's to be listed by
    const auto lowest = support.lowest_ptx.find(probe->id);
    facts.probes[probe->id] = measured_set(
        support, probe->id, lowest == support.lowest_ptx.end() ? std::nullopt : std::optional(lowest->second));
  }
  return facts;
}

Record support_record(Toolbox& toolbox, const FamilyModule& module, const Support& support) {
  const Pins& pins = toolbox.pins();
  const std::vector<Target> targets = support.targets_of();
  if (targets.empty()) throw Error(Exit::refuted, "no target takes the whole family, so there is no floor to record");
  Record record =
      start_record({.kind = Kind::floor, .toolchain = pins.name, .family = module.family->name, .route = module.route},
                   module, pins);
  const std::optional<PtxVersion> newest = newest_version(module.route, pins);
  for (const Target target : support.floor_of(targets).named_targets()) {
    add_boundary(toolbox, job_on(module, target, target == targets.front() ? support.family_ptx : newest),
                 Boundary::floor, record);
    const auto at = std::ranges::find(support.tested, target);
    if (at != support.tested.begin() && support.failures.contains(*(at - 1)))
      add_boundary(toolbox, job_on(module, *(at - 1), newest), Boundary::target_below, record);
  }
  if (support.family_ptx && *support.family_ptx > pins.abilities.llc.at(targets.front())) {
    add_boundary(toolbox, job_on(module, targets.front(), *std::prev(pins.abilities.ptx.find(*support.family_ptx))),
                 Boundary::version_below, record);
  }
  record.facts = floor_facts(module, support);
  return record;
}

Record floor_record(Toolbox& toolbox, const FamilyModule& module) {
  const FamilyModule whole = completed(toolbox, module);
  return support_record(toolbox, whole, measure_support(toolbox, whole));
}

}  // namespace evidence
