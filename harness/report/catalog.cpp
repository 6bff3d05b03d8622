#include "report/catalog.hpp"

#include <algorithm>

#include "pipeline/current.hpp"
#include "probe/lookup.hpp"

namespace evidence {
namespace {

Json floor_entry(const Floor& floor) {
  Json json = to_json(floor);
  json["text"] = floor.describe();
  return json;
}

Json capture_cell(const CurrentCapture& capture, const Probe& probe) {
  Json cell = {{"target", capture.key.target}, {"route", capture.key.route}, {"status", "stale"}};
  if (capture.stale) return cell;
  const ProbeFacts& facts = capture.facts.probes.at(probe.id);
  const Strings failures = known_failures(probe, capture.route, capture.target);
  cell.update(to_json(facts));
  for (const char* const key : {"signature", "intrinsic", "ptx_code"}) cell.erase(key);
  cell["via"] = facts.spelling;
  if (!failures.empty()) cell["known_failures"] = failures;
  cell.update({{"status", failures.empty() ? "supported" : "known failure"},
               {"evidence", capture.evidence.hex()},
               {"runtime", capture.runtime_status(probe.id)}});
  return cell;
}

Json probe_entry(const Family& family, const Probe& probe, const std::vector<CurrentCapture>& captures,
                 const std::map<Route, Json>& measured) {
  Json entry = {{"family", family.name},
                {"id", probe.id},
                {"signature", probe.signature.transform(&Signature::text).value_or("")},
                {"intrinsic", probe.operation.intrinsic},
                {"instructions", probe.operation.libdevice.empty() ? instructions_of(probe) : Strings()},
                {"captures", Json::array()},
                {"runs", Json::array()},
                {"runtime", "unexecuted"}};
  if (!probe.operation.libdevice.empty())
    entry["libdevice"] = {{"symbol", probe.operation.libdevice},
                          {"libm", probe.libm.name},
                          {"aliases", probe.libm.aliases},
                          {"native", probe.libm.native}};
  if (family.isa) entry["floors"]["isa"] = floor_entry(*family.isa);
  for (const auto& [route, floor] : family.routes) {
    entry["floors"][name_of(route)] = floor_entry(floor);
    entry["targets"][name_of(route)] = Json::array();
  }
  for (const auto& [route, evidence] : measured)
    entry["measured"][name_of(route)] = evidence.at("probes").at(probe.id).at("floor");

  std::string runtime = "unexecuted";
  for (const CurrentCapture& capture : captures) {
    const Json& cell = entry["captures"].emplace_back(capture_cell(capture, probe));
    if (cell.at("status") == "supported") entry["targets"][capture.key.route].push_back(capture.key.target);
    runtime = std::ranges::max(runtime, capture.runtime_status(probe.id), {}, weight_of);
    for (auto [row, last] = capture.runtime.equal_range(probe.id); row != last; ++row) {
      const RuntimeRow& ran = row->second;
      Json& run = entry["runs"].emplace_back(ran.current ? ran.result : Json::object());
      run.erase("subject");
      run.update({{"target", capture.key.target},
                  {"route", capture.key.route},
                  {"device", ran.device},
                  {"driver", ran.driver},
                  {"jit", ran.jit},
                  {"outcome", ran.status()}});
    }
  }
  entry["runtime"] = runtime;
  return entry;
}

// By route, the evidence of `floor --record`, where it is current.
std::map<Route, Json> measured_floors(const Project& project, const Ledger& ledger, const FamilyPtr& family,
                                      const Pins& pins) {
  std::map<Route, Json> measured;
  for (const auto& [route, floor] : family->routes) {
    const Key key{.kind = Kind::floor, .toolchain = pins.name, .family = family->name, .route = name_of(route)};
    if (ledger.standing(key).seal != nullptr &&
        !staleness(ledger, key, sources_of(job_for(project, family, route, pins), pins)))
      measured[route] = ledger.evidence(key);
  }
  return measured;
}

struct FamilyPart {
  std::vector<Json> probes;
  Json evidence = Json::object();
  std::set<Target> targets;
  bool stale = false;
};

}  // namespace

Catalog make_catalog(const Project& project, const Selection& selection, const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  const Pins pins = project.pins(selection.toolchain);
  for (const Target target : selection.targets) check_target_known(target, pins);
  const std::vector<FamilyPtr> families = project.families(selection.families, workers);
  std::vector<FamilyPart> parts(families.size());
  workers.for_each("reading evidence", families.size(), [&](std::size_t i) {
    std::vector<CurrentCapture> captures = current_captures(project, ledger, families[i], pins);
    std::erase_if(captures, [&](const CurrentCapture& capture) { return !selection.has(capture.key); });
    const std::map<Route, Json> measured = measured_floors(project, ledger, families[i], pins);
    for (const Probe& probe : families[i]->probes)
      parts[i].probes.push_back(probe_entry(*families[i], probe, captures, measured));
    for (const CurrentCapture& capture : captures) {
      parts[i].targets.insert(capture.target);
      parts[i].stale = parts[i].stale || capture.stale;
      if (capture.stale) continue;
      Json& entry = parts[i].evidence[capture.evidence.hex()] = {{"file", capture.key.evidence_file()},
                                                                 {"ptx_version", capture.facts.ptx_version},
                                                                 {"assembled_for", capture.facts.assembled_for}};
      for (const Json& stage : capture.facts.stages)
        entry["stages"].push_back(
            {{"stage", stage.at("stage")}, {"tool", stage.at("tool")}, {"output", stage.at("output")}});
    }
  });

  Catalog catalog{.json = {{"format", format_version},
                           {"kind", "catalog"},
                           {"toolchain", pins.name},
                           {"tools", Json::parse(pins.source.bytes()).at("tools")},
                           {"evidence", Json::object()},
                           {"probes", Json::array()}}};
  std::set<Target> targets;
  Strings stale;
  for (std::size_t i = 0; i < families.size(); ++i) {
    catalog.json["families"][families[i]->name] = {{"summary", families[i]->summary}};
    catalog.json["evidence"].update(parts[i].evidence);
    for (Json& probe : parts[i].probes) catalog.json["probes"].push_back(std::move(probe));
    targets.merge(parts[i].targets);
    if (parts[i].stale) stale.push_back(families[i]->name);
  }
  if (targets.empty())
    throw Error(Exit::usage, "nothing to report: the selection has no evidence; `evidence capture` makes some");
  catalog.json["targets"] = names_of({targets.begin(), targets.end()});
  if (!stale.empty())
    catalog.findings = {{.message = fmt::format("the evidence of {} is stale, and is reported as that", some_of(stale)),
                         .next = "evidence capture --stale"}};
  return catalog;
}

}  // namespace evidence
