// evidence toolchain install|pin|check|list
#include <algorithm>
#include <ranges>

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
  std::string from;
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
      {"binaries", {Tool::cuobjdump, Tool::nvdisasm}},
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
                             serves.empty() ? "nothing" : some_of(serves, serves.size()), cannot);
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

// The tools and packages that the options name. With a toolchain to inherit from, what a package only depends on is
// left to that.
ToolPaths given_tools(const PinOptions& options, std::vector<Package>& packages) {
  const bool has_folder = !options.llvm.empty() || !options.cuda.empty();
  if (options.package.empty() == !has_folder && (has_folder || options.from.empty())) {
    throw Error(Exit::usage,
                "say where the tools are with --llvm DIR and --cuda DIR, or else name their packages with --package");
  }
  std::ranges::transform(options.package, std::back_inserter(packages), resolve_package);
  for (const Package& package : packages) {
    if (std::ranges::count(packages, package.name, &Package::name) > 1)
      throw Error(Exit::usage, "--package names {} twice", package.name);
  }
  ToolPaths paths = install_packages(packages, false, announce);
  std::erase_if(paths, [&](const auto& found) {
    return !options.from.empty() &&
           std::ranges::none_of(packages, [&](const Package& package) { return package.holds(found.first); });
  });
  const auto add_found = [&](std::string_view option, const std::string& folder, ToolPaths (*find)(const fs::path&),
                             std::string_view what) {
    if (folder.empty()) return;
    ToolPaths found = find(folder);
    if (found.empty()) throw Error(Exit::usage, "{} {}: found no {} there", option, folder, what);
    paths.merge(found);
  };
  add_found("--llvm", options.llvm, find_llvm_tools, "llc or other LLVM tool");
  add_found("--cuda", options.cuda, find_cuda_tools, "ptxas or other CUDA tool");
  return paths;
}

void inherit_tools(Toolbox& base, ToolPaths& paths, std::vector<Package>& packages) {
  std::set<Tool> inherited;
  for (const Tool tool : std::views::keys(base.pins().tools)) {
    if (!paths.contains(tool)) inherited.insert(tool);
  }
  base.require(inherited);
  for (const Tool tool : inherited) paths[tool] = base.path(tool);
  for (const Package& package : base.pins().packages | std::views::transform(Package::named)) {
    if (std::ranges::any_of(inherited, [&](Tool tool) { return package.holds(tool); })) packages.push_back(package);
  }
}

Result run_pin(const PinOptions& options, const Context& context) {
  const Project project(".");
  const std::string& name = options.name;
  if (!is_safe_name(name)) throw Error(Exit::usage, "'{}' cannot name a toolchain: use letters, digits and _.+-", name);
  Toolbox* const base = options.from.empty() ? nullptr : &context.machine.open(project.pins(options.from));
  std::vector<Package> packages;
  ToolPaths paths = given_tools(options, packages);
  if (base != nullptr) inherit_tools(*base, paths, packages);
  Pins pins = pin_tools(name, paths, context.machine);
  std::ranges::transform(packages, std::back_inserter(pins.packages), &Package::text);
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
                .example = "evidence toolchain pin mine --llvm /usr/lib/llvm-20 --cuda /usr/local/cuda\n"
                           "evidence toolchain pin old-ptxas --from cuda-13.2 --package cuda-nvcc-tools=12.6"},
               run_pin);
  of_pin.value("NAME", "", pin.name, "The toolchain's name").required();
  of_pin.value("--llvm", "DIR", pin.llvm, "An LLVM installation or build, or a rustup toolchain")
      .value("--cuda", "DIR", pin.cuda, "A CUDA toolkit, or a site-packages with NVIDIA's wheels")
      .list("--package", "NAME=VERSION", pin.package, "Install these from conda-forge, and pin their tools")
      .value("--from", "NAME", pin.from, "Take the tools that are not given from this toolchain");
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
