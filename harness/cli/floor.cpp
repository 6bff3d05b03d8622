// evidence floor
#include "floor/floor.hpp"
#include "cli/command.hpp"
#include "cli/entries.hpp"
#include "code/target_fields.hpp"
#include "floor/against.hpp"
#include "floor/record.hpp"

namespace evidence {
namespace {

struct FloorOptions {
  Filters filters;
  bool write = false;
  bool record = false;
  std::string withdraw;
  std::string against;
};

std::string set_text(const MeasuredSet& set) {
  if (!set.floor) return "no target";
  Floor floor = *set.floor;
  // A short set is clearer in full than as the floor that admits it.
  if (!floor.min && set.targets.size() <= 8) floor.only = set.targets;
  return floor.describe();
}

// By probe, the targets on which its cell says that.
void add_targets_with(Support support, std::string_view label, const Table& table, std::vector<Strings>& rows) {
  std::map<std::set<Target>, Strings> alike;
  for (const auto& [id, row] : table.probes) {
    std::set<Target> targets;
    for (const TableRow::Result& result : row.results) {
      if (result.cell.support == support) targets.insert(result.targets.begin(), result.targets.end());
    }
    if (!targets.empty()) alike[targets].push_back(id);
  }
  for (const auto& [targets, ids] : alike)
    rows.push_back({std::string(label),
                    fmt::format("{}: {}", some_of(names_of({targets.begin(), targets.end()})), some_of(ids, 3))});
}

std::string route_text(const MeasuredFloor& floor, const FloorFacts& facts) {
  std::vector<Strings> rows = {{"declared", facts.declared.describe()}, {"measured", set_text(facts.measured)}};
  const FamilyModule& module = floor.measured.module;
  const auto has_own = [&](const Probe* probe) { return probe->floors.contains(module.route); };
  if (std::ranges::any_of(module.probes, has_own)) rows.back().front() = "measured, for all";
  if (std::ranges::all_of(module.probes, has_own)) rows.front().back() = "by each probe";
  if (facts.emitted_ptx) rows.push_back({"emits", "PTX " + facts.emitted_ptx->name()});
  if (!floor.verdict.held_up_by.empty()) rows.push_back({"held up by", some_of(floor.verdict.held_up_by)});
  for (const std::string& note : floor.verdict.notes) rows.push_back({"note", note});

  std::map<std::string, Strings> alike;
  std::set<Target> unassembled;
  for (const auto& [id, set] : facts.probes) {
    alike[set_text(set)].push_back(id);
    std::ranges::copy_if(set.targets, std::inserter(unassembled, unassembled.end()),
                         [&](Target target) { return facts.assembled_for.contains(target); });
  }
  for (const auto& [text, ids] : alike) {
    if (alike.size() > 1) rows.push_back({count_of(ids.size(), "probe"), fmt::format("{}: {}", text, some_of(ids, 3))});
  }
  if (!unassembled.empty()) {
    rows.push_back(
        {"PTX only", fmt::format("{} to {}: ptxas cannot assemble for these, so their PTX was assembled for {}",
                                 *unassembled.begin(), *unassembled.rbegin(), facts.assembled_for.begin()->second)});
  }
  add_targets_with(Support::known_failure, "known failure", floor.measured.table, rows);
  add_targets_with(Support::fails, "a check fails", floor.measured.table, rows);
  add_targets_with(Support::crashed, "a tool crashes", floor.measured.table, rows);
  if (!facts.untestable.empty())
    rows.push_back({"cannot test", fmt::format("{}", fmt::join(std::views::keys(facts.untestable), " "))});
  return fmt::format("  {} route: {}\n{}", floor.measured.module.route, floor.verdict.status, text_table(rows, "    "));
}

Result run_against(const FloorOptions& options, const Context& context) {
  const Selection selection = options.filters.selection(context);
  if (options.write || options.record || !selection.targets.empty() || !selection.families.empty())
    throw Error(Exit::usage, "--against takes no --write, --record, --arch or --family");
  Result result{.json = {{"floors", Json::array()}}};
  std::vector<Strings> rows;
  std::map<Status, std::size_t> counts;
  for (const ComparedFloor& floor :
       compare_floors(Project("."), options.against, selection, context.machine.workers())) {
    const std::string route = floor.route.transform(name_of<Route>).value_or("");
    result.json["floors"].push_back({{"name", floor.name},
                                     {"route", route},
                                     {"status", name_of(floor.status)},
                                     {"declared", to_json(floor.declared)},
                                     {"measured", floor.measured ? to_json(*floor.measured) : Json()},
                                     {"notes", floor.notes}});
    ++counts[floor.status];
    result.report(floor.findings);
    if (floor.status == Status::right || !floor.measured) continue;
    rows.push_back({floor.name, route, name_of(floor.status),
                    fmt::format("declared {}; measured {}", floor.declared.describe(), floor.measured->describe())});
  }
  Strings parts;
  for (const auto& [status, count] : counts) parts.push_back(fmt::format("{} {}", count, status));
  result.text = text_table(rows);
  result.summary = fmt::format("{}: {}", result.exit == Exit::ok ? "ok" : "FAILED", fmt::join(parts, ", "));
  return result;
}

Result run_floor(const FloorOptions& options, const Context& context) {
  if (!options.withdraw.empty() && !options.record) throw Error(Exit::usage, "--withdraw goes with --record");
  if (!options.against.empty()) return run_against(options, context);
  const Project project(".");
  const Selection selection = options.filters.selection(context);
  const std::vector<MeasuredFloor> floors = measure_floors(
      project, context.machine,
      {.selection = selection, .write = options.write, .record = options.record, .withdrawal = options.withdraw});
  const Pins pins = project.pins(selection.toolchain);
  Entries entries;
  std::ranges::transform(floors, std::back_inserter(entries), &MeasuredFloor::entry);
  Result result = entries_result(entries, {});
  result.text.clear();
  std::string changes;
  for (std::size_t i = 0; i < floors.size(); ++i) {
    const MeasuredFloor& floor = floors[i];
    const Family& family = *floor.measured.module.family;
    if (i == 0 || floors[i - 1].entry.key.family != family.name) {
      result.text +=
          fmt::format("{}{}\n", family.name,
                      family.isa ? fmt::format(" (the ISA manual, as declared: {})", family.isa->describe()) : "");
    }
    if (!floor.measured.faults.empty()) continue;
    const FloorFacts facts = floor_facts(floor.measured, pins);
    result.text += route_text(floor, facts);
    Json& record = result.json["records"][i];
    record.update(to_json(facts));
    record.update({{"held_up_by", floor.verdict.held_up_by},
                   {"notes", floor.verdict.notes},
                   {"written", floor.written},
                   {"table", to_json(floor.measured.table).at("probes")}});
    if (floor.written > 0)
      changes += fmt::format("wrote the {} floors of {} in {}\n", floor.entry.key.route_name(),
                             count_of(floor.written, "probe"), family.file);
    if (floor.change) changes += fmt::format("{}: {}\n", *floor.change, floor.entry.key.evidence_file());
  }
  result.text += changes;
  return result;
}

}  // namespace

void add_floor(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "floor",
                .summary = "Measure each probe on every target, and compare with the declared floors",
                .example = "evidence floor --family scalar_math\nevidence floor --family scalar_math --write --record\n"
                           "evidence floor --against my_floors.toml"},
               run_floor);
  parameters.filters(options.filters)
      .flag("--write", options.write, "Put each probe's measured floor into its family's file")
      .flag("--record", options.record, "Seal the table, from which `gate` and `report` answer")
      .value("--withdraw", "REASON", options.withdraw, withdraw_help)
      .value("--against", "FILE", options.against, "Compare a TOML table of names and floors with the recorded tables");
}

}  // namespace evidence
