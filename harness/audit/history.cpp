#include "audit/history.hpp"

namespace evidence {

Json describe_seal(const Seal& seal) {
  Json json = to_json(*seal.key);
  json.update({{"kind", name_of(seal.key->kind)}, {"seal", seal.hash.hex()}, {"line", seal.line}, {"time", seal.time}});
  json["state"] = seal.evidence ? "current" : "retirement";
  if (seal.evidence) json.update({{"evidence", seal.evidence->hex()}, {"sources", to_json(seal.sources)}});
  if (const Seal* const later = seal.superseded_by) {
    Strings changed;
    if (later->sources.pins != seal.sources.pins) changed.emplace_back("pins");
    if (later->sources.family != seal.sources.family) changed.emplace_back("family");
    if (later->sources.fixture != seal.sources.fixture) changed.emplace_back("fixture");
    if (seal.evidence) json["state"] = later->evidence ? "superseded" : "retired";
    json["superseded_by"] = {
        {"seal", later->hash.hex()}, {"line", later->line}, {"changed", later->evidence ? changed : Strings()}};
  }
  return json;
}

HistoryReport audit_history(const Project& project, Toolshed& shed, const Selection& selection) {
  const Ledger ledger = Ledger::open(project.root());
  check_records(ledger, shed.workers());
  check_family_globs(selection.families, project, ledger);
  Seals seals;
  HistoryReport report{.seals = Json::array()};
  for (const Seal& seal : ledger.chain().seals()) {
    if (seal.key->kind != Kind::capture || !seal.evidence || !selection.has(*seal.key)) continue;
    seals.push_back(&seal);
    report.seals.push_back(describe_seal(seal));
  }
  if (seals.empty())
    throw Error(Exit::usage, "nothing to audit: the ledger has no capture that matches; `evidence log` lists them");
  ReplayOptions options;
  if (!selection.toolchain.empty()) options.other = project.pins(selection.toolchain);
  report.entries = replay(ledger, seals, shed, options);
  return report;
}

}  // namespace evidence
