// evidence diff
#include <unistd.h>

#include "cli/ci_views.hpp"
#include "cli/command.hpp"
#include "diff/compiled.hpp"
#include "diff/files.hpp"
#include "diff/recorded.hpp"
#include "diff/views.hpp"
#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

struct DiffOptions {
  Filters filters;
  std::string a;
  std::string b;
  Strings arguments;
  Strings b_arguments;
  Strings kernel;
  bool full = false;
  std::string format = "text";
  std::string fail_on = "bytes";
  std::string junit;
};

enum class SideKind : std::uint8_t { file, toolchain, llc, ptxas, arch, git };
constexpr auto names_in(SideKind /*unused*/) { return name_list("file", "toolchain", "llc", "ptxas", "arch", "git"); }

struct SideName {
  SideKind kind = SideKind::file;
  std::string value;
  Strings arguments;  // of a tool

  [[nodiscard]] bool is_tool() const { return kind == SideKind::llc || kind == SideKind::ptxas; }
  [[nodiscard]] bool has_compilers() const { return is_tool() || kind == SideKind::toolchain; }
  [[nodiscard]] std::string title() const {
    return is_tool() ? std::string(trim(fmt::format("{}:{} {}", name_of(kind), value, shell_words(arguments)))) : value;
  }
};

SideName side_named(const std::string& text) {
  for (const SideKind kind : every<SideKind>() | std::views::drop(1)) {
    const std::string prefix = name_of(kind) + ':';
    if (!lower(text).starts_with(prefix)) continue;
    if (text.size() == prefix.size()) throw Error(Exit::usage, "'{}' names nothing after its colon", text);
    return {.kind = kind, .value = text.substr(prefix.size())};
  }
  return {.value = text};
}

// A tool that stands alone is the new side, and the pinned toolchain the old one.
std::pair<SideName, SideName> sides_named(DiffOptions options, const Context& context) {
  SideName a = side_named(options.a);
  if (a.is_tool() && options.b.starts_with('-'))
    options.arguments.insert(options.arguments.begin(), std::exchange(options.b, ""));
  SideName b = options.b.empty() ? SideName{.kind = a.kind} : side_named(options.b);
  if (options.b.empty() && a.has_compilers()) {
    b = {.kind = SideKind::toolchain, .value = Project(".").pins(a.is_tool() ? context.globals.toolchain : "").name};
    if (a.is_tool()) std::swap(a, b);
  } else if (options.b.empty() && a.kind != SideKind::git) {
    throw Error(Exit::usage, "give a second side to compare with, or a ref as git:REF");
  }
  if (a.kind != b.kind && !(a.has_compilers() && b.has_compilers()))
    throw Error(
        Exit::usage,
        "compare two files, two toolchains, two targets or two git refs, not one of each; a ref is written git:REF");
  if (!options.arguments.empty() && !a.is_tool() && !b.is_tool())
    throw Error(Exit::usage, "unexpected argument '{}': only llc:PATH and ptxas:PATH take any", options.arguments[0]);
  if (!options.b_arguments.empty() && !b.is_tool())
    throw Error(Exit::usage, "--b-arg needs llc:PATH or ptxas:PATH as B");
  a.arguments = b.arguments = options.arguments;
  b.arguments.insert(b.arguments.end(), options.b_arguments.begin(), options.b_arguments.end());
  return {a, b};
}

Sides file_sides(const DiffOptions& options, const Context& context) {
  FileComparison request{
      .a = options.a, .b = options.b, .selection = options.filters.selection(context), .listings = options.full};
  if (!options.filters.families.empty()) throw Error(Exit::usage, "files have no families to select");
  for (const std::string& pair : options.kernel) {
    const std::vector<std::string_view> names = split(pair, '=');
    if (names.size() != 2 || !request.kernels.try_emplace(std::string(names[0]), names[1]).second)
      throw Error(Exit::usage, "--kernel takes NAME_IN_A=NAME_IN_B, once for each kernel, not '{}'", pair);
  }
  return compare_files(context.machine.open(pins_here(request.selection.toolchain)), request);
}

// `base` gives a tool of the user's its fellows.
Toolbox& toolbox_of(const SideName& side, const Project& project, const std::string& base, Machine& machine) {
  if (!side.is_tool()) return machine.open(project.pins(side.kind == SideKind::toolchain ? side.value : base));
  const Tool tool = side.kind == SideKind::llc ? Tool::llc : Tool::ptxas;
  ToolPaths paths = {{tool, fs::absolute(side.value)}};
  if (fs::is_directory(side.value)) {
    paths = tool == Tool::llc ? find_llvm_tools(side.value) : find_cuda_tools(side.value);
    std::erase_if(paths, [&](const auto& found) { return found.first != tool; });
  }
  if (paths.empty() || ::access(paths.at(tool).c_str(), X_OK) != 0)
    throw Error(Exit::usage, "'{}' is no program, and no folder that holds {}", side.value, tool);
  Toolbox& toolbox = machine.open(with_unpinned(project.pins(base), paths, machine.workers()),
                                  {.paths = paths, .arguments = side.arguments});
  require_working(toolbox, tool);
  return toolbox;
}

