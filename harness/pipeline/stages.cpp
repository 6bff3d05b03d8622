#include "pipeline/stages.hpp"

#include <algorithm>

#include "pipeline/precision.hpp"

namespace evidence {
namespace {

constexpr std::string_view triple_option = "-mtriple=nvptx64-nvidia-cuda";

NamedBlob fixture_input(const Fixture& fixture) {
  return {.name = "fixture." + fixture.extension, .content = fixture.module};
}

Invocation llvm_dis(NamedBlob bitcode) {
  return {.tool = Tool::llvm_dis, .inputs = {std::move(bitcode)}, .output = "canonical.ll"};
}

// Bitcode keeps its symbols' names as plain text too.
bool may_use_libdevice(const Job& job) {
  return job.route != Route::ptx && job.fixture.module.bytes().contains("__nv_");
}

// A family's own option replaces a default of the same name.
Strings with_options(Strings options, const Strings& defaults, const Strings& chosen) {
  const auto name = [](const std::string& option) { return option.substr(0, option.find('=')); };
  for (const std::string& option : defaults) {
    if (!std::ranges::contains(chosen, name(option), name)) options.push_back(option);
  }
  options.insert(options.end(), chosen.begin(), chosen.end());
  return options;
}

}  // namespace

Json to_json(const Stage& stage, const Pins& pins) {
  const Pin& pin = pins.tools.at(stage.invocation.tool);
  Json json = {{"stage", stage.name},      {"tool", name_of(stage.invocation.tool)},
               {"pin", pin.file.hex()},    {"options", stage.invocation.options},
               {"inputs", Json::object()}, {"outcome", name_of(stage.result.outcome)}};
  if (pin.library) json["libllvm"] = pin.library->hex();
  for (const NamedBlob& input : stage.invocation.inputs) json["inputs"][input.name] = input.content.digest().hex();
  if (stage.result.succeeded()) {
    json["output"] = stage.result.output.digest().hex();
  } else {
    json["reason"] = stage.result.reason;
  }
  return json;
}

bool is_stage_option(const std::string& option) {
  for (const std::string_view prefix : {"-mcpu=", "-arch="}) {
    if (option.starts_with(prefix)) return Target::parse(option.substr(prefix.size())).has_value();
  }
  if (option.starts_with("-mattr=")) return PtxVersion::parse(option.substr(option.find('=') + 1)).has_value();
  const Strings fixed = {std::string(triple_option),
                         "-c",
                         "-gen-lto",
                         "-lto",
                         "-no-cache",
                         "--only-needed",
                         "--internalize",
                         "--suppress-warnings",
                         "-nvvm-reflect-enable=false"};
  const Precision loose{.ftz = true, .precise_div = false, .precise_sqrt = false, .fma = false};
  return std::ranges::contains(fixed, option) || is_family_option(option) ||
         std::ranges::contains(Precision().llc_options(), option) || std::ranges::contains(loose.llc_options(), option);
}

bool is_terminal(const Json& stage) {
  const Json name = stage.value("stage", Json());
  return name == "ptx_assembly" || name == "device_link";
}

std::optional<Blob> StageRunner::run(std::string name, Invocation invocation, bool same_on_every_target) {
  ToolResult result = same_on_every_target ? toolbox_.run_once(invocation) : toolbox_.run(invocation);
  const Stage& stage = stages_.emplace_back(std::move(name), std::move(invocation), std::move(result));
  return stage.result.succeeded() ? std::optional(stage.result.output) : std::nullopt;
}

std::optional<Blob> StageRunner::canonical_ir() {
  const std::string name = "declaration_canonicalization";
  std::optional<Blob> bitcode = job_.fixture.module;
  if (job_.fixture.extension == "ll") {
    bitcode = run(name, {.tool = Tool::llvm_as, .inputs = {fixture_input(job_.fixture)}, .output = "fixture.bc"});
  }
  if (!bitcode) return std::nullopt;
  return run(name, llvm_dis({.name = "fixture.bc", .content = *bitcode}), job_.fixture.extension == "bc");
}

std::optional<Blob> StageRunner::llvm_ptx() {
  const Options& options = job_.family->options;
  const Strings target = {std::string(triple_option), "-mcpu=" + job_.target.name(),
                          "-mattr=" + ptx_version_for(job_, toolbox_.pins()).feature()};
  NamedBlob module = fixture_input(job_.fixture);
  const auto step = [&](const std::string& name, const Invocation& invocation) {
    const auto output = run(name, invocation);
    if (output) module = {.name = invocation.output, .content = *output};
    return output.has_value();
  };
  if (!options.opt.empty() && !step("ir_optimization", {.tool = Tool::opt,
                                                        .options = with_options(target, {}, {"-passes=" + options.opt}),
                                                        .inputs = {module},
                                                        .output = "optimized.bc"})) {
    return std::nullopt;
  }
  Strings defaults;
  if (!libdevice_imports(toolbox_, job_).empty()) {
    const Precision precision = Precision::of(options);
    defaults = precision.llc_options();
    if (!step("libdevice_link", {.tool = Tool::llvm_link,
                                 .options = {"--only-needed", "--internalize", "--suppress-warnings"},
                                 .inputs = {module,
                                            {.name = "libdevice.bc", .content = toolbox_.libdevice()},
                                            {.name = "reflect.ll", .content = precision.reflect_module(job_.target)}},
                                 .output = "linked.bc"}) ||
        !step("ir_optimization",
              {.tool = Tool::opt,
               .options = with_options(target, {}, {"-nvvm-reflect-enable=false", "-passes=default<O3>"}),
               .inputs = {module},
               .output = "inlined.bc"})) {
      return std::nullopt;
    }
  }
  return run("backend_codegen", {.tool = Tool::llc,
                                 .options = with_options(target, defaults, options.llc),
                                 .inputs = {module},
                                 .output = "module.ptx"});
}

std::optional<Blob> StageRunner::libnvvm(bool lto) {
  Invocation invocation{.tool = Tool::libnvvm,
                        .options = {"-arch=compute_" + job_.target.short_name()},
                        .inputs = {fixture_input(job_.fixture)},
                        .output = lto ? "module.ltoir" : "module.ptx"};
  if (lto) invocation.options.emplace_back("-gen-lto");
  Strings defaults;
  if (!libdevice_imports(toolbox_, job_).empty()) {
    defaults = Precision::of(job_.family->options).nvvm_options();
    invocation.inputs.push_back({.name = "libdevice.bc", .content = toolbox_.libdevice()});
  }
  invocation.options = with_options(invocation.options, defaults, job_.family->options.libnvvm);
  return run(lto ? "lto_codegen" : "backend_codegen", std::move(invocation));
}

std::optional<Blob> StageRunner::ptx() {
  if (job_.route == Route::ptx) return job_.fixture.module;
  return job_.route == Route::llvm ? llvm_ptx() : libnvvm(false);
}

std::optional<Blob> StageRunner::ltoir() { return libnvvm(true); }

std::optional<Blob> StageRunner::assemble(const Blob& ptx, bool relocatable) {
  return run("ptx_assembly",
             {.tool = Tool::ptxas,
              .options = with_options({"-arch=" + assembly_target(job_, toolbox_.pins()).name()},
                                      relocatable ? Strings{"-c"} : Strings(), job_.family->options.ptxas),
              .inputs = {{.name = "module.ptx", .content = ptx}},
              .output = relocatable ? "functions.cubin" : "module.cubin"});
}

std::optional<Blob> StageRunner::link(const Blob& ltoir) {
  const Options& options = job_.family->options;
  const Strings defaults =
      libdevice_imports(toolbox_, job_).empty() ? Strings() : Precision::of(options).nvvm_options();
  return run("device_link", {.tool = Tool::libnvjitlink,
                             .options = with_options({"-arch=" + job_.target.name(), "-lto", "-no-cache"}, defaults,
                                                     options.nvjitlink),
                             .inputs = {{.name = "module.ltoir", .content = ltoir}},
                             .output = "linked.cubin"});
}

std::set<Tool> tools_for(const Job& job, bool terminal) {
  std::set<Tool> tools;
  if (terminal) tools = {Tool::ptxas, Tool::nvdisasm};
  if (job.route == Route::llvm) {
    tools.insert({Tool::llc, Tool::llvm_as, Tool::llvm_dis});
    if (!job.family->options.opt.empty()) tools.insert(Tool::opt);
  }
  if (job.route == Route::nvvm) tools.insert(Tool::libnvvm);
  if (job.route == Route::nvvm && terminal) tools.insert(Tool::libnvjitlink);
  return tools;
}

Target assembly_target(const Job& job, const Pins& pins) {
  return pins.abilities.assembly_target(job.target).value_or(job.target);
}

Blob fixture_text(Toolbox& toolbox, const Fixture& fixture) {
  if (fixture.extension != "bc") return fixture.module;
  const ToolResult& text = toolbox.run_once(llvm_dis(fixture_input(fixture)));
  if (text.succeeded()) return text.output;
  throw Error(text.outcome == Outcome::timed_out ? Exit::unchecked : Exit::usage,
              "llvm-dis cannot read the bitcode: {}", text.reason);
}

std::map<std::string, std::string> libdevice_imports(Toolbox& toolbox, const Job& job) {
  std::map<std::string, std::string> imports;
  if (!may_use_libdevice(job)) return imports;
  for (const auto& [name, function] : read_ir(fixture_text(toolbox, job.fixture).bytes()).functions) {
    if (!function.defined && name.starts_with("__nv_")) imports[name] = function.signature;
  }
  return imports;
}

Stage disassemble_libdevice(Toolbox& toolbox) {
  Stage stage{.name = "libdevice_signatures",
              .invocation = llvm_dis({.name = "libdevice.bc", .content = toolbox.libdevice()})};
  stage.result = toolbox.run_once(stage.invocation);
  if (!stage.result.succeeded())
    throw Error(Exit::unchecked, "llvm-dis cannot read libdevice: {}", stage.result.reason);
  return stage;
}

Job narrowed(Toolbox& toolbox, const Job& job, Probes probes) {
  Job part = job;
  if (job.rendered()) {
    part.fixture = render_fixture(probes, job.dialect(toolbox.pins()));
  } else if (probes.size() < job.family->probes.size()) {
    part.fixture = narrow_fixture(
        {.extension = job.route == Route::ptx ? "ptx" : "ll", .module = fixture_text(toolbox, job.fixture)}, probes);
  }
  part.probes = std::move(probes);
  return part;
}

}  // namespace evidence
