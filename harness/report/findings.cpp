#include "report/findings.hpp"

#include <algorithm>

#include "project/entry.hpp"

namespace evidence {
namespace {

// Quoted names, and all after "Cannot select", are the probe's own.
std::string cause_in(std::string_view reason) {
  constexpr std::string_view unselected = "Cannot select";
  if (reason.contains(unselected)) reason = reason.substr(0, reason.find(unselected) + unselected.size());
  std::string cause;
  for (std::size_t open = reason.find(" '"); open != std::string_view::npos; open = reason.find(" '")) {
    cause.append(reason.substr(0, open)).append(" '...'");
    reason.remove_prefix(std::min(reason.find('\'', open + 3), reason.size() - 1) + 1);
  }
  cause += reason;
  return replace_all(cause, "{target}", "'...'");
}

// Nothing if the result is in order, as it is where llc lacks an intrinsic that another target has.
std::optional<std::string> cause_of(const MeasuredProbe& measured, const TableRow::Result& result) {
  const Cell& cell = result.cell;
  if (cell.support == Support::crashed) return cause_in(cell.reason);
  if (cell.tool == name_of(Tool::ptxas)) return "llc selects it, and " + cause_in(cell.reason);
  const auto says_more = [](const TableRow::Result& other) {
    return other.cell.support != Support::refused || other.cell.tool == name_of(Tool::ptxas);
  };
  if (std::ranges::any_of(measured.row.results, says_more)) return std::nullopt;
  return "it compiles nowhere: " + cause_in(cell.reason);
}

class FindingList {
 public:
  // That a probe computes wrongly is a finding only once a run has shown it.
  void add_cell(const std::string& probe, const CatalogCell& cell, const std::string& runtime_failure,
                const std::vector<ExpectationSet>& marks) {
    for (const ExpectationSet& mark : marks) {
      if (!mark.releases().empty()) releases_[mark.known_failure].insert(mark.releases());
    }
    for (const std::string& reason : cell.facts.known_failures) {
      if (reason == runtime_failure) continue;
      add(FindingKind::known_failure, reason,
          {.probe = probe, .targets = {cell.target}, .reason = reason, .route = cell.route});
    }
    for (const RecordedRun& run : cell.runs) {
      if (run.status() != RuntimeStatus::known_failure && run.status() != RuntimeStatus::wrong) continue;
      add(FindingKind::wrong_result,
          run.row.known_failure.empty() ? "not yet explained in " + probe : run.row.known_failure,
          {.probe = probe, .targets = {cell.target}, .reason = run.row.reason, .route = cell.route});
    }
  }

  void add_row(const std::string& probe, const MeasuredProbe& measured) {
    for (const TableRow::Result& result : measured.row.results) {
      if (const auto cause = cause_of(measured, result)) {
        const Target last = std::ranges::max(result.targets);
        add(FindingKind::refusal, *cause,
            {.probe = probe, .targets = result.targets, .reason = result.cell.reason_on(last)});
      }
    }
  }

  std::vector<ToolFinding> sorted() {
    std::vector<ToolFinding> findings;
    for (auto& [key, cases] : by_cause_)
      findings.push_back(
          {.kind = key.first, .cause = key.second, .cases = std::move(cases), .releases = releases_[key.second]});
    std::ranges::stable_sort(
        findings, {}, [](const ToolFinding& finding) { return std::pair(finding.kind, -std::ssize(finding.cases)); });
    return findings;
  }

 private:
  // A probe is one case, with the reason and the route of its last target.
  void add(FindingKind kind, const std::string& cause, ToolFinding::Case found) {
    std::vector<ToolFinding::Case>& cases = by_cause_[{kind, cause}];
    std::set<Target> targets(found.targets.begin(), found.targets.end());
    if (cases.empty() || cases.back().probe != found.probe) cases.push_back(found);
    ToolFinding::Case& kept = cases.back();
    const bool is_later = *targets.rbegin() > kept.targets.back();
    targets.insert(kept.targets.begin(), kept.targets.end());
    std::set<Route> routes = kept.routes;
    routes.insert(found.route);
    if (is_later) kept = std::move(found);
    kept.routes = std::move(routes);
    kept.targets.assign(targets.begin(), targets.end());
  }

  std::map<std::pair<FindingKind, std::string>, std::vector<ToolFinding::Case>> by_cause_;
  std::map<std::string, std::set<std::string>> releases_;  // by cause
};

}  // namespace

std::string ToolFinding::reproducer(const Pins& pins) const {
  const Case& first = cases.front();
  const std::size_t slash = first.probe.find('/');
  return evidence::reproducer({.toolchain = pins.name,
                               .family = first.probe.substr(0, slash),
                               .target = first.targets.back(),
                               .route = first.route},
                              first.probe.substr(slash + 1));
}

std::vector<ToolFinding> tool_findings(const Catalog& catalog) {
  FindingList list;
  const Releases releases = catalog.pins.releases();
  const Dialect dialect = dialect_for(Route::llvm, catalog.pins);
  for (const CatalogFamily& part : catalog.families) {
    for (const CatalogProbe& listed : part.probes) {
      const std::string name = part.family->name + '/' + listed.probe->id;
      for (const CatalogCell& cell : listed.cells)
        list.add_cell(name, cell, listed.probe->runtime_failure.known_failure,
                      listed.probe->failure_marks({.route = cell.route, .target = cell.target, .releases = releases}));
      const auto measured = listed.measured.find(Route::llvm);
      if (measured != listed.measured.end() && listed.probe->signature &&
          spelling_of(listed.probe->operation, dialect) == Spelling::intrinsic)
        list.add_row(name, measured->second);
    }
  }
  return list.sorted();
}

}  // namespace evidence