Sides project_sides(const SideName& a, const SideName& b, const DiffOptions& options, const Context& context) {
  if (!options.kernel.empty()) throw Error(Exit::usage, "--kernel pairs the kernels of two files");
  const bool has_tool = a.is_tool() || b.is_tool();
  if ((a.kind == SideKind::arch && !options.filters.targets.empty()) ||
      (a.kind == SideKind::toolchain && !has_tool && !context.globals.toolchain.empty()))
    throw Error(Exit::usage, "the sides name the {} already; leave --{} out", name_of(a.kind), name_of(a.kind));
  const Project project(".");
  Selection selection = options.filters.selection(context);
  if (a.kind == SideKind::git)
    return read_recorded(project, a.value, !options.b.empty() ? std::optional(b.value) : std::nullopt, selection,
                         context.machine.workers());
  for (const SideName* const side : {&a, &b}) {
    if (side->kind == SideKind::toolchain && selection.toolchain.empty()) selection.toolchain = side->value;
  }
  if (has_tool && a.kind != SideKind::ptxas && b.kind != SideKind::ptxas) {
    if (!selection.has(Route::llvm)) throw Error(Exit::usage, "llc runs on the llvm route only");
    selection.routes = {Route::llvm};
  }
  const auto side_of = [&](const SideName& name) {
    ProjectSide side{.toolbox = toolbox_of(name, project, selection.toolchain, context.machine),
                     .selection = selection};
    if (name.kind == SideKind::arch) side.selection.targets = {Target::named(name.value)};
    return side;
  };
  return compile_project(project, side_of(a), side_of(b), options.full);
}

// One case for each kernel that fails, and one for the comparison as a whole.
CiReport ci_report_of(const Comparison& comparison, const DiffStyle& style, FailOn fail_on) {
  CiReport ci{.command = "diff"};
  for (auto& [name, findings] : failing_kernels(comparison, fail_on))
    ci.cases.push_back({.title = name, .status = "changed", .findings = std::move(findings)});
  CiCase& whole = ci.cases.emplace_back(
      CiCase{.title = fmt::format("{} to {}", style.a, style.b), .status = "changed", .findings = comparison.findings});
  if (!comparison.fails(fail_on)) return ci;
  for (const Strings* const lines : {&comparison.lost, &comparison.breaking}) {
    for (const std::string& line : *lines)
      whole.findings.push_back({.message = lines == &comparison.lost ? "lost on " + line : line});
  }
  whole.findings.push_back({.message = diff_summary(comparison, style)});
  return ci;
}

Result run_diff(const DiffOptions& options, const Context& context) {
  check_junit_path(options.junit);
  const auto fail_on = choice<FailOn>("--fail-on", options.fail_on);
  const auto [a, b] = sides_named(options, context);
  DiffStyle style{.a = a.title(),
                  .b = b.value.empty() ? "working tree" : b.title(),
                  .noun = a.kind == SideKind::file ? "kernel" : "probe",
                  .markdown = choice<TextFormat>("--format", options.format) == TextFormat::md,
                  .compiled = a.kind != SideKind::git,
                  .full = options.full};
  const std::array names = {fs::path(a.value).filename(), fs::path(b.value).filename()};
  if (a.kind == SideKind::file && names[0] != names[1] && !names[0].empty() && !names[1].empty()) {
    style.a = names[0];
    style.b = names[1];
  }

  const Sides sides = a.kind == SideKind::file ? file_sides(options, context) : project_sides(a, b, options, context);
  const Comparison comparison = compare(sides, a.kind == SideKind::git, style.full, context.machine.workers());
  Result result{.exit = comparison.fails(fail_on) ? Exit::refuted : Exit::ok,
                .text = diff_text(comparison, style),
                .summary = style.markdown ? "" : diff_summary(comparison, style),
                .json = context.globals.json ? to_json(comparison) : Json::object(),
                .document = style.markdown};
  result.json["summary"] = diff_summary(comparison, style);
  result.report(comparison.findings);
  if (!options.junit.empty()) write_junit(ci_report_of(comparison, style, fail_on), options.junit);
  return result;
}

}  // namespace

void add_diff(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "diff",
                .summary = "Explain what differs between two files, builds, compilers, targets or git refs",
                .example = "evidence diff before.ll after.ll --arch sm_80 --full\n"
                           "evidence diff old/libgemm.so new/libgemm.so --fail-on regression\n"
                           "evidence diff toolchain:cuda-12.9 toolchain:cuda-13.2\n"
                           "evidence diff llc:build/bin/llc --family atomic -- -nvptx-sched4reg\n"
                           "evidence diff git:main --format md"},
               run_diff);
  parameters
      .value("A", "", options.a,
             "A module, binary or folder, toolchain:NAME, llc:PATH, ptxas:PATH, arch:TARGET or git:REF")
      .required();
  parameters.value("B", "", options.b, "Of the same kind (default: the working tree, or the default toolchain)")
      .words("ARG", "", options.arguments, "After --: more arguments for each llc:PATH and ptxas:PATH")
      .filters(options.filters)
      .words("--b-arg", "ARG", options.b_arguments, "One more argument for B's tool alone, as --b-arg=-O1")
      .words("--kernel", "A=B", options.kernel, "Pair a kernel of A with one of B that has another name")
      .value("--fail-on", "bytes|code|regression", options.fail_on, "What makes exit 1 (default: bytes)")
      .flag("--full", options.full, "Show every table, and the instructions that differ")
      .value("--format", "text|md", options.format, "md makes a pull-request comment")
      .value("--junit", "FILE", options.junit, "Also write the result as JUnit XML");
}

}  // namespace evidence
