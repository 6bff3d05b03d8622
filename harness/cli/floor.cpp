// evidence floor
#include "floor/floor.hpp"
#include "cli/command.hpp"
#include "cli/entries.hpp"
#include "floor/record.hpp"

namespace evidence {
namespace {

struct FloorOptions {
  Filters filters;
  bool record = false;
  std::string withdraw;
};

std::string support_text(const Support& support, const std::string& id, std::optional<PtxVersion> ptx) {
  const std::vector<Target> targets = support.targets_of(id);
  if (targets.empty()) return "no target";
  Floor floor = support.floor_of(targets);
  if (!floor.min) floor.only = targets;
  floor.ptx = ptx;
  return floor.describe();
}

std::string route_text(const FamilyModule& module, const Support& support, const FloorVerdict& verdict) {
  std::vector<Strings> rows = {{"declared", module.family->routes.at(module.route).describe()},
                               {"measured", support_text(support, "", support.family_ptx)}};
  if (support.emitted_ptx) rows.push_back({"emits", "PTX " + support.emitted_ptx->name()});
  if (!verdict.held_up_by.empty()) rows.push_back({"held up by", some_of(verdict.held_up_by)});
  for (const std::string& note : verdict.notes) rows.push_back({"note", note});

  std::map<std::string, Strings> alike;
  for (const Probe* probe : module.probes) {
    const auto lowest = support.lowest_ptx.find(probe->id);
    alike[support_text(support, probe->id,
                       lowest == support.lowest_ptx.end() ? std::nullopt : std::optional(lowest->second))]
        .push_back(probe->id);
  }
  for (const auto& [text, ids] : alike) {
    if (alike.size() > 1) rows.push_back({count_of(ids.size(), "probe"), fmt::format("{}: {}", text, some_of(ids, 3))});
  }
  std::vector<Target> unassembled;
  for (const Target target : support.targets_of()) {
    if (support.assembled_for.contains(target)) unassembled.push_back(target);
  }
  if (!unassembled.empty()) {
    rows.push_back(
        {"PTX only", fmt::format("{} to {}: ptxas cannot assemble for these, so their PTX was assembled for {}",
                                 unassembled.front().name(), unassembled.back().name(),
                                 support.assembled_for.at(unassembled.front()).name())});
  }
  std::vector<Target> crashes;
  for (const auto& [target, failures] : support.failures) {
    if (!failures.empty() && !support.is_refused(target)) crashes.push_back(target);
  }
  if (!crashes.empty()) rows.push_back({"a tool crashes", fmt::format("{}", fmt::join(crashes, " "))});
  std::vector<Target> untestable;
  for (const auto& [target, reason] : support.untestable) untestable.push_back(target);
  if (!untestable.empty()) rows.push_back({"cannot test", fmt::format("{}", fmt::join(names_of(untestable), " "))});
  return fmt::format("  {} route: {}\n{}", name_of(module.route), verdict.status, text_table(rows, "    "));
}

Result run_floor(const FloorOptions& options, const Context& context) {
  if (!options.withdraw.empty() && !options.record) throw Error(Exit::usage, "--withdraw goes with --record");
  const std::vector<MeasuredFloor> floors = measure_floors(
      Project("."), context.machine,
      {.selection = options.filters.selection(context), .record = options.record, .withdrawal = options.withdraw});
  Entries entries;
  std::ranges::transform(floors, std::back_inserter(entries), &MeasuredFloor::entry);
  Result result = entries_result(entries, {});
  result.text.clear();
  std::string changes;
  for (std::size_t i = 0; i < floors.size(); ++i) {
    const MeasuredFloor& floor = floors[i];
    const Family& family = *floor.module.family;
    if (i == 0 || floors[i - 1].entry.key.family != family.name) {
      result.text +=
          fmt::format("{}{}\n", family.name,
                      family.isa ? fmt::format(" (the ISA manual, as declared: {})", family.isa->describe()) : "");
    }
    if (!floor.support) continue;
    result.text += route_text(floor.module, *floor.support, floor.verdict);
    result.json["records"][i].update(to_json(floor_facts(floor.module, *floor.support)));
    result.json["records"][i].update({{"held_up_by", floor.verdict.held_up_by}, {"notes", floor.verdict.notes}});
    if (floor.change) changes += fmt::format("{}: {}\n", *floor.change, floor.entry.key.evidence_file());
  }
  result.text += changes;
  return result;
}

}  // namespace

void add_floor(CommandLine& line) {
  auto [options, parameters] = line.add(
      {.name = "floor",
       .summary = "Measure where each probe compiles and assembles, and compare with the declared floors",
       .example =
           "evidence floor --family scalar_math\nevidence floor --family scalar_math --toolchain cuda-12.9 --record"},
      run_floor);
  parameters.filters(options.filters)
      .flag("--record", options.record, "Seal the result, with the success at the floor and the refusal below it")
      .value("--withdraw", "REASON", options.withdraw, withdraw_help);
}

}  // namespace evidence
