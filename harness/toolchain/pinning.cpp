#include "toolchain/pinning.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "code/ir.hpp"
#include "code/ptx.hpp"

namespace evidence {
namespace {

// The tools that are being pinned.
struct Interview {
  const ToolPaths& paths;
  const Workers& workers;
  std::set<Target> among;  // the targets to ask about; all if there is none

  [[nodiscard]] std::vector<Target> asked_of(std::set<Target> targets) const {
    std::erase_if(targets, [&](Target target) { return !among.empty() && !among.contains(target); });
    return {targets.begin(), targets.end()};
  }

  [[nodiscard]] ToolResult run(const Invocation& invocation) const {
    return invoke(invocation, paths.at(invocation.tool), workers.tool_time);
  }

  // All that it prints, which must come with success.
  [[nodiscard]] std::string ask(const Invocation& invocation) const {
    const ToolResult result = run(invocation);
    if (!result.succeeded()) {
      throw Error(Exit::unchecked, "cannot use {}: asked `{}`, it {}: {}", paths.at(invocation.tool).string(),
                  shell_words(invocation.options), name_of(result.outcome), result.reason);
    }
    return result.output.bytes() + result.log;
  }
};

// The words that start with `prefix` and parse as a Value.
template <typename Value>
std::set<Value> words_of(std::string text, std::string_view prefix) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
  std::set<Value> values;
  for (const std::string_view word : split(text, ' ')) {
    if (const auto value = word.starts_with(prefix) ? Value::parse(word) : std::nullopt) values.insert(*value);
  }
  return values;
}

std::string version_of(Tool tool, const Interview& tools) {
  if (tool == Tool::libdevice || tool == Tool::libnvvm || tool == Tool::libnvjitlink)
    return "";  // they do not name their toolkit
  const std::string text = tools.ask({.tool = tool, .options = {"--version"}});
  const std::string_view marker = is_llvm_tool(tool) ? "LLVM version " : ", V";
  const std::size_t at = text.find(marker);
  if (at == std::string::npos) return "";
  return text.substr(at + marker.size(), text.find_first_of(" \n", at + marker.size()) - at - marker.size());
}

NamedBlob empty_module(bool long_layout = false) {
  return {.name = "empty.ll",
          .content = Blob(nvptx_target_lines(long_layout) + "!nvvmir.version = !{!0}\n!0 = !{i32 2, i32 0}\n")};
}

Invocation empty_assembly(Target target, PtxVersion version, Target arch) {
  return {.tool = Tool::ptxas,
          .options = {"-arch=" + arch.name()},
          .inputs = {{.name = "empty.ptx", .content = Blob(ptx_header(target, version))}},
          .output = "empty.cubin"};
}

// Whether llc writes exactly this header, and ptxas, where it can take the target, reads it.
bool header_works(Target target, PtxVersion version, const Abilities& abilities, const Interview& tools) {
  const ToolResult ptx = tools.run({.tool = Tool::llc,
                                    .options = {"-mcpu=" + target.name(), "-mattr=" + version.feature()},
                                    .inputs = {empty_module()},
                                    .output = "empty.ptx"});
  if (!ptx.succeeded() || read_ptx(ptx.output.bytes()).version != version) return false;
  const auto arch = abilities.assembly_target(target);
  return !arch || tools
                      .run({.tool = Tool::ptxas,
                            .options = {"-arch=" + arch->name()},
                            .inputs = {{.name = "empty.ptx", .content = ptx.output}},
                            .output = "empty.cubin"})
                      .succeeded();
}

void measure_llc(Abilities& abilities, const Interview& tools) {
  const std::string help = tools.ask({.tool = Tool::llc, .options = {"-march=nvptx64", "-mcpu=help"}});
  const std::set<Target> listed = words_of<Target>(help, "sm_");
  if (listed.empty())
    throw Error(Exit::usage, "{} was built without the NVPTX back end", tools.paths.at(Tool::llc).string());
  abilities.ptx = words_of<PtxVersion>(help, "ptx");
  const auto common = std::ranges::find_if(listed, [&](Target target) { return abilities.ptxas.contains(target); });
  while (common != listed.end() && abilities.ptx.size() > 1 &&
         !header_works(*common, *abilities.ptx.rbegin(), abilities, tools)) {
    abilities.ptx.erase(std::prev(abilities.ptx.end()));
  }

  const std::vector<Target> targets = tools.asked_of(listed);
  const std::vector<PtxVersion> versions(abilities.ptx.begin(), abilities.ptx.end());
  std::vector<std::optional<PtxVersion>> lowest(targets.size());
  tools.workers.for_each("asking llc", targets.size(), [&](std::size_t i) {
    const auto first = std::ranges::partition_point(
        versions, [&](PtxVersion version) { return !header_works(targets[i], version, abilities, tools); });
    if (first != versions.end()) lowest[i] = *first;
  });
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (const auto version = lowest[i]) abilities.llc[targets[i]] = *version;
  }
}

