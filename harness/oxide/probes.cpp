#include "oxide/probes.hpp"

#include <algorithm>

#include "code/cubin.hpp"
#include "code/ir.hpp"
#include "code/reach.hpp"
#include "pipeline/stages.hpp"

namespace evidence {
namespace {

// The output of the last stage. A refusal is an Error with `exit`.
Blob output_of(Toolbox& toolbox, const Compilation& compilation, Exit exit) {
  const Stages stages = assemble(toolbox, compilation);
  const Stage& last = stages.back();
  if (!last.result.succeeded())
    throw Error(last.result.exit_or_unchecked(exit), "{}", last.failure(last.result.reason));
  return last.result.output;
}

Blob assembled(Toolbox& toolbox, const Blob& ptx, Target target) {
  return output_of(toolbox,
                   {.fixture = {.type = FileType::ptx, .module = ptx},
                    .route = Route::ptx,
                    .target = target,
                    .options = {.relocatable = false}},
                   Exit::unchecked);
}

// As the expected instructions are compared: without spaces, and with llc 22's order of two modifiers put right.
std::string regular_spelling(std::string_view text) {
  return replace_all(replace_all(text, " ", ""), ".sat.ftz", ".ftz.sat");
}

// An exact operand may be a whole one, or a part of a list or an address.
bool has_operand(const Instruction& instruction, const std::string& exact) {
  for (const std::string& operand : instruction.operands) {
    std::string parts = regular_spelling(operand);
    if (parts == regular_spelling(exact)) return true;
    std::ranges::replace_if(parts, [](char c) { return std::string_view("{}[]()").contains(c); }, ',');
    if (std::ranges::contains(split(parts, ','), exact)) return true;
  }
  return false;
}

OxideBuild compile_input(Toolbox& toolbox, const OxideInput& input) {
  if (!input.source) throw Error(Exit::unchecked, "its input is not here");
  if (!input.target) throw Error(Exit::unchecked, "it names no target");
  OxideBuild build{.by_llc = !input.for_libnvvm || !read_ir(*input.source).nvvm_version};
  Compilation to_ptx{.fixture = {.module = Blob(plain_text(*input.source))},
                     .route = build.by_llc ? Route::llvm : Route::nvvm,
                     .target = *input.target,
                     .options = {.ptx_debug = PtxDebug::keep, .relocatable = false},
                     .kernels = false};
  // A libNVVM record gives the version that libNVVM emitted, which llc need not know.
  if (!input.for_libnvvm) to_ptx.ptx = input.ptx;
  // What a newer compiler took, ours may just not know yet.
  const Exit refusal =
      input.for_libnvvm || input.llvm_release > toolbox.pins().llvm_release() ? Exit::unchecked : Exit::refuted;
  build.ptx = output_of(toolbox, to_ptx, refusal);
  for (const std::string& name : read_ptx(build.ptx.bytes()).externals()) {
    if (name.starts_with("llvm")) throw Error(refusal, "our llc does not know the intrinsic {}", name);
  }
  const Blob cubin = assembled(toolbox, build.ptx, input.terminal.value_or(*input.target));
  build.cubin = cubin.digest();
  build.holds_code = !read_cubin(cubin.bytes()).functions.empty();
  return build;
}

}  // namespace

bool OxideBuild::has_instruction(const Strings& instruction, bool in_kernel) const {
  const PtxModule module = read_ptx(ptx.bytes());
  std::set<std::string> names;
  for (const auto& [name, symbol] : module.symbols) {
    if (symbol.is_kernel() || !in_kernel) names.merge(reached_from(module.symbols, name));
  }
  const auto is_expected = [&](const Instruction& found) {
    return regular_spelling(found.opcode) == regular_spelling(instruction.front()) &&
           std::all_of(instruction.begin() + 1, instruction.end(),
                       [&](const std::string& exact) { return has_operand(found, exact); });
  };
  return std::ranges::any_of(names, [&](const std::string& name) {
    return std::ranges::any_of(module.symbols.at(name).instructions, is_expected);
  });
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
      return assembled(toolbox_, Blob(header), target);
    } catch (const Error&) {
      return std::nullopt;
    }
  });
}

}  // namespace evidence
