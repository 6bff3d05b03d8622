// evidence floor
#include "cli/entries.hpp"
#include "support/floor_verdict.hpp"

namespace evidence {
namespace {

std::string support_text(const Support& support, const std::string& id, std::optional<PtxVersion> ptx) {
  const std::vector<Target> targets = support.targets_of(id);
  if (targets.empty()) return "no target";
  Floor floor = support.floor_of(targets);
  if (!floor.min) floor.only = targets;
  floor.ptx = ptx;
  return floor.describe();
}

std::string route_text(const Job& module, const Support& support, const FloorVerdict& verdict) {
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
  std::vector<Target> untestable;
  for (const auto& [target, reason] : support.untestable) untestable.push_back(target);
  if (!untestable.empty()) rows.push_back({"cannot test", fmt::format("{}", fmt::join(names_of(untestable), " "))});
  return fmt::format("  {} route: {}\n{}", name_of(module.route), verdict.verdict, text_table(rows, "    "));
}

Result run_floor(const Arguments& arguments, Toolshed& shed) {
  const Project project(".");
  const Selection selection = arguments.selection();
  const bool record = arguments.has("--record");
  if (record && !selection.targets.empty())
    throw Error(Exit::usage, "--record needs every target tried; leave --arch out");
  const Plan plan = make_plan(project, Ledger::open(project.root()), selection, selection.toolchain, shed.workers());
  if (plan.modules.empty()) throw Error(Exit::usage, "nothing to measure: no selected family takes a selected route");
  Toolbox& toolbox = shed.open(plan.pins);

  Entries entries;
  Update update;
  std::string text;
  std::vector<Json> details;
  for (const Job& module : plan.modules) {
    const Family& family = *module.family;
    if (entries.empty() || entries.back().key.family != family.name) {
      text += fmt::format("{}{}\n", family.name,
                          family.isa ? fmt::format(" (the ISA manual, as declared: {})", family.isa->describe()) : "");
    }
    Entry& entry = entries.emplace_back(
        Key{.kind = Kind::floor, .toolchain = plan.pins.name, .family = family.name, .route = name_of(module.route)});
    Json& detail = details.emplace_back(Json::object());
    try {
      const Support support = measure_support(toolbox, module, selection.targets);
      const FloorVerdict verdict = judge_floor(module, support, plan.pins, selection.targets.empty());
      entry.status = verdict.verdict;
      entry.findings = verdict.findings;
      text += route_text(module, support, verdict);
      detail = to_json(support, family);
      detail.update({{"declared", to_json(family.routes.at(module.route))},
                     {"held_up_by", verdict.held_up_by},
                     {"notes", verdict.notes}});
      if (record && verdict.findings.empty()) update.records.push_back(support_record(toolbox, module, support));
    } catch (const Error& error) {
      entry.status = error.exit() == Exit::unchecked ? "unchecked" : "failed";
      entry.findings = {{.exit = error.exit(), .message = error.what()}};
    }
  }
  for (const auto& [key, applied] : record ? apply_update(project.root(), update) : std::map<Key, Applied>()) {
    text += fmt::format("{}: {}\n", name_of(applied.change), key.evidence_file());
    if (applied.change == Change::refused)
      std::ranges::find(entries, key, &Entry::key)->findings.push_back({.message = applied.reason});
  }
  Result result = entries_result(entries, {});
  result.text = text;
  for (std::size_t i = 0; i < details.size(); ++i) result.json["records"][i].update(details[i]);
  return result;
}

}  // namespace

void add_floor(Commands& commands) {
  commands.push_back(
      {"floor", "Measure where each probe compiles and assembles, and compare with the declared floors",
       "evidence floor --family scalar_math\nevidence floor --family scalar_math --toolchain cuda-12.9 --record",
       selecting({{"--record", Parameter::Form::flag, "",
                   "Seal the result, with the success at the floor and the refusal below it"}}),
       run_floor});
}

}  // namespace evidence
