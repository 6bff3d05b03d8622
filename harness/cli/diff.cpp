// evidence diff
#include "cli/command.hpp"
#include "diff/compiled.hpp"
#include "diff/recorded.hpp"
#include "diff/views.hpp"

namespace evidence {
namespace {

struct DiffOptions {
  Filters filters;
  std::string a;
  std::string b;
  Strings kernel;
  bool full = false;
  std::string format = "text";
};

enum class SideKind : std::uint8_t { file, toolchain, arch, git };
constexpr auto names_in(SideKind /*unused*/) { return name_list("file", "toolchain", "arch", "git"); }

enum class DiffFormat : std::uint8_t { text, md };
constexpr auto names_in(DiffFormat /*unused*/) { return name_list("text", "md"); }

struct SideName {
  SideKind kind = SideKind::file;
  std::string value;
};

SideName side_named(const std::string& text) {
  for (const SideKind kind : {SideKind::toolchain, SideKind::arch, SideKind::git}) {
    const std::string prefix = name_of(kind) + ':';
    if (!lower(text).starts_with(prefix)) continue;
    if (text.size() == prefix.size()) throw Error(Exit::usage, "'{}' names nothing after its colon", text);
    return {.kind = kind, .value = text.substr(prefix.size())};
  }
  return {.value = text};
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
  return compile_files(context.machine.open(pins_here(request.selection.toolchain)), request);
}

Sides project_sides(const SideName& a, const SideName& b, const DiffOptions& options, const Context& context) {
  if (!options.kernel.empty()) throw Error(Exit::usage, "--kernel pairs the kernels of two files");
  if ((a.kind == SideKind::arch && !options.filters.targets.empty()) ||
      (a.kind == SideKind::toolchain && !context.globals.toolchain.empty()))
    throw Error(Exit::usage, "the sides name the {} already; leave --{} out", name_of(a.kind), name_of(a.kind));
  const Project project(".");
  std::array selections = {options.filters.selection(context), options.filters.selection(context)};
  if (a.kind == SideKind::git)
    return read_recorded(project, a.value, !options.b.empty() ? std::optional(b.value) : std::nullopt, selections[0],
                         context.machine.workers());
  for (const auto& [side, selection] : {std::pair(&a, &selections.front()), std::pair(&b, &selections.back())}) {
    if (a.kind == SideKind::arch) selection->targets = {Target::named(side->value)};
    if (a.kind == SideKind::toolchain) selection->toolchain = side->value;
  }
  return compile_project(project, context.machine, selections[0], selections[1], options.full);
}

Result run_diff(const DiffOptions& options, const Context& context) {
  const SideName a = side_named(options.a);
  const SideName b = !options.b.empty() ? side_named(options.b) : SideName{.kind = a.kind};
  if (a.kind != b.kind)
    throw Error(
        Exit::usage,
        "compare two files, two toolchains, two targets or two git refs, not one of each; a ref is written git:REF");
  if (options.b.empty() && a.kind != SideKind::git && a.kind != SideKind::toolchain)
    throw Error(Exit::usage, "give a second side to compare with, or a ref as git:REF");
  DiffStyle style{.a = a.value,
                  .b = b.value,
                  .noun = a.kind == SideKind::file ? "kernel" : "probe",
                  .markdown = choice<DiffFormat>("--format", options.format) == DiffFormat::md,
                  .compiled = a.kind != SideKind::git,
                  .full = options.full};
  if (options.b.empty()) style.b = a.kind == SideKind::git ? "working tree" : Project(".").toolchains().front();
  if (a.kind == SideKind::file && fs::path(a.value).filename() != fs::path(b.value).filename()) {
    style.a = fs::path(a.value).filename();
    style.b = fs::path(b.value).filename();
  }

  const Sides sides = a.kind == SideKind::file ? file_sides(options, context) : project_sides(a, b, options, context);
  const Comparison comparison = compare(sides, a.kind == SideKind::git, style.full, context.machine.workers());
  Result result{.exit = comparison.differs() ? Exit::refuted : Exit::ok,
                .text = diff_text(comparison, style),
                .summary = style.markdown ? "" : diff_summary(comparison, style),
                .json = to_json(comparison),
                .document = style.markdown};
  result.json["summary"] = diff_summary(comparison, style);
  result.report(comparison.findings);
  return result;
}

}  // namespace

void add_diff(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "diff",
                .summary = "Explain what differs between two files, toolchains, targets or git refs",
                .example = "evidence diff before.ll after.ll --arch sm_80 --full\nevidence diff toolchain:cuda-12.9 "
                           "toolchain:cuda-13.2\n"
                           "evidence diff git:main --format md"},
               run_diff);
  parameters.value("A", "", options.a, "A .ll, .llir, .bc, .ptx or .cubin file, toolchain:NAME, arch:TARGET or git:REF")
      .required();
  parameters.value("B", "", options.b, "Of the same kind (default: the working tree, or the default toolchain)")
      .filters(options.filters)
      .words("--kernel", "A=B", options.kernel, "Pair a kernel of A with one of B that has another name")
      .flag("--full", options.full, "Show every table, and the instructions that differ")
      .value("--format", "text|md", options.format, "md makes a pull-request comment");
}

}  // namespace evidence
