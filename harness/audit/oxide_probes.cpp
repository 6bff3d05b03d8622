#include "audit/oxide_probes.hpp"

#include <algorithm>

#include "code/cubin.hpp"
#include "code/ir.hpp"
#include "code/reach.hpp"
#include "pipeline/stages.hpp"

namespace evidence {
namespace {

Job bare_job(Route route, std::string source, Target target) {
  Job job =
      job_for(std::make_shared<const Family>(Family{.name = "probe", .routes = {{route, {}}}, .fixture = "probe"}),
              route, {.extension = route == Route::ptx ? "ptx" : "ll", .module = Blob(std::move(source))});
  job.target = target;
  return job;
}

// The output of one step. A refusal is an Error with `exit`.
Blob step_of(Toolbox& toolbox, const Job& job, Exit exit) {
  if (const auto reason = untestable(job, toolbox.pins())) throw Error(Exit::unchecked, "{}", *reason);
  StageRunner runner(toolbox, job);
  const auto output = job.route == Route::ptx ? runner.assemble(job.fixture.module, false) : runner.ptx();
  if (output) return *output;
  const Stage& stage = runner.stages().back();
  throw Error(stage.result.outcome == Outcome::timed_out ? Exit::unchecked : exit, "{} {}: {}",
              name_of(stage.invocation.tool), name_of(stage.result.outcome), stage.result.reason);
}

OxideBuild compile_input(Toolbox& toolbox, const OxideInput& input) {
  if (!input.source) throw Error(Exit::unchecked, "its input is not here");
  if (!input.target) throw Error(Exit::unchecked, "it names no target");
  OxideBuild build{.by_llc = !input.for_libnvvm || !read_ir(*input.source).nvvm_version};
  Job job = bare_job(build.by_llc ? Route::llvm : Route::nvvm, plain_text(*input.source), *input.target);
  // A libNVVM record gives the version that libNVVM emitted, which llc need not know.
  if (!input.for_libnvvm) job.ptx = input.ptx;
  // What a newer compiler took, ours may just not know yet.
  const Exit refusal =
      input.for_libnvvm || input.llvm_release > toolbox.pins().llvm_release() ? Exit::unchecked : Exit::refuted;
  build.ptx = step_of(toolbox, job, refusal);
  for (const std::string& name : read_ptx(build.ptx.bytes()).externals) {
    if (name.starts_with("llvm")) throw Error(refusal, "our llc does not know the intrinsic {}", name);
  }
  const Blob cubin = step_of(toolbox, bare_job(Route::ptx, build.ptx.bytes(), input.terminal.value_or(*input.target)),
                             Exit::unchecked);
  build.cubin = cubin.digest();
  build.holds_code = !read_cubin(cubin.bytes()).functions.empty();
  return build;
}

}  // namespace

bool OxideBuild::has_instruction(const Strings& instruction, bool in_kernel) const {
  // llc 22 prints these two in the other order.
  const auto spelled = [](std::string_view text) { return replace_all(text, ".sat.ftz", ".ftz.sat"); };
  const PtxModule module = read_ptx(ptx.bytes());
  std::set<std::string> names;
  for (const auto& [name, function] : module.functions) {
    if (function.kernel || !in_kernel) names.merge(reached_from(module.functions, name));
  }
  for (const std::string& name : names) {
    for (std::string line : ptx_listing(ptx.bytes(), name, module.functions.at(name))) {
      std::ranges::replace(line, ',', ' ');
      const std::vector<std::string_view> words = split(line, ' ');
      const auto has = [&](const std::string& word) { return std::ranges::contains(words, spelled(word), spelled); };
      if (std::ranges::all_of(instruction, has)) return true;
    }
  }
  return false;
}

std::optional<std::string> OxideProbes::source(const std::string& id, bool llvm) const {
  if (id.contains('/') || id.contains('\0')) return std::nullopt;
  for (const char* const suffix : {llvm ? ".llvm_nvptx.ll" : ".lib_nvvm.ll", ".ll"}) {
    std::error_code ignored;
    if (fs::is_regular_file(folder_ / (id + suffix), ignored))
      return read_text(folder_ / (id + suffix), limits::module_bytes);
  }
  return std::nullopt;
}

const OxideBuild& OxideProbes::build(const OxideInput& input) {
  const Target target = input.target.value_or(Target());
  const Digest identity = Hasher()
                              .text(input.source.value_or(""))
                              .text(target.name())
                              .text(input.ptx.value_or(PtxVersion()).name())
                              .text(input.terminal.value_or(target).name())
                              .number(input.for_libnvvm ? 1 : 0)
                              .number(input.llvm_release > pins().llvm_release() ? 1 : 0)
                              .finish();
  return builds_.get(identity, [&] {
    try {
      return compile_input(toolbox_, input);
    } catch (const Error& error) {
      return OxideBuild{.failure = Finding{.exit = error.exit() == Exit::refuted ? Exit::refuted : Exit::unchecked,
                                           .message = error.what()}};
    }
  });
}

const std::optional<Blob>& OxideProbes::empty_cubin(Target target) {
  return empty_.get(target, [&]() -> std::optional<Blob> {
    if (!pins().abilities.llc.contains(target)) return std::nullopt;
    const std::string header = fmt::format(".version {}\n.target {}\n.address_size 64\n",
                                           pins().abilities.llc.at(target).name(), target.name());
    try {
      return step_of(toolbox_, bare_job(Route::ptx, header, target), Exit::unchecked);
    } catch (const Error&) {
      return std::nullopt;
    }
  });
}

}  // namespace evidence
