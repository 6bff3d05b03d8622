#include "toolchain/install.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <ranges>

#include "base/process.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {
namespace {

std::map<Tool, std::string> problems_with(const Pins& pins, const Workers& workers) {
  std::set<Tool> tools;
  for (const auto& [tool, pin] : pins.tools) tools.insert(tool);
  return Machine(workers).open(pins).check(tools);
}

// `packages` may start with an option of the manager.
ToolPaths install_prefix(const Strings& packages, bool anew, const Announce& announce) {
  const fs::path prefix = state_folder() / "prefixes" / sha256(shell_words(packages)).brief();
  fs::create_directories(prefix.parent_path());
  const File folder(prefix.parent_path(), O_RDONLY | O_DIRECTORY);
  folder.lock(LOCK_EX);
  if (anew || !fs::exists(prefix / ".complete")) {
    const fs::path manager = package_manager();
    announce(fmt::format("installing {} from conda-forge into {}", fmt::join(packages, " "), prefix.string()));
    announce(packages.back().contains("llvm") ? "LLVM is under Apache-2.0 WITH LLVM-exception"
                                              : "CUDA's tools are NVIDIA's, under the CUDA Toolkit End User License "
                                                "Agreement (https://docs.nvidia.com/cuda/eula/)");
    fs::remove_all(prefix);
    // Copies, not links into the package cache: a change to an installed tool must not survive reinstalling it.
    // The managers spell that option differently, and all read it from the environment.
    Strings environment = own_environment();
    environment.insert(environment.begin(), {"CONDA_ALWAYS_COPY=true", "MAMBA_ALWAYS_COPY=true"});
    Strings arguments = {"create",    "--yes",      "--prefix", prefix.string(), "--override-channels",
                         "--channel", "conda-forge"};
    arguments.insert(arguments.end(), packages.begin(), packages.end());
    const Finished finished = run_process({.program = manager, .arguments = arguments, .environment = environment});
    if (!finished.succeeded()) {
      throw Error(Exit::unchecked, "{} could not install the packages:\n{}", manager.filename().string(),
                  trim(finished.err.empty() ? finished.out : finished.err));
    }
    write_file(prefix / ".complete", "");
  }
  ToolPaths paths = find_llvm_tools(prefix);
  paths.merge(find_cuda_tools(prefix));
  return paths;
}

}  // namespace

ToolPaths install_packages(const std::vector<Package>& packages, bool anew, const Announce& announce) {
  // The manager would refuse to put two releases of CUDA in one prefix.
  std::map<std::pair<bool, Release>, std::vector<Package>> by_release;
  for (const Package& package : packages) {
    Release release = package.release();
    release.resize(package.is_llvm() ? 1 : 2);
    by_release[{package.is_llvm(), release}].push_back(package);
  }
  ToolPaths paths;
  for (const std::vector<Package>& group : std::views::values(by_release)) {
    const Strings texts = group | std::views::transform(&Package::text) | std::ranges::to<Strings>();
    for (const auto& [tool, path] : install_prefix(texts, anew, announce)) {
      const bool asked_for = std::ranges::any_of(group, [&](const Package& package) { return package.holds(tool); });
      if (asked_for || !paths.contains(tool)) paths[tool] = path;
    }
  }
  return paths;
}

ToolPaths install_alone(const Package& package, const Announce& announce) {
  return install_prefix(package.is_llvm() ? Strings{package.text()} : Strings{"--no-deps", package.text()}, false,
                        announce);
}

bool install_toolchain(const Pins& pins, const Workers& workers, const Announce& announce) {
  auto problems = problems_with(pins, workers);
  if (problems.empty()) return false;
  const auto packages = pins.packages | std::views::transform(Package::named) | std::ranges::to<std::vector>();
  for (const bool anew : {false, true}) {
    if (packages.empty()) break;
    ToolPaths paths = install_packages(packages, anew, announce);
    std::erase_if(paths, [&](const auto& found) { return !problems.contains(found.first); });
    for (const Tool tool : std::views::keys(problems)) {
      if (!paths.contains(tool)) throw Error(Exit::unchecked, "the packages of {} hold no {}", pins.name, tool);
    }
    remember_locations(pins, paths);
    problems = problems_with(pins, workers);
    if (problems.empty()) return true;
  }
  throw Error(Exit::unchecked, "{}", problems.begin()->second);
}

}  // namespace evidence
