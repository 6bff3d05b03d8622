#include "code/route.hpp"

#include "base/error.hpp"

namespace evidence {
namespace {

constexpr std::string_view precision_options = "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01]";
constexpr std::string_view libnvvm_options =
    "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01] -opt=[03] -g -generate-line-info -jump-table-density=#";
constexpr std::string_view nvjitlink_options =
    "-fma=[01] -ftz=[01] -prec-div=[01] -prec-sqrt=[01] -O[03] -g -lineinfo -maxrregcount=# -jump-table-density=#";
constexpr std::string_view llc_options =
    "-O[0-3] -O=[0-3] -fp-contract=fast -fp-contract=on -fp-contract=off -denormal-fp-math=ieee "
    "-denormal-fp-math=preserve-sign -denormal-fp-math-f32=ieee -denormal-fp-math-f32=preserve-sign "
    "-enable-no-infs-fp-math -enable-no-nans-fp-math -enable-no-signed-zeros-fp-math -enable-unsafe-fp-math "
    "-nvptx-prec-divf32=[0-3] -nvptx-prec-sqrtf32=[01] -nvptx-short-ptr -nvptx-fma-level=[0-2] -nvptx-sched4reg "
    "-nvptx-approx-log2f32 -nvptx-no-f16-math -nvptx-no-f32x2 -nvptx-mad-wide-opt -nvptx-force-min-byval-param-align "
    "-disable-nvptx-load-store-vectorizer -disable-lsr";
constexpr std::string_view ptxas_options =
    "-O[0-3] -opt-level=[0-3] -fmad=true -fmad=false -g -device-debug -lineinfo -generate-line-info "
    "-suppress-debug-info -m64 -maxrregcount=# -maxntid=# -minnctapersm=# -register-usage-level=# -regUsageLevel=# "
    "-allow-expensive-optimizations=true -allow-expensive-optimizations=false -dlcm=c[agsv] -def-load-cache=c[agsv] "
    "-dscm=c[gs] -dscm=w[bt] -def-store-cache=c[gs] -def-store-cache=w[bt] -disable-optimizer-constants "
    "-dont-merge-basicblocks -return-at-end -warn-spills -warn-on-spills -warn-lmem-usage -warn-on-local-memory-usage "
    "-warn-double-usage -warn-on-double-precision-use -Werror -warning-as-error";

bool matches_any(std::string_view globs, const std::string& option) {
  const auto matches = [&](std::string_view glob) {
    if (!glob.ends_with('#')) return glob_matches(std::string(glob), option);
    glob.remove_suffix(1);
    return option.starts_with(glob) && parse_count(option.substr(glob.size())).has_value();
  };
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
       .family_options = llc_options},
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
       .when = whole_program,
       .name = ptx_assembly,
       .tool = Tool::ptxas,
       .output = "module.cubin",
       .options = "-arch=sm_{arch}",
       .family_key = "ptxas",
       .family_options = ptxas_options},
      // Only a relocatable cubin keeps the device functions that no kernel calls.
      {.routes = {llvm, nvvm, ptx},
       .when = relocatable,
       .name = ptx_assembly,
       .tool = Tool::ptxas,
       .output = "functions.cubin",
       .options = "-arch=sm_{arch} -c",
       .family_key = "ptxas",
       .family_options = ptxas_options},
      {.routes = {llvm, nvvm, ptx},
       .when = several_modules,
       .name = object_link,
       .tool = Tool::libnvjitlink,
       .output = "program.cubin",
       .options = "-arch=sm_{arch} -no-cache"},
      // nvJitLink keeps kernels only.
      {.routes = {nvvm},
       .branch = Branch::link,
       .when = lto,
       .name = lto_codegen,
       .tool = Tool::libnvvm,
       .library = libdevice_if_declared,
       .output = "module.ltoir",
       .options = "-arch=compute_{target} -gen-lto {precision}",
       .family_key = "libnvvm",
       .family_options = libnvvm_options},
      {.routes = {nvvm},
       .branch = Branch::link,
       .when = lto,
       .name = device_link,
       .tool = Tool::libnvjitlink,
       .output = "linked.cubin",
       .options = "-arch=sm_{target} -lto -no-cache {precision}",
       .family_key = "nvjitlink",
       .family_options = nvjitlink_options},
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
  // llc and ptxas take two dashes as well as one.
  const bool long_form = option.starts_with("--") && (rule.tool == Tool::llc || rule.tool == Tool::ptxas);
  return matches_any(rule.family_options, option.substr(long_form ? 1 : 0));
}

bool is_stage_option(StageName name, std::optional<Tool> tool, const std::string& option) {
  return std::ranges::any_of(stage_rules(), [&](const StageRule& rule) {
    return rule.name == name && rule.tool == tool && (is_own_option(rule, option) || is_family_option(rule, option));
  });
}

std::string file_of_module(std::string_view file, std::size_t module) {
  return fmt::format("{:03}.{}", module + 1, file);
}

std::size_t module_of_file(std::string_view file) {
  return static_cast<std::size_t>(std::max<std::int64_t>(1, parse_count(file.substr(0, 3)).value_or(1))) - 1;
}

bool is_stage_file(std::string_view name) {
  if (name.starts_with(file_of_module("", module_of_file(name)))) name.remove_prefix(4);
  return name == "fixture.ll" || name == libdevice_file || name == reflect_file ||
         std::ranges::contains(stage_rules(), name, &StageRule::output);
}

}  // namespace evidence
