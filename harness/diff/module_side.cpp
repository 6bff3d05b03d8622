#include "diff/module_side.hpp"

#include "code/stable_name.hpp"
#include "diff/compiled.hpp"

namespace evidence {
namespace {

template <typename Value>
std::map<std::string, Value> renamed(std::map<std::string, Value> values,
                                     const std::map<std::string, std::string>& names) {
  std::map<std::string, Value> result;
  for (auto& [name, value] : values) result[names.contains(name) ? names.at(name) : name] = std::move(value);
  return result;
}

}  // namespace

SideCapture compile_module(Toolbox& toolbox, const Part& part, const Job& job, bool listings, Findings& findings) {
  Snapshot made;
  compile_side(toolbox, {job}, {Place()}, listings, made);
  append(findings, made.findings);
  SideCapture& capture = made.captures.at(Place());
  if (job.route == Route::ptx && !capture.stages.empty())
    capture.stages.insert(capture.stages.begin(),
                          {.name = StageName::backend_codegen, .output = read_fixture(part.path).module.digest()});
  std::map<std::string, std::string> symbols;
  for (const Probe& probe : job.family->probes) symbols[probe.id] = stable_symbol(probe.symbol);
  rename_probes(capture, symbols);
  return std::move(capture);
}

void rename_probes(SideCapture& capture, const std::map<std::string, std::string>& names) {
  if (names.empty()) return;
  capture.probes = renamed(std::move(capture.probes), names);
  if (capture.listings) capture.listings = [list = capture.listings, names] { return renamed(list(), names); };
}

}  // namespace evidence
