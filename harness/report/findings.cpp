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

}  // namespace

std::string ToolFinding::reproducer(const Pins& pins) const {
  const Case& first = cases.front();
  const std::size_t slash = first.probe.find('/');
  return evidence::reproducer({.toolchain = pins.name,
                               .family = first.probe.substr(0, slash),
                               .target = first.targets.back(),
                               .route = Route::llvm},
                              first.probe.substr(slash + 1));
}

std::vector<ToolFinding> tool_findings(const Catalog& catalog) {
  std::map<std::string, std::vector<ToolFinding::Case>> by_cause;
  const Dialect dialect{.route = Route::llvm, .llvm_release = catalog.pins.llvm_release()};
  for (const CatalogFamily& part : catalog.families) {
    for (const CatalogProbe& listed : part.probes) {
      const auto measured = listed.measured.find(Route::llvm);
      if (measured == listed.measured.end() || !listed.probe->signature ||
          spelling_of(listed.probe->operation, dialect) != Spelling::intrinsic)
        continue;
      const std::string name = part.family->name + '/' + listed.probe->id;
      for (const TableRow::Result& result : measured->second.row.results) {
        const auto cause = cause_of(measured->second, result);
        if (!cause) continue;
        std::vector<ToolFinding::Case>& cases = by_cause[*cause];
        if (cases.empty() || cases.back().probe != name) cases.push_back({.probe = name});
        ToolFinding::Case& found = cases.back();
        found.targets.insert(found.targets.end(), result.targets.begin(), result.targets.end());
        std::ranges::sort(found.targets);
        found.reason = measured->second.row.on(found.targets.back())->reason_on(found.targets.back());
      }
    }
  }
  std::vector<ToolFinding> findings;
  findings.reserve(by_cause.size());
  for (auto& [cause, cases] : by_cause) findings.push_back({.cause = cause, .cases = std::move(cases)});
  std::ranges::stable_sort(findings, std::greater(), [](const ToolFinding& finding) { return finding.cases.size(); });
  return findings;
}

}  // namespace evidence
