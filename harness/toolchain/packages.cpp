#include "toolchain/packages.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/document.hpp"
#include "base/process.hpp"

namespace evidence {
namespace {

void check_package_parts(const std::string& text, std::size_t count) {
  const Strings allowed = {"llvm-tools",      "llvm-tools-[0-9][0-9]", "libllvm[0-9][0-9]",
                           "cuda-nvcc-tools", "cuda-nvvm-impl",        "cuda-nvvm-tools",
                           "libnvjitlink",    "cuda-nvdisasm",         "cuda-cuobjdump"};
  const auto parts = split(text, '=');
  const auto is_its_name = [&](const std::string& glob) { return glob_matches(glob, std::string(parts[0])); };
  if (parts.size() == count && std::ranges::all_of(parts, is_safe_name) && std::ranges::any_of(allowed, is_its_name))
    return;
  throw Error(Exit::usage, "'{}' is not an allowed package; write {}, where NAME is one of {}", text,
              count == 3 ? "NAME=VERSION=BUILD" : "NAME=VERSION", fmt::join(allowed, ", "));
}

}  // namespace

Package Package::named(const std::string& text) {
  check_package_parts(text, 3);
  const Strings parts = split(text, '=') | std::ranges::to<Strings>();
  return {.name = parts[0], .version = parts[1], .build = parts[2]};
}

bool Package::holds(Tool tool) const { return is_llvm() ? is_llvm_tool(tool) : name == package_name_of(tool); }

std::string package_name_of(Tool tool) {
  switch (tool) {
    case Tool::ptxas: return "cuda-nvcc-tools";
    case Tool::libnvvm: return "cuda-nvvm-impl";
    case Tool::libdevice: return "cuda-nvvm-tools";
    case Tool::libnvjitlink: return "libnvjitlink";
    case Tool::nvdisasm: return "cuda-nvdisasm";
    case Tool::cuobjdump: return "cuda-cuobjdump";
    default: return "llvm-tools";
  }
}

fs::path package_manager() {
  for (const char* const name : {"micromamba", "mamba", "conda"}) {
    if (const auto found = find_on_path(name)) return *found;
  }
  throw Error(
      Exit::unchecked,
      "installing a toolchain needs micromamba, mamba or conda on PATH. micromamba is one file and needs no root: "
      "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html");
}

std::vector<Package> published_releases(const std::string& name) {
  const fs::path manager = package_manager();
  const Finished finished = run_process(
      {.program = manager, .arguments = {"search", "--json", "--override-channels", "--channel", "conda-forge", name}});
  const std::string asked = fmt::format("`{} search {}`", manager.filename().string(), name);
  if (!finished.succeeded())
    throw Error(Exit::unchecked, "{} failed:\n{}", asked, trim(finished.err.empty() ? finished.out : finished.err));
  const Document answer{
      .file = asked, .root = parse_json(finished.out, asked, Exit::unchecked), .exit = Exit::unchecked};
  const Field root(answer);
  std::map<Release, std::pair<int, Package>> newest;
  // conda lists them under the package's name.
  for (const Field& entry : root.find("result") ? root.at("result").items("pkgs") : root.items(name)) {
    const std::string version = entry.text("version");
    if (version.find_first_not_of("0123456789.") != std::string::npos) continue;  // a release candidate
    const Package package = Package::named(fmt::format("{}={}={}", name, version, entry.text("build")));
    const int build = entry.at("build_number").count();
    auto& known = newest.try_emplace(package.release(), build, package).first->second;
    if (build > known.first) known = {build, package};
  }
  if (newest.empty()) throw Error(Exit::unchecked, "{} found no release on conda-forge", asked);
  return newest | std::views::values | std::views::values | std::ranges::to<std::vector>();
}

Package resolve_package(const std::string& text) {
  if (std::ranges::count(text, '=') == 2) return Package::named(text);
  check_package_parts(text, 2);
  const std::string version = text.substr(text.find('=') + 1);
  const auto range = ReleaseRange::parse(version);
  const std::vector<Package> published = published_releases(text.substr(0, text.find('=')));
  const auto found =
      std::ranges::find_last_if(published, [&](const Package& one) { return range && range->admits(one.release()); });
  if (!found.empty()) return found.front();
  throw Error(Exit::usage, "conda-forge has no {}; it has {}", text,
              fmt::join(published | std::views::transform(&Package::version), ", "));
}

}  // namespace evidence
