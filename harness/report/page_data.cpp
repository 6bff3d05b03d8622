#include "report/page_data.hpp"

#include <ranges>
#include <unordered_map>

#include "probe/lookup.hpp"
#include "report/findings.hpp"

namespace evidence {
namespace {

// The names are page.js's.
enum class Mark : std::uint8_t {
  wrong,
  known,
  crashed,
  fails,
  stale,
  doubted,
  refused,
  ran,
  compiles,
  assembly,
  untried
};
constexpr auto names_in(Mark /*unused*/) {
  return name_list("wrong", "known", "crashed", "fails", "stale", "doubted", "refused", "ran", "compiles", "asm",
                   "untried");
}

struct PageCell {
  Mark mark = Mark::untried;
  std::string reason;
  std::string versions;
};

using Labelled = std::vector<std::pair<std::string, std::string>>;

std::string lines_of(const Strings& texts) { return fmt::format("{}", fmt::join(texts, "\n")); }

PageCell cell_of_table(const Cell& cell) {
  constexpr std::array marks = {Mark::compiles, Mark::known, Mark::fails, Mark::refused, Mark::crashed};
  PageCell shown{.mark = marks.at(std::to_underlying(cell.support))};
  if (cell.support != Support::holds) shown.reason = cell.reason;
  if (cell.first_ptx) shown.versions = "from " + cell.first_ptx->name();
  if (cell.last_ptx) shown.versions = trim(fmt::format("{} up to {}", shown.versions, *cell.last_ptx));
  return shown;
}

// A capture says more than the table, and a family's mark of a wrong result more than either.
PageCell page_cell(const CatalogProbe& listed, const Site& site, const CatalogCell* captured) {
  PageCell shown;
  if (const auto measured = listed.measured.find(site.route); measured != listed.measured.end()) {
    if (const Cell* const cell = measured->second.row.on(site.target)) shown = cell_of_table(*cell);
  }
  if (captured == nullptr) {
    const ExpectationSet& mark = listed.probe->runtime_failure;
    if (shown.mark == Mark::compiles && !mark.known_failure.empty() && mark.applies(site))
      return {.mark = Mark::known, .reason = mark.known_failure, .versions = shown.versions};
    return shown;
  }
  shown.reason = lines_of(captured->facts.known_failures);
  switch (captured->status) {
    case CellStatus::stale: return {.mark = Mark::stale, .reason = "Its sources or pins changed. Capture it again."};
    case CellStatus::wrong: shown.mark = Mark::wrong; break;
    case CellStatus::known_failure:
      shown.mark = captured->runtime == RuntimeStatus::known_failure ? Mark::wrong : Mark::known;
      break;
    case CellStatus::supported:
      shown.mark = captured->runtime == RuntimeStatus::passed ? Mark::ran : Mark::compiles;
      break;
  }
  return shown;
}

void add_run_facts(const RecordedRun& run, Labelled& facts) {
  const RunRow& row = run.row;
  std::string text = fmt::format("{}: {}", run.device.name, run.status());
  if (run.current && row.check)
    text += fmt::format(", on {}{} by the {}", row.exhaustive ? "all " : "", count_of(row.inputs, "input"), *row.check);
  facts.emplace_back(run.device.jit ? "By JIT on" : "Ran on", text);
  if (!run.current) return;
  facts.emplace_back("Wrong", row.reason);
  for (const WorstError& error : row.errors)
    facts.emplace_back("Worst error", fmt::format("{}{}\nbound: {}", error.worst,
                                                  error.input.empty() ? "" : " at " + error.input, error.bound));
  facts.emplace_back("Source of the bound", row.source);
}

Labelled capture_facts(const CatalogCell& cell) {
  Labelled facts;
  const std::map<Tool, CodeFacts>& cubins = cell.facts.cubins;
  if (!cubins.empty()) facts.emplace_back("PTX", describe(cell.facts.ptx));
  for (const auto& [tool, code] : cubins | std::views::reverse) {
    if (tool != Tool::ptxas && code == cubins.at(Tool::ptxas)) continue;
    const std::string from = tool == Tool::ptxas ? "" : " from nvJitLink";
    const Resources& used = code.resources;
    facts.emplace_back("SASS" + from, describe(code.sass));
    facts.emplace_back("Resources" + from, fmt::format("{} registers, {} B stack, {} B spills, {} B shared",
                                                       used.registers, used.stack, used.spills, used.shared));
  }
  facts.emplace_back("Diagnostics", lines_of(std::views::keys(cell.facts.warnings) | std::ranges::to<Strings>()));
  for (const RecordedRun& run : cell.runs) add_run_facts(run, facts);
  return facts;
}

Labelled probe_facts(const Family& family, const Probe& probe) {
  Strings libm = probe.libm.aliases;
  if (!probe.libm.name.empty()) libm.insert(libm.begin(), probe.libm.name);
  return {{"Signature", probe.signature.transform(&Signature::text).value_or("")},
          {"Intrinsic", probe.operation.intrinsic},
          {"Asm", std::string(trim(probe.operation.assembly))},
          {"Instructions", probe.operation.libdevice.empty() ? lines_of(instructions_of(probe)) : ""},
          {"IR", std::string(trim(probe.operation.body))},
          {"Calls", lines_of(probe.calls)},
          {"libdevice", probe.operation.libdevice},
          {"libm", lines_of(libm)},
          {"By the ISA", family.isa_of(probe).transform(&Floor::describe).value_or("")}};
}

class PageData {
 public:
  explicit PageData(const Catalog& catalog) : catalog_(catalog), releases_(catalog.pins.releases()) {
    std::ranges::set_union(catalog.targets, catalog.measured_targets, std::back_inserter(targets_));
    // Few readers look for the targets that ptxas has dropped, so those come last.
    std::ranges::stable_partition(targets_,
                                  [&](Target target) { return assembly_target(target, catalog.pins) == target; });
  }