// libNVVM lists nothing, so it is tried on every target that another tool knows.
void measure_libnvvm(Abilities& abilities, const Interview& tools) {
  const std::vector<Target> targets = tools.asked_of(abilities.targets());
  const bool long_layout =
      tools.paths.contains(Tool::ptxas) && needs_long_layout(parse_release(version_of(Tool::ptxas, tools)));
  std::mutex mutex;
  tools.workers.for_each("asking libNVVM", targets.size(), [&](std::size_t i) {
    const ToolResult ptx = tools.run({.tool = Tool::libnvvm,
                                      .options = {"-arch=compute_" + targets[i].short_name()},
                                      .inputs = {empty_module(long_layout)},
                                      .output = "empty.ptx"});
    const std::scoped_lock lock(mutex);
    if (ptx.succeeded() && read_ptx(ptx.output.bytes()).target == targets[i]) abilities.libnvvm.insert(targets[i]);
  });
}

}  // namespace

Pins pin_tools(const std::string& name, const ToolPaths& paths, Machine& machine) {
  const Interview tools{.paths = paths, .workers = machine.workers()};
  Pins pins{.name = name};
  for (const auto& [tool, path] : paths) {
    pins.tools[tool] = measure_pin(tool, path, machine.digests());
    pins.tools[tool].version = version_of(tool, tools);
  }
  pins.abilities = measure_abilities(paths, {}, machine.workers());
  return with_source(std::move(pins));
}

Pins with_unpinned(Pins base, const ToolPaths& paths, const Workers& workers) {
  const Interview tools{.paths = paths, .workers = workers};
  for (const Tool tool : std::views::keys(paths)) base.tools[tool] = {.version = version_of(tool, tools)};
  return with_source(std::move(base));
}

Abilities measure_abilities(const ToolPaths& paths, const std::set<Target>& among, const Workers& workers) {
  const Interview tools{.paths = paths, .workers = workers, .among = among};
  Abilities abilities;
  if (paths.contains(Tool::ptxas)) {
    // The help on other options mentions targets that are gone.
    const std::string help = tools.ask({.tool = Tool::ptxas, .options = {"--help"}});
    const std::size_t option = std::min(help.find("\n--gpu-name"), help.size());
    abilities.ptxas = words_of<Target>(help.substr(option, help.find("\n--", option + 1) - option), "sm_");
  }
  if (paths.contains(Tool::llc)) measure_llc(abilities, tools);
  if (paths.contains(Tool::libnvvm)) measure_libnvvm(abilities, tools);
  return abilities;
}

PtxVersion newest_ptx_version(Toolbox& toolbox, Target target) {
  const Release cuda = toolbox.pins().releases().cuda;
  std::string reason = "it does not name its release";
  for (int minor = 9; !cuda.empty() && minor >= 0; --minor) {
    const PtxVersion version{.major = cuda.front() - 4, .minor = minor};
    const ToolResult result = toolbox.run(empty_assembly(target, version, target));
    if (result.succeeded()) return version;
    reason = result.reason;
  }
  throw Error(Exit::unchecked, "ptxas of {} takes no module for {}: {}", toolbox.pins().name, target, reason);
}

void require_working(Toolbox& toolbox, Tool tool) {
  const std::set<Target>& targets = toolbox.pins().abilities.ptxas;
  const Target arch = targets.empty() ? Target{.number = 75} : *targets.begin();
  const ToolResult result =
      toolbox.run(tool == Tool::llc ? Invocation{.tool = tool, .inputs = {empty_module()}, .output = "empty.ptx"}
                                    : empty_assembly({.number = 50}, {.major = 7}, arch));
  if (!result.succeeded())
    throw Error(result.exit_or_unchecked(Exit::usage), "{} {} even an empty module: {}", toolbox.path(tool).string(),
                result.outcome == Outcome::refused ? "refuses" : "fails on", result.reason);
}

}  // namespace evidence
