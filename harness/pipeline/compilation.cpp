#include "pipeline/compilation.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/precision.hpp"

namespace evidence {
namespace {

bool drops_debug(const Options& options, const ModuleTraits& traits) {
  if (options.ptx_debug) return options.ptx_debug == PtxDebug::drop;
  const auto asks_for_debug = [&](Tool tool) {
    return std::ranges::any_of(options.of(tool), [](const std::string& option) {
      return std::ranges::contains(name_list("-g", "--g", "-device-debug", "--device-debug"), option);
    });
  };
  return traits.line_tables_only && !asks_for_debug(Tool::ptxas) && !asks_for_debug(Tool::libnvvm);
}

bool is_needed(const StageRule& rule, const Compilation& compilation, const FixtureTraits& all, std::size_t module) {
  if (!std::ranges::contains(rule.routes, compilation.route)) return false;
  const ModuleTraits& traits = all.modules.at(module);
  const std::vector<Fixture>& linked = compilation.fixture.linked;
  const bool complete = all.unresolved.empty() || compilation.options.relocatable == false;
  const bool relocatable = !linked.empty() || compilation.options.relocatable.value_or(!complete);
  switch (rule.when) {
    case StageRule::When::always: return true;
    case StageRule::When::text_fixture:
      return (module == 0 ? compilation.fixture : linked.at(module - 1)).type == FileType::ll;
    case StageRule::When::has_pipeline: return !compilation.options.opt.empty();
    case StageRule::When::calls_libdevice: return traits.calls_libdevice;
    case StageRule::When::drops_debug: return drops_debug(compilation.options, traits);
    case StageRule::When::whole_program: return compilation.kernels && !relocatable;
    case StageRule::When::relocatable: return compilation.functions || relocatable;
    case StageRule::When::several_modules: return compilation.kernels && !linked.empty() && complete;
    case StageRule::When::lto: return compilation.kernels && compilation.options.lto && complete;
  }
  std::unreachable();
}

// nvJitLink assembles with a ptxas of its own, which must keep to the same limit.
Strings register_limit(const Options& options) {
  constexpr std::string_view limit = "-maxrregcount=";
  Strings found;
  for (const std::string& option : options.of(Tool::ptxas)) {
    if (option.contains(limit)) found = {option.substr(option.find(limit))};
  }
  return found;
}

Strings options_for(const StageRule& rule, const Compilation& compilation, bool declares_libdevice, const Pins& pins) {
  const Strings chosen = rule.family_key.empty() ? Strings() : compilation.options.of(rule.tool.value());
  const auto name = [](const std::string& option) { return option.substr(0, option.find('=')); };
  Strings options;
  for (const std::string_view word : split(rule.options, ' ')) {
    if (word == "{precision}") {
      // A family's own option for this tool replaces the one of the same name.
      Strings shared = precision_options(compilation.options, declares_libdevice);
      if (rule.tool == Tool::libnvjitlink)
        std::ranges::copy(register_limit(compilation.options), std::back_inserter(shared));
      for (const std::string& option : shared) {
        if (!std::ranges::contains(chosen, name(option), name)) options.push_back(option);
      }
      continue;
    }
    // nvJitLink has this option from CUDA 12.6 on.
    if (const Release cuda = pins.releases().cuda; word == "-no-cache" && !cuda.empty() && cuda < Release{12, 6})
      continue;
    std::string option = replace_all(word, "{target}", compilation.target.short_name());
    option = replace_all(option, "{arch}", assembly_target(compilation.target, pins).short_name());
    if (word.contains("{ptx}")) option = replace_all(option, "+ptx{ptx}", ptx_version_for(compilation, pins).feature());
    options.push_back(replace_all(option, "{passes}", compilation.options.opt));
  }
  options.insert(options.end(), chosen.begin(), chosen.end());
  return options;
}

ModuleTraits traits_of_ir(std::string_view text) {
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

Step step_on(const StageRule& rule, const StepInput& input, const Compilation& compilation, const ModuleTraits& traits,
             const Pins& pins) {
  const auto named = [&](std::string_view file) {
    return compilation.fixture.linked.empty() ? std::string(file) : file_of_module(file, module_of_file(input.name));
  };
  Step step{.rule = &rule,
            .options = options_for(rule, compilation, traits.declares_libdevice, pins),
            .inputs = {input},
            .output = named(rule.output)};
  if (rule.library != StageRule::Library::none && traits.declares_libdevice)
    step.inputs.push_back({.name = std::string(libdevice_file)});
  if (rule.library == StageRule::Library::libdevice_and_reflect) {
    step.inputs.push_back({.name = named(reflect_file),
                           .content = reflect_module(compilation.options, traits.reflect_ftz, compilation.target)});
  }
  return step;
}

// Takes what the last stage made of each module.
Step link_step(const StageRule& rule, const Steps& before, const Compilation& compilation, const FixtureTraits& traits,
               const Pins& pins) {
  const bool libdevice = std::ranges::any_of(traits.modules, &ModuleTraits::declares_libdevice);
  Step step{
      .rule = &rule, .options = options_for(rule, compilation, libdevice, pins), .output = std::string(rule.output)};
  for (const Step& maker : before) {
    if (maker.rule == before.back().rule) step.inputs.push_back({.name = maker.output});
  }
  return step;
}

}  // namespace

FixtureTraits traits_of(const Fixture& text) {
  FixtureTraits traits;
  for (const Fixture& one : text.modules())
    traits.modules.push_back(one.type == FileType::ptx ? ModuleTraits() : traits_of_ir(one.module.bytes()));
  if (!is_rendered(text.module.bytes())) traits.unresolved = unresolved_symbols(symbols_of(text));
  return traits;
}

bool Step::is_relocatable() const { return std::ranges::contains(options, "-c"); }

std::string_view Step::option(std::string_view prefix) const {
  const auto found =
      std::ranges::find_if(options, [&](const std::string& option) { return option.starts_with(prefix); });
  return found == options.end() ? std::string_view() : std::string_view(*found).substr(prefix.size());
}

Steps plan_steps(const Compilation& compilation, const FixtureTraits& traits, const Pins& pins) {
  std::vector<StepInput> start;
  for (const Fixture& one : compilation.fixture.modules()) {
    const std::string name = one.type == FileType::ptx ? "module.ptx" : fmt::format("fixture.{}", one.type);
    start.push_back({.name = compilation.fixture.linked.empty() ? name : file_of_module(name, start.size()),
                     .content = one.module});
  }
  std::map<Branch, std::vector<StepInput>> next;  // what the next stage of each branch takes of each module
  Steps steps;
  for (const StageRule& rule : stage_rules()) {
    if (is_link(rule.name)) {
      if (is_needed(rule, compilation, traits, 0)) steps.push_back(link_step(rule, steps, compilation, traits, pins));
      continue;
    }
    std::vector<StepInput>& inputs = next.try_emplace(rule.branch, start).first->second;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!is_needed(rule, compilation, traits, i)) continue;
      steps.push_back(step_on(rule, inputs[i], compilation, traits.modules[i], pins));
      if (!is_terminal(rule.name)) inputs[i] = {.name = steps.back().output};
    }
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
