#include "code/route.hpp"

namespace evidence {
namespace {

constexpr std::string_view precision_options = "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01]";
constexpr std::string_view libnvvm_options = "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01] -opt=[03] -g";
constexpr std::string_view ptxas_options = "-O[0-3] -fmad=true -fmad=false -g -lineinfo";

bool matches_any(std::string_view globs, const std::string& option) {
  const auto matches = [&](std::string_view glob) { return glob_matches(std::string(glob), option); };
  return option.find_first_of(std::string_view(" /\0", 3)) == std::string::npos &&
         std::ranges::any_of(split(globs, ' '), matches);
}

bool is_own_option(const StageRule& rule, const std::string& option) {
  constexpr std::string_view passes = "-passes=";
  if (option.starts_with(passes)) return rule.options.contains(passes) && !forbidden_pass(option.substr(passes.size()));
  std::string globs = replace_all(rule.options, "{precision}", precision_options);
  for (const std::string_view number : {"{target}", "{arch}", "{ptx}"})
    globs = replace_all(globs, number, "[0-9][0-9]*");
  return !option.contains(',') && matches_any(globs, option);
}

}  // namespace

std::span<const StageRule> stage_rules() {
  using enum Route;
  using enum StageName;
  using enum StageRule::When;
  using enum StageRule::Library;
  static const std::vector<StageRule> rules = {
      {.routes = {llvm},
       .branch = Branch::declarations,
       .when = text_fixture,
       .name = declaration_canonicalization,
       .tool = Tool::llvm_as,
       .output = "fixture.bc"},
      {.routes = {llvm},
       .branch = Branch::declarations,
       .name = declaration_canonicalization,
       .tool = Tool::llvm_dis,
       .output = "canonical.ll"},
      {.routes = {llvm},
       .when = has_pipeline,
       .name = ir_optimization,
       .tool = Tool::opt,
       .output = "optimized.bc",
       .options = "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_{target} -mattr=+ptx{ptx} -passes={passes}"},
      {.routes = {llvm},
       .when = calls_libdevice,
       .name = libdevice_link,
       .tool = Tool::llvm_link,
       .library = libdevice_and_reflect,
       .output = "linked.bc",
       .options = "--only-needed --internalize --suppress-warnings"},
      {.routes = {llvm},
       .when = calls_libdevice,
       .name = ir_optimization,
       .tool = Tool::opt,
       .output = "inlined.bc",
       .options = "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_{target} -mattr=+ptx{ptx} -nvvm-reflect-enable=false "
                  "-passes=default<O3>"},
      {.routes = {llvm},
       .name = backend_codegen,
       .tool = Tool::llc,
       .output = "module.ptx",
       .options = "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_{target} -mattr=+ptx{ptx}",
       .family_key = "llc",
       .family_options = "-O[0-3] -fp-contract=fast -fp-contract=on -fp-contract=off -denormal-fp-math-f32=ieee "
                         "-denormal-fp-math-f32=preserve-sign -nvptx-prec-divf32=[0-2] -nvptx-prec-sqrtf32=[01]"},
      {.routes = {nvvm},
       .name = backend_codegen,
       .tool = Tool::libnvvm,
       .library = libdevice_if_declared,
       .output = "module.ptx",
       .options = "-arch=compute_{target} {precision}",
       .family_key = "libnvvm",
       .family_options = libnvvm_options},
      {.routes = {llvm, nvvm, ptx}, .when = drops_debug, .name = ptx_debug_removal, .output = "nodebug.ptx"},
      {.routes = {llvm, nvvm, ptx},
       .when = has_kernels,
       .name = ptx_assembly,
       .tool = Tool::ptxas,
       .output = "module.cubin",
       .options = "-arch=sm_{arch}",
       .family_key = "ptxas",
       .family_options = ptxas_options},
      // Only a relocatable cubin keeps the device functions that no kernel calls.
      {.routes = {llvm, nvvm, ptx},
       .when = has_functions,
       .name = ptx_assembly,
       .tool = Tool::ptxas,
       .output = "functions.cubin",
       .options = "-arch=sm_{arch} -c",
       .family_key = "ptxas",
       .family_options = ptxas_options},
      // nvJitLink keeps kernels only.
      {.routes = {nvvm},
       .branch = Branch::link,
       .when = has_kernels,
       .name = lto_codegen,
       .tool = Tool::libnvvm,
       .library = libdevice_if_declared,
       .output = "module.ltoir",
       .options = "-arch=compute_{target} -gen-lto {precision}",
       .family_key = "libnvvm",
       .family_options = libnvvm_options},
      {.routes = {nvvm},
       .branch = Branch::link,
       .when = has_kernels,
       .name = device_link,
       .tool = Tool::libnvjitlink,
       .output = "linked.cubin",
       .options = "-arch=sm_{target} -lto -no-cache {precision}",
       .family_key = "nvjitlink",
       .family_options = "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01] -O[03]"},
      // This one is on no route: it reads libdevice itself.
      {.branch = Branch::declarations, .name = libdevice_signatures, .tool = Tool::llvm_dis, .output = "canonical.ll"},
  };
  return rules;
}

const StageRule* rule_for(StageName name, std::optional<Tool> tool) {
  for (const StageRule& rule : stage_rules()) {
    if (rule.name == name && rule.tool == tool) return &rule;
  }
  return nullptr;
}

std::string_view allowed_passes() {
  return "default O0 O1 O2 O3 Os Oz module cgscc function loop loop-mssa adce aggressive-instcombine always-inline "
         "correlated-propagation dce dse early-cse function-attrs globaldce globalopt gvn indvars infer-address-spaces "
         "inline instcombine instsimplify ipsccp jump-threading licm load-store-vectorizer loop-rotate loop-simplify "
         "loop-unroll mem2reg memcpyopt nary-reassociate reassociate sccp separate-const-offset-from-gep simplifycfg "
         "sink slp-vectorizer slsr sroa strip verify";
}

std::optional<std::string> forbidden_pass(std::string pipeline) {
  std::ranges::replace_if(pipeline, [](char c) { return std::string_view("<>()").contains(c); }, ',');
  for (const std::string_view pass : split(pipeline, ',')) {
    if (!pass.empty() && !std::ranges::contains(split(allowed_passes(), ' '), pass)) return std::string(pass);
  }
  return std::nullopt;
}

bool is_family_option(const StageRule& rule, const std::string& option) {
  return matches_any(rule.family_options, option);
}

bool is_stage_option(StageName name, std::optional<Tool> tool, const std::string& option) {
  return std::ranges::any_of(stage_rules(), [&](const StageRule& rule) {
    return rule.name == name && rule.tool == tool && (is_own_option(rule, option) || is_family_option(rule, option));
  });
}

bool is_stage_file(std::string_view name) {
  return name == "fixture.ll" || name == libdevice_file || name == reflect_file ||
         std::ranges::contains(stage_rules(), name, &StageRule::output);
}

}  // namespace evidence
