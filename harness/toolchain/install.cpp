#include "toolchain/install.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "base/process.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {
namespace {

fs::path package_manager() {
  for (const char* const name : {"micromamba", "mamba", "conda"}) {
    if (const auto found = find_on_path(name)) return *found;
  }
  throw Error(
      Exit::unchecked,
      "installing a toolchain needs micromamba, mamba or conda on PATH. micromamba is one file and needs no root: "
      "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html");
}

std::map<Tool, std::string> problems_with(const Pins& pins, const Workers& workers) {
  std::set<Tool> tools;
  for (const auto& [tool, pin] : pins.tools) tools.insert(tool);
  return Machine(workers).open(pins).check(tools);
}

}  // namespace

ToolPaths install_packages(const Strings& packages, bool anew, const Announce& announce) {
  for (const std::string& package : packages) check_package(package);
  const fs::path prefix = state_folder() / "prefixes" / sha256(shell_words(packages)).brief();
  fs::create_directories(prefix.parent_path());
  const File folder(prefix.parent_path(), O_RDONLY | O_DIRECTORY);
  folder.lock(LOCK_EX);
  if (anew || !fs::exists(prefix / ".complete")) {
    const fs::path manager = package_manager();
    announce(
        fmt::format("installing {} from conda-forge into {}", count_of(packages.size(), "package"), prefix.string()));
    announce(
        "CUDA's tools are NVIDIA's, under the CUDA Toolkit End User License Agreement "
        "(https://docs.nvidia.com/cuda/eula/); LLVM is under Apache-2.0 WITH LLVM-exception");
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

bool install_toolchain(const Pins& pins, const Workers& workers, const Announce& announce) {
  auto problems = problems_with(pins, workers);
  if (problems.empty()) return false;
  for (const bool anew : {false, true}) {
    if (pins.packages.empty()) break;
    const ToolPaths paths = install_packages(pins.packages, anew, announce);
    for (const auto& [tool, pin] : pins.tools) {
      if (!paths.contains(tool))
        throw Error(Exit::unchecked, "the packages of {} hold no {}", pins.name, name_of(tool));
    }
    remember_locations(pins, paths);
    problems = problems_with(pins, workers);
    if (problems.empty()) return true;
  }
  throw Error(Exit::unchecked, "{}", problems.begin()->second);
}

}  // namespace evidence
