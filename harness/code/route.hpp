// The routes from a module to machine code: one table of their stages, tools and options.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/text.hpp"
#include "code/tool.hpp"

namespace evidence {

// `ptx` is the way of a fixture that is PTX already: ptxas alone.
enum class Route : std::uint8_t { llvm, nvvm, ptx };
constexpr auto names_in(Route /*unused*/) { return name_list("llvm", "nvvm", "ptx"); }

// The last three run no compiler, and are only ever lines of a ledger.
enum class StageName : std::uint8_t {
  declaration_canonicalization,
  ir_optimization,
  libdevice_link,
  backend_codegen,
  ptx_debug_removal,
  ptx_assembly,
  object_link,
  lto_codegen,
  device_link,
  libdevice_signatures,
  check,
  runtime,
  retirement
};
constexpr auto names_in(StageName /*unused*/) {
  return name_list("declaration_canonicalization", "ir_optimization", "libdevice_link", "backend_codegen",
                   "ptx_debug_removal", "ptx_assembly", "object_link", "lto_codegen", "device_link",
                   "libdevice_signatures", "check", "runtime", "retirement");
}

// Whether the stage makes a cubin, and is left out by --skip-terminal.
constexpr bool is_terminal(StageName name) {
  return name == StageName::ptx_assembly || name == StageName::object_link || name == StageName::device_link;
}

constexpr bool is_link(StageName name) { return name == StageName::object_link || name == StageName::device_link; }

// Runs of stages that do not depend on one another. Each starts from the fixture.
enum class Branch : std::uint8_t {
  declarations,  // to canonical IR; the same on every target
  assembly,      // to PTX, and through ptxas
  link           // to LTOIR, and through nvJitLink
};
constexpr auto names_in(Branch /*unused*/) { return name_list("declarations", "assembly", "link"); }

constexpr std::string_view libdevice_file = "libdevice.bc";
constexpr std::string_view reflect_file = "reflect.ll";

// A stage takes what the stage before it in its branch made, unless that was a cubin. It runs once for each of a
// family's modules, but for a link, which takes what the stage before it made of them all.
struct StageRule {
  enum class When : std::uint8_t {
    always,
    text_fixture,
    has_pipeline,
    calls_libdevice,
    drops_debug,
    whole_program,  // it has kernels, and needs no other module
    relocatable,    // it has device functions that no kernel calls, or is one of several modules, or needs another
    several_modules,
    lto
  };
  enum class Library : std::uint8_t { none, libdevice_if_declared, libdevice_and_reflect };

  std::vector<Route> routes;
  Branch branch = Branch::assembly;
  When when = When::always;
  StageName name = StageName::check;
  std::optional<Tool> tool;  // none for a step that this program takes itself
  Library library = Library::none;
  std::string_view output;
  // What we give the tool. {target}, {arch}, {ptx}, {passes} and {precision} are filled in.
  std::string_view options;
  std::string_view family_key;      // in a family's [options]
  std::string_view family_options;  // globs of what a family may add, where # is a number
};

// In the order in which they run and are recorded.
std::span<const StageRule> stage_rules();
// The first rule of this stage and tool; null if no route has such a stage.
const StageRule* rule_for(StageName name, std::optional<Tool> tool);

// Where a family has several modules, the files of each start with its number: "002.module.ptx".
std::string file_of_module(std::string_view file, std::size_t module);
std::size_t module_of_file(std::string_view file);

// The first pass of an `opt` pipeline that is not on the allow-list. Other passes touch files, or start a viewer.
std::optional<std::string> forbidden_pass(std::string pipeline);
std::string_view allowed_passes();

bool is_family_option(const StageRule& rule, const std::string& option);
// Whether this program could have given that option, or a file of that name, to this stage.
bool is_stage_option(StageName name, std::optional<Tool> tool, const std::string& option);
bool is_stage_file(std::string_view name);

}  // namespace evidence
