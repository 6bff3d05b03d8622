#include "report/reproducer.hpp"

#include <algorithm>
#include <cctype>

#include "pipeline/branch.hpp"

namespace evidence {
namespace {

constexpr std::string_view script_name = "remake.sh";

std::string variable_of(Tool tool) {
  std::string name = replace_all(name_of(tool), "-", "_");
  for (char& c : name) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return name;
}

std::string script_command(const Invocation& invocation) {
  Strings words = command_line(invocation, "TOOL");
  const auto tool = std::ranges::find(words, "TOOL");
  const std::string host = tool == words.begin() ? "" : fmt::format("\"$EVIDENCE\" host {} ", name_of(invocation.tool));
  return fmt::format("{}\"${}\" {}\n", host, variable_of(invocation.tool), shell_words({tool + 1, words.end()}));
}

std::string script_for(Toolbox& toolbox, const Job& job, const Probe& probe, const std::vector<Stage>& stages) {
  std::set<Tool> tools;
  std::string commands;
  for (const Stage& stage : stages) {
    tools.insert(stage.invocation.tool);
    if (std::ranges::contains(stage.invocation.inputs, "libdevice.bc", &NamedBlob::name) &&
        tools.insert(Tool::libdevice).second) {
      commands += "cp \"$LIBDEVICE\" libdevice.bc\n";
    }
    commands += script_command(stage.invocation);
  }
  std::string script = fmt::format(
      "#!/bin/sh\n# {}/{} on {}, {} route. To try another tool, set its variable.\nset -eu\ncd \"$(dirname "
      "\"$0\")\"\n\n",
      job.family->name, probe.id, job.target.name(), name_of(job.route));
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
  if (tools.contains(Tool::libnvvm))
    variable("EVIDENCE", this_program(), "`evidence host` passes its options and files to a library's API as they are");
  return script + '\n' + commands;
}

}  // namespace

Reproducer write_reproducer(Toolbox& toolbox, const Job& job, const Probe& probe, const fs::path& folder) {
  if (!list_folder(folder).empty() && !fs::exists(folder / script_name)) {
    throw Error(Exit::usage, "{} holds other files; name a new or empty folder", folder.string());
  }
  if (const auto reason = untestable(job, toolbox.pins())) throw Error(Exit::unchecked, "{}", *reason);
  Job alone = narrowed(toolbox, job, {&probe});
  if (job.rendered()) alone.fixture = render_fixture({&probe}, job.dialect(toolbox.pins()), false);

  Reproducer written;
  std::vector<Stage> stages;
  std::map<std::string, Blob> files = {{"fixture." + alone.fixture.extension, alone.fixture.module}};
  for (const Branch branch : branches_of(alone)) {
    const BranchRun run = run_branch(toolbox, alone, branch);
    for (const Finding& finding : run.findings) written.failures.push_back(finding.message);
    for (const Stage& stage : run.stages) {
      stages.push_back(stage);
      for (const NamedBlob& input : stage.invocation.inputs) files.try_emplace(input.name, input.content);
      if (stage.result.succeeded()) {
        files[stage.invocation.output] = stage.result.output;
      } else {
        files["failure.log"] = Blob(files["failure.log"].bytes() + stage.result.log);
        written.failures.push_back(fmt::format("{} {}: {}", name_of(stage.invocation.tool),
                                               name_of(stage.result.outcome), stage.result.reason));
      }
    }
  }
  files.erase("libdevice.bc");  // NVIDIA's, and not to be passed on
  files[std::string(script_name)] = Blob(script_for(toolbox, alone, probe, stages));
  // What an earlier report left would pass for this one's.
  for (const char* const old :
       {"fixture.ll", "fixture.bc", "fixture.ptx", "canonical.ll", "optimized.bc", "reflect.ll", "linked.bc",
        "inlined.bc", "module.ptx", "module.cubin", "module.ltoir", "functions.cubin", "linked.cubin", "failure.log"}) {
    fs::remove(folder / old);
  }
  for (const auto& [name, content] : files) {
    write_atomically(folder / name, content.bytes());
    written.files.push_back(name);
  }
  fs::permissions(folder / script_name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
  return written;
}

}  // namespace evidence
