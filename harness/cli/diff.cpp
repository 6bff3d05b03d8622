// evidence diff
#include "cli/command.hpp"
#include "diff/compiled.hpp"
#include "diff/recorded.hpp"
#include "diff/views.hpp"

namespace evidence {
namespace {

struct SideName {
  std::string kind;  // "toolchain", "arch" or "git"; empty for a file
  std::string value;
};

SideName side_named(const std::string& text) {
  for (const std::string kind : {"toolchain", "arch", "git"}) {
    if (!lower(text).starts_with(kind + ':')) continue;
    if (text.size() == kind.size() + 1) throw Error(Exit::usage, "'{}' names nothing after its colon", text);
    return {.kind = kind, .value = text.substr(kind.size() + 1)};
  }
  return {.value = text};
}

Sides file_sides(const Arguments& arguments, Toolshed& shed) {
  FileComparison request{.a = arguments.text("A"),
                         .b = arguments.text("B"),
                         .selection = arguments.selection(),
                         .listings = arguments.has("--full")};
  if (arguments.has("--family")) throw Error(Exit::usage, "files have no families to select");
  for (const std::string& pair : arguments.texts("--kernel")) {
    const std::vector<std::string_view> names = split(pair, '=');
    if (names.size() != 2 || !request.kernels.try_emplace(std::string(names[0]), names[1]).second)
      throw Error(Exit::usage, "--kernel takes NAME_IN_A=NAME_IN_B, once for each kernel, not '{}'", pair);
  }
  return compile_files(shed.open(pins_here(request.selection.toolchain)), request);
}

Sides project_sides(const SideName& a, const SideName& b, const Arguments& arguments, Toolshed& shed) {
  if (arguments.has("--kernel")) throw Error(Exit::usage, "--kernel pairs the kernels of two files");
  if (arguments.has("--" + a.kind))
    throw Error(Exit::usage, "the sides name the {} already; leave --{} out", a.kind, a.kind);
  const Project project(".");
  std::array selections = {arguments.selection(), arguments.selection()};
  if (a.kind == "git")
    return read_recorded(project, a.value, arguments.has("B") ? std::optional(b.value) : std::nullopt, selections[0],
                         shed.workers());
  for (const auto& [side, selection] : {std::pair(&a, &selections.front()), std::pair(&b, &selections.back())}) {
    if (a.kind == "arch") selection->targets = {Target::named(side->value)};
    if (a.kind == "toolchain") selection->toolchain = side->value;
  }
  return compile_project(project, shed, selections[0], selections[1], arguments.has("--full"));
}

Result run_diff(const Arguments& arguments, Toolshed& shed) {
  const SideName a = side_named(arguments.text("A"));
  const SideName b = arguments.has("B") ? side_named(arguments.text("B")) : SideName{.kind = a.kind};
  if (a.kind != b.kind)
    throw Error(
        Exit::usage,
        "compare two files, two toolchains, two targets or two git refs, not one of each; a ref is written git:REF");
  if (!arguments.has("B") && a.kind != "git" && a.kind != "toolchain")
    throw Error(Exit::usage, "give a second side to compare with, or a ref as git:REF");
  DiffStyle style{.a = a.value,
                  .b = b.value,
                  .noun = a.kind.empty() ? "kernel" : "probe",
                  .markdown = arguments.choice("--format", {"text", "md"}) == "md",
                  .full = arguments.has("--full")};
  if (!arguments.has("B")) style.b = a.kind == "git" ? "working tree" : Project(".").toolchains().front();
  if (a.kind.empty() && fs::path(a.value).filename() != fs::path(b.value).filename()) {
    style.a = fs::path(a.value).filename();
    style.b = fs::path(b.value).filename();
  }

  const Sides sides = a.kind.empty() ? file_sides(arguments, shed) : project_sides(a, b, arguments, shed);
  const Comparison comparison = compare(sides, a.kind == "git", style.full, shed.workers());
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

void add_diff(Commands& commands) {
  commands.push_back(
      {"diff", "Explain what differs between two files, toolchains, targets or git refs",
       "evidence diff before.ll after.ll --arch sm_80 --full\nevidence diff toolchain:cuda-12.9 toolchain:cuda-13.2\n"
       "evidence diff git:main --format md",
       selecting(
           {{"A", Parameter::Form::value, "", "A .ll, .bc, .ptx or .cubin file, toolchain:NAME, arch:TARGET or git:REF",
             true},
            {"B", Parameter::Form::value, "", "Of the same kind (default: the working tree, or the default toolchain)"},
            {"--kernel", Parameter::Form::words, "A=B", "Pair a kernel of A with one of B that has another name"},
            {"--full", Parameter::Form::flag, "", "Show every table, and the instructions that differ"},
            {"--format", Parameter::Form::value, "text|md", "md makes a pull-request comment"}}),
       run_diff});
}

}  // namespace evidence
