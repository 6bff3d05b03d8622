// evidence toolchain install|pin|check|list
#include <algorithm>

#include "cli/command.hpp"
#include "toolchain/install.hpp"
#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

struct ToolchainOptions {
  Strings names;
};

struct PinOptions {
  std::string name;
  std::string llvm;
  std::string cuda;
  Strings package;
};

// Those named; else those that the project requires; else the default.
std::vector<Pins> chosen_pins(const ToolchainOptions& options, const Context& context) {
  Strings names = options.names;
  if (!context.globals.toolchain.empty()) names.push_back(context.globals.toolchain);
  if (names.empty()) names = Project::find_root(".") ? Project(".").toolchains() : Strings{""};
  std::vector<Pins> chosen;
  for (const std::string& name : names) chosen.push_back(pins_here(name));
  return chosen;
}

void describe_toolchain(const Pins& pins, Result& result) {
  const std::vector<std::pair<std::string, std::vector<Tool>>> services = {
      {"llvm route", {Tool::llvm_as, Tool::llvm_dis, Tool::llc, Tool::ptxas, Tool::nvdisasm}},
      {"nvvm route", {Tool::libnvvm, Tool::libnvjitlink, Tool::ptxas, Tool::nvdisasm}},
      {"ptx route", {Tool::ptxas, Tool::nvdisasm}},
      {"opt pipelines", {Tool::opt}},
      {"libdevice signatures", {Tool::libdevice, Tool::llvm_dis}},
      {"libdevice on the llvm route", {Tool::libdevice, Tool::llvm_dis, Tool::llvm_link, Tool::opt}},
  };
  Json json = Json::parse(pins.source.bytes());
  Strings serves;
  std::string cannot;
  for (const auto& [service, tools] : services) {
    Strings lacking;
    for (const Tool tool : tools) {
      if (!pins.tools.contains(tool)) lacking.push_back(name_of(tool));
    }
    json["serves"][service] = lacking.empty();
    if (lacking.empty()) serves.push_back(service);
    if (!lacking.empty()) cannot += fmt::format("  cannot serve: {}, for lack of {}\n", service, some_of(lacking));
  }
  std::vector<Strings> rows;
  for (const auto& [tool, pin] : pins.tools) {
    const std::vector<fs::path> paths = candidates_for(pins, tool);
    rows.push_back({name_of(tool), pin.version, pin.file.brief() + (pin.library ? " + " + pin.library->brief() : ""),
                    paths.empty() ? "not installed" : paths.front().string()});
    json["tools"][name_of(tool)]["path"] = paths.empty() ? Json() : Json(paths.front().string());
  }
  const std::set<Target>& arches = pins.abilities.ptxas;
  result.text += fmt::format("{}\n{}  serves: {}\n{}", pins.name, text_table(rows, "  "),
                             serves.empty() ? "nothing" : some_of(serves), cannot);
  if (!arches.empty())
    result.text += fmt::format("  assembles for {} to {}\n", arches.begin()->name(), arches.rbegin()->name());
  result.json["toolchains"].push_back(std::move(json));
}

Result run_install(const ToolchainOptions& options, const Context& context) {
  Result result;
  for (const Pins& pins : chosen_pins(options, context)) {
    const bool changed = install_toolchain(pins, context.machine.workers(), announce);
    result.text += fmt::format("{} {}: {} match their pins\n", pins.name,
                               changed ? "installed" : "is installed already", count_of(pins.tools.size(), "tool"));
    result.json["toolchains"].push_back({{"name", pins.name}, {"changed", changed}});
  }
  return result;
}

