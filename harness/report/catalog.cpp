#include "report/catalog.hpp"

#include "pipeline/tabulate.hpp"

#include <algorithm>

namespace evidence {
namespace {

CatalogCell cell_of(const CurrentCapture& capture, const Probe& probe, const Pins& pins) {
  CatalogCell cell{.target = capture.target, .route = capture.route};
  const ProbeFacts* const row = capture.row(probe.id);
  if (capture.stale) return cell;
  const Strings failures =
      known_failures(probe, {.route = capture.route, .target = capture.target, .releases = pins.releases()});
  cell.evidence = capture.evidence;
  if (row != nullptr) cell.facts = *row;
  if (!failures.empty()) cell.facts.known_failures = failures;
  cell.runtime = capture.runtime_status(probe.id);
  cell.status = failures.empty() ? CellStatus::supported : CellStatus::known_failure;
  if (cell.runtime == RuntimeStatus::wrong) cell.status = CellStatus::wrong;
  for (auto [run, last] = capture.runs.equal_range(probe.id); run != last; ++run) cell.runs.push_back(run->second);
  return cell;
}

void add_measured(const CurrentTable& current, const Pins& pins, CatalogProbe& entry) {
  const Route route = current.key.route.value();
  const std::string& id = entry.probe->id;
  if (current.brief && current.brief->probes.contains(id))
    entry.measured[route].floor = current.brief->probes.at(id).floor;
  const TableRow* const row = current.row(id);
  if (row == nullptr) return;
  const Floor floor = true_floor(current.table.value(), {row}, lowest_versions(route, pins));
  entry.measured[route] = {.floor = floor.nowhere ? std::nullopt : std::optional(floor), .row = *row};
}

CatalogFamily catalog_family(const Project& project, const Ledger& ledger, const FamilyPtr& family, const Pins& pins,
                             const Selection& selection) {
  CatalogFamily part{.captures = current_captures(project, ledger, family, pins)};
  std::erase_if(part.captures, [&](const CurrentCapture& capture) { return !selection.has(capture.key); });
  part.family = with_recorded_probes(family, part.captures);
  std::vector<CurrentTable> tables;
  for (const Route route : std::views::keys(family->routes)) {
    if (!selection.has(route)) continue;
    tables.push_back(current_table(project, ledger, family, route, pins));
    part.stale = part.stale || (tables.back().stale && !tables.back().stale->missing);
  }
  for (const CurrentCapture& capture : part.captures) part.stale = part.stale || capture.stale;
  for (const Probe& probe : part.family->probes) {
    CatalogProbe& entry = part.probes.emplace_back(
        &probe, probe.operation.libdevice.empty() ? instructions_held(probe, part.captures) : Strings());
    for (const CurrentTable& table : tables) add_measured(table, pins, entry);
    for (const CurrentCapture& capture : part.captures) {
      if (!part.family->admits(probe, capture.route, capture.target)) continue;
      if (!capture.stale && capture.row(probe.id) == nullptr && !capture.facts.refused.contains(probe.id)) continue;
      entry.runtime = std::max(entry.runtime, entry.cells.emplace_back(cell_of(capture, probe, pins)).runtime);
    }
  }
  return part;
}

}  // namespace

Catalog make_catalog(const Project& project, const Selection& selection, const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  Catalog catalog{.pins = project.pins(selection.toolchain)};
  for (const Target target : selection.targets) check_target_known(target, catalog.pins);
  const std::vector<FamilyPtr> families = project.families(selection.families, workers);
  catalog.families.resize(families.size());
  workers.for_each("reading evidence", families.size(), [&](std::size_t i) {
    catalog.families[i] = catalog_family(project, ledger, families[i], catalog.pins, selection);
  });

  Strings stale;
  for (const CatalogFamily& part : catalog.families) {
    catalog.probes += part.probes.size();
    for (const CurrentCapture& capture : part.captures) catalog.targets.insert(capture.target);
    for (const CatalogProbe& probe : part.probes | std::views::take(1)) {
      for (const MeasuredProbe& measured : std::views::values(probe.measured)) {
        for (const TableRow::Result& result : measured.row.results)
          std::ranges::copy_if(result.targets, std::inserter(catalog.measured_targets, catalog.measured_targets.end()),
                               [&](Target target) { return selection.has(target); });
      }
    }
    if (part.stale) stale.push_back(part.family->name);
  }
  const auto is_measured = [](const CatalogFamily& part) {
    return !part.probes.empty() && !part.probes.front().measured.empty();
  };
  if (catalog.targets.empty() && (!selection.targets.empty() || std::ranges::none_of(catalog.families, is_measured)))
    throw Error(Exit::usage, "nothing to report: the selection has no evidence; `evidence capture` makes some");
  if (!stale.empty())
    catalog.findings = {{.message = fmt::format("the evidence of {} is stale, and is reported as that", some_of(stale)),
                         .next = "evidence capture --stale    # and for a table: evidence floor --record"}};
  return catalog;
}

}  // namespace evidence
