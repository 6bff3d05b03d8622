// The catalog as JSON.
#include <ranges>

#include "code/target_fields.hpp"
#include "report/findings.hpp"

namespace evidence {
namespace {

Json floor_entry(const Floor& floor) {
  Json json = to_json(floor);
  json["text"] = floor.describe();
  return json;
}

Json cell_entry(const CatalogCell& cell) {
  Json json = cell.status == CellStatus::stale ? Json::object() : to_json(cell.facts);
  json["target"] = cell.target.name();
  json["route"] = name_of(cell.route);
  json["status"] = name_of(cell.status);
  if (cell.status == CellStatus::stale) return json;
  for (const char* const key : {"signature", "intrinsic", "ptx_code", "kernel", "function", "directives", "calls"})
    json.erase(key);
  json.update({{"via", cell.facts.spelling.transform(name_of<Spelling>).value_or("")},
               {"evidence", cell.evidence.hex()},
               {"runtime", name_of(cell.runtime)}});
  return json;
}

Json run_entry(const CatalogCell& cell, const RecordedRun& run) {
  Json json = run.current ? to_json(run.row) : Json::object();
  json.erase("subject");
  json.update(to_json(run.device));
  json.update({{"target", cell.target.name()}, {"route", name_of(cell.route)}, {"outcome", name_of(run.status())}});
  return json;
}

Json measured_entry(const CatalogProbe& listed, Route route, const MeasuredProbe& measured, const Releases& releases) {
  if (!measured.floor) return {};
  Json json = to_json(*measured.floor);
  std::vector<Target> known_failures;
  for (const auto& [cell, targets] : measured.row.results) {
    const auto is_faulty = [&](Target target) {
      const auto ran_wrongly = [&](const CatalogCell& one) {
        return one.route == route && one.target == target && one.status == CellStatus::wrong;
      };
      const ExpectationSet& mark = listed.probe->runtime_failure;
      const Site site{.route = route, .target = target, .releases = releases};
      return cell.support == Support::known_failure || (!mark.known_failure.empty() && mark.applies(site)) ||
             std::ranges::any_of(listed.cells, ran_wrongly);
    };
    if (cell.works()) std::ranges::copy_if(targets, std::back_inserter(known_failures), is_faulty);
    if (cell.last_ptx) json["ptx_until"] = cell.last_ptx->name();
  }
  std::vector<Target> holds = measured.row.targets_that_work();
  std::erase_if(holds, [&](Target target) { return std::ranges::contains(known_failures, target); });
  if (!measured.row.results.empty()) json["targets"] = names_of(holds);
  if (!known_failures.empty()) json["known_failures"] = names_of(known_failures);
  return json;
}

Json findings_entry(const Catalog& catalog) {
  Json list = Json::array();
  for (const ToolFinding& finding : tool_findings(catalog)) {
    Json cases = Json::object();
    for (const ToolFinding::Case& one : finding.cases)
      cases[one.probe] = {{"targets", names_of(one.targets)}, {"reason", one.reason}};
    list.push_back({{"kind", name_of(finding.kind)},
                    {"cause", finding.cause},
                    {"releases", finding.releases},
                    {"reproducer", finding.reproducer(catalog.pins)},
                    {"probes", cases}});
  }
  return list;
}

Json probe_entry(const Family& family, const CatalogProbe& listed, const Releases& releases, bool brief) {
  const Probe& probe = *listed.probe;
  Json entry = {{"family", family.name},
                {"id", probe.id},
                {"signature", probe.signature.transform(&Signature::text).value_or("")},
                {"intrinsic", probe.operation.intrinsic},
                {"instructions", listed.instructions},
                {"captures", Json::array()},
                {"runs", Json::array()},
                {"runtime", name_of(listed.runtime)}};
  if (probe.label() != probe.id) entry["name"] = probe.label();
  if (!probe.calls.empty()) entry["calls"] = probe.calls;
  if (!probe.operation.libdevice.empty())
    entry["libdevice"] = {{"symbol", probe.operation.libdevice},
                          {"libm", probe.libm.name},
                          {"aliases", probe.libm.aliases},
                          {"native", probe.libm.native}};
  if (const auto& isa = family.isa_of(probe)) entry["floors"]["isa"] = floor_entry(*isa);
  for (const Route route : std::views::keys(family.routes)) {
    entry["floors"][name_of(route)] = floor_entry(family.floor_of(probe, route));
    entry["targets"][name_of(route)] = Json::array();
  }
  for (const auto& [route, measured] : listed.measured)
    entry["measured"][name_of(route)] = measured_entry(listed, route, measured, releases);
  for (const CatalogCell& cell : listed.cells) {
    if (cell.status == CellStatus::supported) entry["targets"][name_of(cell.route)].push_back(cell.target.name());
    if (brief) continue;
    entry["captures"].push_back(cell_entry(cell));
    for (const RecordedRun& run : cell.runs) entry["runs"].push_back(run_entry(cell, run));
  }
  return entry;
}

Json evidence_entry(const CurrentCapture& capture) {
  Json entry = {{"file", capture.key.evidence_file()},
                {"ptx_version", capture.facts.ptx_version.transform(&PtxVersion::name).value_or("")},
                {"assembled_for", capture.facts.assembled_for.name()}};
  for (const StageRecord& stage : capture.stages) {
    if (stage.tool && stage.output)
      entry["stages"].push_back(
          {{"stage", name_of(stage.name)}, {"tool", name_of(*stage.tool)}, {"output", stage.output->hex()}});
  }
  return entry;
}

}  // namespace

Json to_json(const Catalog& catalog, const Workers& workers, bool brief) {
  std::vector<std::vector<Json>> probes(catalog.families.size());
  workers.for_each("rendering", probes.size(), [&](std::size_t i) {
    for (const CatalogProbe& probe : catalog.families[i].probes)
      probes[i].push_back(probe_entry(*catalog.families[i].family, probe, catalog.pins.releases(), brief));
  });
  Json json = {{"format", formats::catalog},
               {"kind", "catalog"},
               {"toolchain", catalog.pins.name},
               {"tools", Json::parse(catalog.pins.source.bytes()).at("tools")},
               {"targets", names_of({catalog.targets.begin(), catalog.targets.end()})},
               {"evidence", Json::object()},
               {"tool_findings", findings_entry(catalog)},
               {"probes", Json::array()}};
  for (Json& probe : std::views::join(probes)) json["probes"].push_back(std::move(probe));
  for (const CatalogFamily& part : catalog.families) {
    json["families"][part.family->name] = {{"summary", part.family->summary}};
    for (const CurrentCapture& capture : part.captures) {
      if (!capture.stale && !brief) json["evidence"][capture.evidence.hex()] = evidence_entry(capture);
    }
  }
  return json;
}

}  // namespace evidence