  Json make() {
    Json json = {{"toolchain", catalog_.pins.name}, {"releases", releases_text()}, {"targets", names_of(targets_)},
                 {"assembled_for", Json::object()}, {"probes", Json::array()},     {"findings", Json::array()}};
    for (const Target target : targets_) {
      const Target arch = assembly_target(target, catalog_.pins);
      if (arch != target)
        json["assembled_for"][target.name()] = arch.name() + ", the oldest that this ptxas makes code for";
    }
    for (const CatalogFamily& part : catalog_.families) {
      json["families"][part.family->name] = family_entry(part);
      for (const CatalogProbe& listed : part.probes) json["probes"].push_back(page_probe(*part.family, listed));
    }
    for (const ToolFinding& finding : tool_findings(catalog_)) json["findings"].push_back(finding_entry(finding));
    json["pool"] = std::move(pool_);
    return json;
  }

 private:
  std::size_t pooled(Json value) {
    const auto [entry, fresh] = positions_.try_emplace(value, pool_.size());
    if (fresh) pool_.push_back(std::move(value));
    return entry->second;
  }

  [[nodiscard]] std::string releases_text() const {
    Strings parts;
    if (!releases_.llvm.empty()) parts.push_back("LLVM " + release_text(releases_.llvm));
    if (!releases_.cuda.empty()) parts.push_back("CUDA " + release_text(releases_.cuda));
    return fmt::format("{}", fmt::join(parts, " and "));
  }

  Json family_entry(const CatalogFamily& part) {
    Json evidence = Json::object();
    for (const CurrentCapture& capture : part.captures) {
      if (capture.stale) continue;
      Strings tools;
      for (const Tool tool : tools_behind(capture.stages))
        tools.emplace_back(trim(fmt::format("{} {}", tool, catalog_.pins.tools.at(tool).version)));
      evidence[fmt::format("{} {}", capture.route, capture.target)] = {{"file", capture.key.evidence_file()},
                                                                       {"digest", capture.evidence.hex()},
                                                                       {"tools", pooled(some_of(tools, tools.size()))}};
    }
    return {{"summary", part.family->summary}, {"evidence", evidence}};
  }

  // On some other target, with these tools.
  [[nodiscard]] bool is_wrong_elsewhere(const Probe& probe, Route route) const {
    const ExpectationSet& mark = probe.runtime_failure;
    return !mark.known_failure.empty() && std::ranges::any_of(targets_, [&](Target target) {
      return mark.applies({.route = route, .target = target, .releases = releases_});
    });
  }

