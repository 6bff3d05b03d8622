#include "report/reproducer.hpp"

#include <algorithm>

#include "pipeline/branch.hpp"
#include "project/output.hpp"

namespace evidence {
namespace {

constexpr std::string_view script_name = "remake.sh";
constexpr std::string_view sums_name = "SHA256SUMS";

std::string variable_of(Tool tool) { return upper(replace_all(name_of(tool), "-", "_")); }

std::string script_command(const Stage& stage) {
  if (stage.rule->name == StageName::ptx_debug_removal) {
    return fmt::format("sed -E '/^[[:space:]]*\\.target/s/[[:space:]]*,[[:space:]]*debug//' {} >{}\n",
                       stage.inputs.at(0).name, stage.output);
  }
  const Invocation invocation = stage.invocation();
  Strings words = command_line(invocation, "TOOL");
  const auto tool = std::ranges::find(words, "TOOL");
  const std::string host = tool == words.begin() ? "" : fmt::format("\"$EVIDENCE\" host {} ", name_of(invocation.tool));
  return fmt::format("{}\"${}\" {}\n", host, variable_of(invocation.tool), shell_words({tool + 1, words.end()}));
}

std::string script_for(Toolbox& toolbox, const Job& job, const Probe& probe, const std::vector<Stage>& stages) {
  std::set<Tool> tools;
  std::string commands;
  for (const Stage& stage : stages) {
    if (stage.rule->tool) tools.insert(*stage.rule->tool);
    if (std::ranges::contains(stage.inputs, libdevice_file, &StepInput::name) && tools.insert(Tool::libdevice).second) {
      commands += "cp \"$LIBDEVICE\" libdevice.bc\n";
    }
    commands += script_command(stage);
  }
  std::string script = fmt::format(
      "#!/bin/sh\n# {}/{} on {}, {} route. To try another tool, set its variable.\nset -eu\ncd \"$(dirname "
      "\"$0\")\"\n\n",
      job.family->name, probe.id, job.target.name(), name_of(job.route));
  for (const ExpectationSet& mark : probe.failure_marks(job.site(toolbox.pins()))) {
    script += fmt::format("# Known failure: {}\n", replace_all(printable(mark.known_failure), "\n", " "));
    if (!mark.releases().empty()) script += fmt::format("# Affected releases: {}\n", mark.releases());
  }
  const auto variable = [&](const std::string& name, const fs::path& path, const std::string& comment) {
    script += fmt::format("# {0}\n[ -n \"${{{1}:-}}\" ] || {1}={2}\n", replace_all(comment, "\n", " "), name,
                          shell_words({path.string()}));
  };
  for (const Tool tool : tools) {
    const Pin& pin = toolbox.pins().tools.at(tool);
    variable(
        variable_of(tool), toolbox.path(tool),
        fmt::format("{}{}{}, SHA-256 {}", name_of(tool), pin.version.empty() ? "" : " ", pin.version, pin.file.hex()));
  }
  if (std::ranges::any_of(tools, is_hosted))
    variable("EVIDENCE", this_program(), "`evidence host` passes its options and files to a library's API as they are");
  return script + '\n' + commands;
}

// The files of an earlier reproducer in this folder. Anything else there, or any edit since, is an Error.
Strings earlier_files(const fs::path& folder, const Pins& pins) {
  if (fs::exists(folder) && !fs::is_directory(folder)) throw Error(Exit::usage, "{} is not a folder", folder.string());
  const fs::path sums = folder / sums_name;
  const std::string listed = fs::is_regular_file(fs::symlink_status(sums)) ? read_text(sums, limits::toml_bytes) : "";
  Strings names;
  for (const fs::path& file : list_folder(folder)) {
    const std::string name = file.filename();
    const Digest digest = fs::is_regular_file(fs::symlink_status(file)) ? sha256_file(file) : Digest();
    const bool copied_by_script =
        name == libdevice_file && pins.tools.contains(Tool::libdevice) && pins.tools.at(Tool::libdevice).file == digest;
    const bool ours = listed.contains(script_name) && (file == sums || copied_by_script ||
                                                       listed.contains(fmt::format("{}  {}\n", digest.hex(), name)));
    if (!ours)
      throw Error(Exit::usage, "{} holds {}, which was edited or is not from `show --out`; name a new or empty folder",
                  folder.string(), name);
    names.push_back(name);
  }
  return names;
}

}  // namespace

Reproducer write_reproducer(Toolbox& toolbox, const Job& job, const Probe& probe, const fs::path& folder) {
  check_outside_sources(folder);
  const Strings earlier = earlier_files(folder, toolbox.pins());
  if (const auto reason = untestable(compilation_of(job, toolbox.pins()), toolbox.pins()))
    throw Error(Exit::unchecked, "{}", *reason);
  Job alone = narrowed(toolbox, job_on(completed(toolbox, job), job.target, job.ptx), {&probe});
  if (job.rendered()) alone.fixture = render_fixture({&probe}, job.dialect(toolbox.pins()), false);

  Reproducer written;
  std::vector<Stage> stages;
  std::map<std::string, Blob> files;
  if (alone.fixture.linked.empty()) files[fmt::format("fixture.{}", alone.fixture.type)] = alone.fixture.module;
  const Steps steps = steps_of(toolbox, alone);
  for (const Branch branch : branches_of(steps)) {
    const BranchRun run = run_branch(toolbox, alone, steps, branch);
    for (const Finding& finding : run.findings) written.failures.push_back(finding.message);
    for (const Stage& stage : run.stages) {
      stages.push_back(stage);
      for (const StepInput& input : stage.inputs) files.try_emplace(input.name, input.content.value());
      if (stage.result.succeeded()) {
        files[stage.output] = stage.result.output;
      } else {
        files["failure.log"] = Blob(files["failure.log"].bytes() + stage.result.log);
        written.failures.push_back(
            fmt::format("{} {}: {}", stage.rule->tool.value(), name_of(stage.result.outcome), stage.result.reason));
      }
    }
  }
  files.erase(std::string(libdevice_file));  // NVIDIA's, and not to be passed on
  files[std::string(script_name)] = Blob(script_for(toolbox, alone, probe, stages));
  std::string sums;
  for (const auto& [name, content] : files) sums += fmt::format("{}  {}\n", content.digest().hex(), name);
  files[std::string(sums_name)] = Blob(sums);
  // What an earlier report left would pass for this one's.
  for (const std::string& name : earlier) fs::remove(folder / name);
  for (const auto& [name, content] : files) {
    write_atomically(folder / name, content.bytes());
    written.files.push_back(name);
  }
  fs::permissions(folder / script_name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
  return written;
}

}  // namespace evidence
