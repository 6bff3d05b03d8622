#include "pipeline/compilation.hpp"

#include <algorithm>

#include "pipeline/precision.hpp"

namespace evidence {
namespace {

bool drops_debug(const Options& options, const ModuleTraits& traits) {
  if (options.ptx_debug) return options.ptx_debug == PtxDebug::drop;
  const auto asks_for_debug = [&](Tool tool) { return std::ranges::contains(options.of(tool), "-g"); };
  return traits.line_tables_only && !asks_for_debug(Tool::ptxas) && !asks_for_debug(Tool::libnvvm);
}

bool is_needed(const StageRule& rule, const Compilation& compilation, const ModuleTraits& traits) {
  if (!std::ranges::contains(rule.routes, compilation.route)) return false;
  switch (rule.when) {
    case StageRule::When::always: return true;
    case StageRule::When::text_fixture: return compilation.fixture.type == FileType::ll;
    case StageRule::When::has_pipeline: return !compilation.options.opt.empty();
    case StageRule::When::calls_libdevice: return traits.calls_libdevice;
    case StageRule::When::drops_debug: return drops_debug(compilation.options, traits);
    case StageRule::When::has_kernels: return compilation.kernels;
    case StageRule::When::has_functions: return compilation.functions;
  }
  std::unreachable();
}

Strings options_for(const StageRule& rule, const Compilation& compilation, const ModuleTraits& traits,
                    const Pins& pins) {
  const Strings chosen = rule.family_key.empty() ? Strings() : compilation.options.of(rule.tool.value());
  const auto name = [](const std::string& option) { return option.substr(0, option.find('=')); };
  Strings options;
  for (const std::string_view word : split(rule.options, ' ')) {
    if (word == "{precision}") {
      // A family's own option for this tool replaces the one of the same name.
      for (const std::string& option : precision_options(compilation.options, traits.declares_libdevice)) {
        if (!std::ranges::contains(chosen, name(option), name)) options.push_back(option);
      }
      continue;
    }
    std::string option = replace_all(word, "{target}", compilation.target.short_name());
    option = replace_all(option, "{arch}", assembly_target(compilation.target, pins).short_name());
    if (word.contains("{ptx}")) option = replace_all(option, "+ptx{ptx}", ptx_version_for(compilation, pins).feature());
    options.push_back(replace_all(option, "{passes}", compilation.options.opt));
  }
  options.insert(options.end(), chosen.begin(), chosen.end());
  return options;
}

}  // namespace

ModuleTraits traits_of(std::string_view text) {
  if (!text.contains("__nv_") && !text.contains("LineTablesOnly")) return {};
  const IrModule module = read_ir(text);
  ModuleTraits traits{.reflect_ftz = module.reflect_ftz, .line_tables_only = module.line_tables && !module.full_debug};
  for (const auto& [name, symbol] : module.symbols) {
    if (symbol.is_function() && !symbol.defined && name.starts_with("__nv_")) traits.libdevice[name] = symbol.signature;
  }
  traits.declares_libdevice = !traits.libdevice.empty();
  for (const auto& [name, symbol] : module.symbols) {
    for (const std::string& mention : symbol.mentions)
      traits.calls_libdevice = traits.calls_libdevice || traits.libdevice.contains(mention);
  }
  return traits;
}

std::string_view Step::option(std::string_view prefix) const {
  const auto found =
      std::ranges::find_if(options, [&](const std::string& option) { return option.starts_with(prefix); });
  return found == options.end() ? std::string_view() : std::string_view(*found).substr(prefix.size());
}

Steps plan_steps(const Compilation& compilation, const ModuleTraits& traits, const Pins& pins) {
  const Fixture& fixture = compilation.fixture;
  const StepInput start{.name = fixture.type == FileType::ptx ? "module.ptx" : fmt::format("fixture.{}", fixture.type),
                        .content = fixture.module};
  std::map<Branch, StepInput> modules;  // what the next stage of each branch takes
  Steps steps;
  for (const StageRule& rule : stage_rules()) {
    if (!is_needed(rule, compilation, traits)) continue;
    StepInput& module = modules.try_emplace(rule.branch, start).first->second;
    Step& step = steps.emplace_back(&rule, options_for(rule, compilation, traits, pins), std::vector{module},
                                    std::string(rule.output));
    if (rule.library != StageRule::Library::none && traits.declares_libdevice)
      step.inputs.push_back({.name = std::string(libdevice_file)});
    if (rule.library == StageRule::Library::libdevice_and_reflect) {
      step.inputs.push_back({.name = std::string(reflect_file),
                             .content = reflect_module(compilation.options, traits.reflect_ftz, compilation.target)});
    }
    if (!is_terminal(rule.name)) module = {.name = step.output};
  }
  return steps;
}

PtxVersion ptx_version_for(const Compilation& compilation, const Pins& pins) {
  if (compilation.ptx) return *compilation.ptx;
  return pins.abilities.ptx.empty() ? PtxVersion() : *pins.abilities.ptx.rbegin();
}

Target assembly_target(Target target, const Pins& pins) {
  return pins.abilities.assembly_target(target).value_or(target);
}

std::optional<std::string> untestable(const Compilation& compilation, const Pins& pins) {
  const Abilities& can = pins.abilities;
  const Route route = compilation.route;
  const Target target = compilation.target;
  const auto lacking = [&](Tool tool) {
    if (!pins.tools.contains(tool)) return fmt::format("the toolchain {} has no {}", pins.name, tool);
    return fmt::format("{} of {} does not know {}", tool, pins.name, target);
  };
  if (route == Route::llvm && !can.llc.contains(target)) return lacking(Tool::llc);
  if (route == Route::nvvm && !can.libnvvm.contains(target)) return lacking(Tool::libnvvm);
  if (pins.tools.contains(Tool::ptxas) && !can.assembly_target(target)) return lacking(Tool::ptxas);
  if (route == Route::llvm && !can.ptx.contains(ptx_version_for(compilation, pins))) {
    return fmt::format("the toolchain {} does not know PTX {}", pins.name, ptx_version_for(compilation, pins));
  }
  return std::nullopt;
}

}  // namespace evidence