  Json route_entry(const Family& family, const CatalogProbe& listed, Route route) {
    const Probe& probe = *listed.probe;
    const bool only_asm = !probe.operation.intrinsic.empty() &&
                          spelling_of(probe.operation, dialect_for(route, catalog_.pins)) != Spelling::intrinsic;
    Json row = Json::array();
    Json captures = Json::object();
    for (const auto& [column, target] : std::views::enumerate(targets_)) {
      const auto found = std::ranges::find_if(
          listed.cells, [&](const CatalogCell& cell) { return cell.route == route && cell.target == target; });
      const CatalogCell* const captured = found == listed.cells.end() ? nullptr : &*found;
      PageCell cell = page_cell(listed, {.route = route, .target = target, .releases = releases_}, captured);
      if (cell.mark == Mark::compiles && is_wrong_elsewhere(probe, route))
        cell = {.mark = Mark::doubted, .reason = probe.runtime_failure.known_failure, .versions = cell.versions};
      if (only_asm && (cell.mark == Mark::compiles || cell.mark == Mark::ran)) cell.mark = Mark::assembly;
      row.push_back(pooled_cell(cell));
      if (captured != nullptr) captures[std::to_string(column)] = pooled_capture(*captured);
    }
    const std::string floor = family.floor_of(probe, route).describe();
    Json entry = {{"row", pooled(row)},
                  {"floor", pooled(probe.floors.contains(route) ? floor : floor + ", as its whole family is")}};
    if (const auto measured = listed.measured.find(route); measured != listed.measured.end())
      entry["measured"] = pooled(measured->second.floor.transform(&Floor::describe).value_or("no target"));
    if (!captures.empty()) entry["captures"] = pooled(captures);
    if (only_asm) entry["asm"] = true;
    return entry;
  }

  std::size_t pooled_cell(const PageCell& cell) {
    const auto [entry, fresh] = cells_.try_emplace({cell.mark, cell.reason, cell.versions});
    if (!fresh) return entry->second;
    Json json = {{"status", name_of(cell.mark)}};
    if (!cell.reason.empty()) json["reason"] = pooled(cell.reason);
    if (!cell.versions.empty()) json["versions"] = cell.versions;
    return entry->second = pooled(json);
  }

  std::size_t pooled_capture(const CatalogCell& cell) {
    Json facts = Json::array();
    for (const auto& [label, text] : capture_facts(cell)) {
      if (!text.empty()) facts.push_back(pooled(Json::array({label, pooled(text)})));
    }
    return pooled(facts);
  }

  Json page_probe(const Family& family, const CatalogProbe& listed) {
    const Probe& probe = *listed.probe;
    Json entry = {{"family", pooled(family.name)}, {"id", probe.id}, {"facts", Json::array()}};
    if (probe.label() != probe.id) entry["name"] = probe.label();
    for (const auto& [label, text] : probe_facts(family, probe)) {
      if (!text.empty()) entry["facts"].push_back(Json::array({pooled(label), pooled(text)}));
    }
    for (const Route route : std::views::keys(family.routes))
      entry["routes"][name_of(route)] = route_entry(family, listed, route);
    return entry;
  }

  Json finding_entry(const ToolFinding& finding) {
    Json cases = Json::array();
    for (const ToolFinding::Case& one : finding.cases)
      cases.push_back({{"probe", one.probe},
                       {"targets", pooled(names_of(one.targets))},
                       {"routes", one.routes | std::views::transform(name_of<Route>) | std::ranges::to<Strings>()}});
    return {{"kind", name_of(finding.kind)},
            {"cause", finding.cause},
            {"releases", finding.releases},
            {"example", finding.cases.front().reason},
            {"reproducer", finding.reproducer(catalog_.pins)},
            {"cases", cases}};
  }

  const Catalog& catalog_;
  Releases releases_;
  std::vector<Target> targets_;
  Json pool_ = Json::array();
  std::unordered_map<Json, std::size_t> positions_;
  std::map<std::tuple<Mark, std::string, std::string>, std::size_t> cells_;
};

}  // namespace

Json page_data(const Catalog& catalog) { return PageData(catalog).make(); }

}  // namespace evidence
