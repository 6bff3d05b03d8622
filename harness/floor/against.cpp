#include "floor/against.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "code/target_fields.hpp"
#include "pipeline/tabulate.hpp"
#include "probe/read_floors.hpp"
#include "project/inquiry.hpp"

namespace evidence {
namespace {

// A name with dots may be written without quotes, which makes nested tables of it.
void read_named_floors(const Field& field, const std::string& name, const Selection& selection,
                       std::vector<ComparedFloor>& floors) {
  if (!field.json().is_object()) field.fail(fmt::format(R"(write a floor as "{}" = {{ min = "sm_80" }})", name));
  const auto add = [&](const Field& floor, std::optional<Route> route) {
    const Floor declared = read_declared_floor(name, floor);
    if (!route || selection.has(*route))
      floors.push_back({.name = name, .route = route, .line = floor.line(), .declared = declared});
  };
  Json own = Json::object();
  for (const auto& [key, member] : field.members()) {
    const bool has_only_values = std::ranges::none_of(member.json(), &Json::is_object);
    if (name.empty()) {
      read_named_floors(member, key, selection, floors);
    } else if (!member.json().is_object()) {
      own[key] = member.json();
    } else if (has_only_values && name != "llvm" && (key == "isa" || parse_name<Route>(key))) {
      add(member, parse_name<Route>(key));
    } else {
      read_named_floors(member, fmt::format("{}.{}", name, key), selection, floors);
    }
  }
  if (name.empty() || (own.empty() && !field.json().empty())) return;
  if (selection.routes.empty()) add(field.with(own), std::nullopt);
  for (const Route route : selection.routes) add(field.with(own), route);
}

// Only the llvm route has versions to compare, so its cell is preferred where both work.
struct Candidate {
  Cell cell;
  Route route = Route::llvm;
  // What llc asks for an intrinsic may be more than the instruction needs, and then only the manual's version is sure.
  std::optional<PtxVersion> surely_needed;