Result run_pin(const PinOptions& options, const Context& context) {
  const Project project(".");
  const std::string& name = options.name;
  if (!is_safe_name(name)) throw Error(Exit::usage, "'{}' cannot name a toolchain: use letters, digits and _.+-", name);
  const Strings& packages = options.package;
  if (packages.empty() == (options.llvm.empty() && options.cuda.empty())) {
    throw Error(Exit::usage,
                "say where the tools are with --llvm DIR and --cuda DIR, or else name their packages with --package");
  }
  ToolPaths paths = packages.empty() ? ToolPaths() : install_packages(packages, false, announce);
  const auto add_found = [&](std::string_view option, const std::string& folder, ToolPaths (*find)(const fs::path&),
                             std::string_view what) {
    if (folder.empty()) return;
    ToolPaths found = find(folder);
    if (found.empty()) throw Error(Exit::usage, "{} {}: found no {} there", option, folder, what);
    paths.merge(found);
  };
  add_found("--llvm", options.llvm, find_llvm_tools, "llc or other LLVM tool");
  add_found("--cuda", options.cuda, find_cuda_tools, "ptxas or other CUDA tool");
  Pins pins = pin_tools(name, paths, context.machine);
  pins.packages = packages;
  pins = with_source(std::move(pins));
  remember_locations(pins, paths);
  write_atomically(project.root() / "ledger/toolchains" / (name + ".json"), pins.source.bytes());

  Result result;
  describe_toolchain(pins, result);
  if (!std::ranges::contains(project.toolchains(), name)) {
    result.text += fmt::format("Use it with --toolchain {}, or add it to `toolchains` in evidence.toml.\n", name);
  }
  return result;
}

Result run_check(const ToolchainOptions& options, const Context& context) {
  Result result;
  for (const Pins& pins : chosen_pins(options, context)) {
    Toolbox& toolbox = context.machine.open(pins);
    std::set<Tool> tools;
    for (const auto& [tool, pin] : pins.tools) tools.insert(tool);
    Findings findings;
    for (const auto& [tool, problem] : toolbox.check(tools))
      findings.push_back({.exit = Exit::unchecked, .message = problem});
    if (findings.empty()) {
      ToolPaths paths;
      for (const Tool tool : tools) paths[tool] = toolbox.path(tool);
      Pins measured = pin_tools(pins.name, paths, context.machine);
      measured.packages = pins.packages;
      if (with_source(measured).source.digest() != pins.source.digest()) {
        findings.push_back(
            {.message = fmt::format(
                 "the versions or targets in the pins of {} are not what its tools say; pin it again", pins.name)});
      }
    }
    result.report(findings);
    if (findings.empty())
      result.text += fmt::format("{}: {} match their pins\n", pins.name, count_of(tools.size(), "tool"));
    result.json["toolchains"].push_back({{"name", pins.name}, {"ok", findings.empty()}});
  }
  return result;
}

Result run_list(const ToolchainOptions& /*options*/, const Context& /*context*/) {
  const auto root = Project::find_root(".");
  const fs::path folder = root ? *root / "ledger/toolchains" : built_in_folder() / "toolchains";
  Result result{.json = {{"toolchains", Json::array()}}};
  for (const std::string& name : toolchain_names(folder)) describe_toolchain(load_pins(folder, name), result);
  return result;
}

}  // namespace

void add_toolchain(CommandLine& line) {
  const std::string names_help = "Toolchains (default: those of evidence.toml)";
  line.group({.name = "toolchain",
              .summary = "Install, pin, check or list toolchains",
              .example = "evidence toolchain install"});
  auto [install, of_install] = line.add({.name = "toolchain install",
                                         .summary = "Install pinned tools from conda-forge",
                                         .example = "evidence toolchain install cuda-12.9"},
                                        run_install);
  of_install.words("NAME", "", install.names, names_help);
  auto [pin, of_pin] =
      line.add({.name = "toolchain pin",
                .summary = "Pin your own tools, as ledger/toolchains/NAME.json",
                .example = "evidence toolchain pin mine --llvm /usr/lib/llvm-20 --cuda /usr/local/cuda"},
               run_pin);
  of_pin.value("NAME", "", pin.name, "The toolchain's name").required();
  of_pin.value("--llvm", "DIR", pin.llvm, "An LLVM installation or build, or a rustup toolchain")
      .value("--cuda", "DIR", pin.cuda, "A CUDA toolkit, or a site-packages with NVIDIA's wheels")
      .list("--package", "NAME=VERSION=BUILD", pin.package, "Install these from conda-forge, and pin their tools");
  auto [check, of_check] = line.add({.name = "toolchain check",
                                     .summary = "Hash every tool, and ask it for its targets again",
                                     .example = "evidence toolchain check"},
                                    run_check);
  of_check.words("NAME", "", check.names, names_help);
  line.add({.name = "toolchain list",
            .summary = "Show each toolchain, where its tools are, and what it can serve",
            .example = "evidence toolchain list"},
           run_list);
}

}  // namespace evidence
