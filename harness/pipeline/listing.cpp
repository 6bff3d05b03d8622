#include "pipeline/listing.hpp"

#include <algorithm>

#include "code/cubin.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"
#include "pipeline/disassembly.hpp"

namespace evidence {

std::optional<Blob> ptx_of(const Job& job, const Capture& capture) {
  if (job.route == Route::ptx) return job.fixture.module;
  const auto stage = std::ranges::find(capture.artifacts, "backend_codegen", &Stage::name);
  if (stage == capture.artifacts.end() || !stage->result.succeeded()) return std::nullopt;
  return stage->result.output;
}

std::map<std::string, Listing> list_probes(Toolbox& toolbox, const Job& job, const Capture& capture,
                                           const Probes& probes) {
  std::map<std::string, Listing> listings;
  const Blob text = ptx_of(job, capture).value_or(Blob());
  const PtxModule module = read_ptx(text.bytes());
  for (const Probe* probe : probes) {
    Strings& lines = listings[probe->id].ptx;
    if (!module.functions.contains(probe->symbol)) continue;
    lines = ptx_listing(text.bytes(), probe->symbol, module.functions.at(probe->symbol));
    for (const std::string& callee : reached_from(module.functions, probe->symbol)) {
      if (callee == probe->symbol) continue;
      lines.push_back(fmt::format(".func {}:", callee));
      std::ranges::move(ptx_listing(text.bytes(), callee, module.functions.at(callee)), std::back_inserter(lines));
    }
  }

  Strings texts;
  std::vector<Strings*> places;
  for (const Stage& stage : capture.artifacts) {
    if (!stage.invocation.output.ends_with(".cubin") || !stage.result.succeeded()) continue;
    const Cubin cubin = read_cubin(stage.result.output.bytes());
    for (const Probe* probe : probes) {
      const auto found = cubin.functions.find(probe->symbol);
      if (found == cubin.functions.end() ||
          probe->device_function != std::ranges::contains(stage.invocation.options, "-c"))
        continue;
      texts.push_back(found->second.text);
      places.push_back(&listings[probe->id].sass[name_of(stage.invocation.tool)]);
    }
  }
  std::vector<Strings> sass = list_sass(toolbox, assembly_target(job, toolbox.pins()), texts);
  for (std::size_t i = 0; i < sass.size(); ++i) *places[i] = std::move(sass[i]);
  return listings;
}

}  // namespace evidence