  [[nodiscard]] auto rank() const { return std::tuple(cell.support, route, cell.last_ptx.has_value(), cell.first_ptx); }
};

// What all the probes and routes that a name stands for show, as one row. It works where some form does, with the
// versions of the form that needs least, unless another is known to be wrong there.
struct JoinedRows {
  Table table;  // with the targets on which nothing is shown as untestable
  TableRow row;
  LowestVersions lowest;
  std::map<Target, Candidate> chosen;
};

struct Source {
  ProbeRef ref;
  Route route = Route::llvm;
  const TableRow* row = nullptr;
};

std::vector<Source> sources_of(Inquiry& inquiry, const ComparedFloor& floor) {
  const bool intrinsic = is_intrinsic_name(floor.name);
  std::vector<Source> sources;
  for (const ProbeRef& ref : inquiry.resolve(floor.name)) {
    for (const Route route : std::views::keys(ref.family->routes)) {
      const Spelling spelling = spelling_of(ref.probe->operation, dialect_for(route, inquiry.pins()));
      if (route != floor.route.value_or(intrinsic ? Route::llvm : route) || !ref.call.empty() ||
          (intrinsic && !spells_intrinsic(spelling, route)))
        continue;
      const CurrentTable& table = inquiry.table_of(ref.family, route);
      if (table.row(ref.probe->id) == nullptr)
        throw Error(Exit::unchecked, "{} has no current table; `{}` makes it", ref.name(), command_for(table.key));
      sources.push_back({.ref = ref, .route = route, .row = table.row(ref.probe->id)});
    }
  }
  if (sources.empty())
    throw Error(Exit::unchecked, "no probe tried it on the {} route", floor.route.value_or(Route::llvm));
  return sources;
}

void join_on(Inquiry& inquiry, const std::string& name, const std::vector<Source>& sources, Target target,
             JoinedRows& joined) {
  std::vector<Candidate> candidates;
  std::optional<std::string> fault;
  std::optional<std::string> doubt;
  for (const auto& [ref, route, row] : sources) {
    const Cell* const cell = row->on(target);
    if (cell == nullptr) continue;
    if (cell->works() && !fault) fault = inquiry.known_fault(ref, route, target);
    if (inquiry.is_inconclusive(name, ref, route, target, *cell)) {
      doubt = cell->reason_on(target);
    } else {
      const bool is_direct =
          ref.instruction.empty() ||
          spelling_of(ref.probe->operation, dialect_for(route, inquiry.pins())) == Spelling::assembly;
      const std::optional<Floor>& isa = ref.family->isa_of(*ref.probe);
      Candidate& candidate = candidates.emplace_back(*cell, route, isa ? isa->ptx : std::nullopt);
      if (is_direct && !(cell->compiles_earlier && is_intrinsic_name(name))) candidate.surely_needed = cell->first_ptx;
    }
  }
  if (candidates.empty()) {
    if (doubt) joined.table.untestable[target] = *doubt;
    return;
  }
  joined.table.tested.push_back(target);
  const Candidate& best = joined.chosen[target] = std::ranges::min(candidates, {}, &Candidate::rank);
  joined.row.add(target, fault ? Cell{.support = Support::fails, .reason = "it is " + *fault} : best.cell);
}

JoinedRows join_rows(Inquiry& inquiry, const ComparedFloor& floor) {
  const Abilities& can = inquiry.pins().abilities;
  const std::vector<Source> sources = sources_of(inquiry, floor);
  JoinedRows joined;
  for (const Target target : can.targets()) join_on(inquiry, floor.name, sources, target, joined);
  const auto has_version = [&](Target target) { return can.llc.contains(target); };
  if (std::ranges::contains(sources, Route::llvm, &Source::route) &&
      std::ranges::all_of(joined.table.tested, has_version))
    joined.lowest = can.llc;
  return joined;
}

// A floor cannot be right where it starts on a target that was not tested, or admits one on which nothing is shown.
void check_tested(const Table& table, ComparedFloor& floor) {
  for (const auto& [target, doubt] : table.untestable) {
    if (!floor.declared.admits(target)) continue;
    floor.findings.push_back(
        {.exit = Exit::unchecked, .message = fmt::format("no probe shows whether it works on {}: {}", target, doubt)});
    return;
  }
  for (const Target target : floor.declared.named_targets()) {
    if (!std::ranges::contains(table.tested, target))
      floor.findings.push_back({.exit = Exit::unchecked, .message = fmt::format("cannot test {}", target)});
  }
  const auto is_admitted = [&](Target target) { return floor.declared.admits(target); };
  if (floor.findings.empty() && !floor.declared.nowhere && std::ranges::none_of(table.tested, is_admitted))
    floor.findings.push_back({.exit = Exit::unchecked, .message = "cannot test any target that it admits"});
}

void check_first_version(const JoinedRows& joined, const std::vector<Target>& admitted, ComparedFloor& floor) {
  const PtxVersion declared = floor.declared.ptx.value();
  Strings doubts;
  for (const Target target : admitted) {
    const auto& [cell, route, surely_needed] = joined.chosen.at(target);
    if (route != Route::llvm)
      doubts.push_back(
          fmt::format("on {}, it holds only on the {} route, which measures no PTX versions", target, route));
    if (cell.first_ptx <= declared) continue;
    if (surely_needed > declared) {
      floor.findings.push_back({.message = fmt::format("too low: on {}, it needs PTX {}, not {}", target,
                                                       cell.first_ptx.value(), declared)});
      return;
    }
    doubts.push_back(fmt::format("on {}, its probe holds only from PTX {}, which may be more than it needs", target,
                                 cell.first_ptx.value()));
  }
  if (!doubts.empty()) floor.findings.push_back({.exit = Exit::unchecked, .message = doubts.front()});
}

void compare_one(const JoinedRows& joined, ComparedFloor& floor) {
  const Floor& declared = floor.declared;
  floor.measured = true_floor(joined.table, {&joined.row}, joined.lowest);
  check_tested(joined.table, floor);
  std::vector<Target> lacking;
  std::vector<Target> locked_out;
  std::vector<Target> admitted;
  for (const Target target : joined.table.tested) {
    const bool works = joined.row.on(target)->works();
    if (declared.admits(target) && works) admitted.push_back(target);
    if (declared.admits(target) && !works) lacking.push_back(target);
    if (!declared.admits(target) && works) locked_out.push_back(target);
  }
  if (!lacking.empty()) {
    floor.findings.push_back(
        {.message = fmt::format("too low: it does not hold on {}. On {}, {}", some_of(names_of(lacking), 12),
                                lacking.back(), joined.row.on(lacking.back())->reason_on(lacking.back()))});
  }
  if (!locked_out.empty()) floor.notes.push_back("it also works on " + some_of(names_of(locked_out), 12));
  if (declared.ptx && joined.lowest.empty())
    floor.findings.push_back(
        {.exit = Exit::unchecked, .message = "only the llvm route measures PTX versions; leave `ptx` out"});
  if (!declared.ptx || joined.lowest.empty() || admitted.empty()) return;

  for (const Target target : admitted) {
    const std::optional<PtxVersion>& last = joined.row.on(target)->last_ptx;
    if (!last || *declared.ptx <= *last) continue;
    floor.findings.push_back(
        {.message = fmt::format("on {}, it holds only up to PTX {}, and not with {}", target, *last, *declared.ptx)});
    return;
  }
  const PtxVersion needed = version_for({&joined.row}, admitted, joined.lowest).value();
  if (*declared.ptx > needed) floor.notes.push_back(fmt::format("PTX {} is enough", needed));
  check_first_version(joined, admitted, floor);
}

}  // namespace

std::vector<ComparedFloor> compare_floors(const Project& project, const fs::path& file, const Selection& selection,
                                          const Workers& workers) {
  const Document document = parse_toml(read_text(file, limits::toml_bytes), file.string());
  std::vector<ComparedFloor> floors;
  read_named_floors(Field(document), "", selection, floors);
  if (floors.empty())
    throw Error(Exit::usage, "nothing to compare: {} gives no floor for a selected route", file.string());
  std::ranges::stable_sort(floors, {}, &ComparedFloor::line);

  Inquiry inquiry(project, project.pins(selection.toolchain), {}, std::nullopt, workers);
  for (ComparedFloor& floor : floors) {
    const Findings faults = findings_of([&] { compare_one(join_rows(inquiry, floor), floor); });
    append(floor.findings, faults);
    for (Finding& finding : floor.findings)
      finding.message = fmt::format("{}:{}: {}: {}", file.string(), floor.line, floor.name, finding.message);
    if (worst(floor.findings) == Exit::refuted) floor.status = Status::too_low;
    if (floor.findings.empty()) floor.status = floor.notes.empty() ? Status::right : Status::too_high;
  }
  return floors;
}

}  // namespace evidence
