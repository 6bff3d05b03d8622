#include "floor/floor.hpp"

#include "floor/record.hpp"

namespace evidence {

std::vector<MeasuredFloor> measure_floors(const Project& project, Machine& machine, const FloorRequest& request) {
  const Selection& selection = request.selection;
  if (request.record && !selection.targets.empty())
    throw Error(Exit::usage, "--record needs every target tried; leave --arch out");
  const Ledger ledger = Ledger::open(project.root());
  const Plan plan = make_plan(project, ledger, selection, selection.toolchain, machine.workers());
  if (plan.modules.empty()) throw Error(Exit::usage, "nothing to measure: no selected family takes a selected route");
  Toolbox& toolbox = machine.open(plan.pins);

  std::vector<MeasuredFloor> floors;
  Update update{.withdrawal = request.withdrawal};
  for (const FamilyModule& module : plan.modules) {
    MeasuredFloor& floor = floors.emplace_back(Entry{.key = {.kind = Kind::floor,
                                                             .toolchain = plan.pins.name,
                                                             .family = module.family->name,
                                                             .route = module.route}},
                                               module);
    try {
      floor.module = completed(toolbox, module);
      const Support support = measure_support(toolbox, floor.module, selection.targets);
      floor.verdict = judge_floor(toolbox, floor.module, support, selection.targets.empty());
      floor.support = support;
      floor.entry.status = floor.verdict.status;
      floor.entry.findings = floor.verdict.findings;
      if (request.record && floor.entry.findings.empty())
        add_record(update, ledger, support_record(toolbox, floor.module, support), plan.pins);
    } catch (const Error& error) {
      floor.entry.findings = {{.exit = error.exit(), .message = error.what()}};
      floor.entry.status = failure_status(floor.entry.findings);
    }
  }
  if (update.records.empty()) return floors;
  const std::map<Key, Applied> applied = apply_update(project.root(), update, machine.workers());
  for (MeasuredFloor& floor : floors) {
    if (!applied.contains(floor.entry.key)) continue;
    Entries recorded = {floor.entry};
    note_applied(applied, recorded);
    floor.change = recorded.front().status;
    floor.entry.findings = recorded.front().findings;
  }
  return floors;
}

}  // namespace evidence
