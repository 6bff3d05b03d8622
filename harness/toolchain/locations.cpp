#include "toolchain/locations.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/process.hpp"

namespace evidence {
namespace {

// locations/<toolchain>/<tool>.<digest> is a symbolic link to the tool.
fs::path locations_folder() { return state_folder() / "locations"; }

std::string link_name(Tool tool, const Pin& pin) {
  return fmt::format("{}.{}{}", name_of(tool), pin.file.hex(), pin.library ? '.' + pin.library->hex() : "");
}

// The paths that match `pattern`, whose parts may be globs.
std::vector<fs::path> paths_matching(const fs::path& folder, const std::string& pattern) {
  std::vector<fs::path> paths{folder};
  for (const std::string_view part : split(pattern, '/')) {
    std::vector<fs::path> next;
    for (const fs::path& parent : paths) {
      for (const fs::path& child : list_folder(parent)) {
        if (glob_matches(std::string(part), child.filename().string())) next.push_back(child);
      }
    }
    paths = std::move(next);
  }
  return paths;
}

void find_tool(const fs::path& folder, const Strings& places, const Strings& names, Tool tool, ToolPaths& found) {
  for (const std::string& place : places) {
    for (const std::string& name : names) {
      std::map<fs::path, fs::path> distinct;
      for (const fs::path& path : paths_matching(fs::absolute(folder).lexically_normal(), place + name)) {
        if (fs::is_regular_file(path)) distinct.try_emplace(fs::canonical(path), path);
      }
      if (distinct.empty()) continue;
      if (distinct.size() > 1) {
        throw Error(Exit::usage, "{} holds more than one {}, such as {} and {}; name the folder of the one to pin",
                    folder.string(), name_of(tool), distinct.begin()->second.string(),
                    distinct.rbegin()->second.string());
      }
      found[tool] = distinct.begin()->second;
      return;
    }
  }
}

}  // namespace

fs::path state_folder() {
  for (const auto& [variable, below] : {std::pair{"EVIDENCE_HOME", ""}, std::pair{"XDG_DATA_HOME", "/evidence"},
                                        std::pair{"HOME", "/.local/share/evidence"}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return fs::absolute(std::string(value) + below);
  }
  throw Error(Exit::unchecked, "set HOME or EVIDENCE_HOME, so that evidence can find its tools");
}

void remember_locations(const Pins& pins, const ToolPaths& paths) {
  const fs::path folder = locations_folder() / pins.name;
  fs::create_directories(folder);
  const fs::path partial = folder / fmt::format(".{}", ::getpid());
  for (const auto& [tool, path] : paths) {
    fs::remove(partial);
    fs::create_symlink(path, partial);
    fs::rename(partial, folder / link_name(tool, pins.tools.at(tool)));
  }
}

std::vector<fs::path> candidates_for(const Pins& pins, Tool tool) {
  const std::string name = link_name(tool, pins.tools.at(tool));
  // The last pattern finds no match for the pin, but something to show beside it.
  for (const std::string& pattern : {pins.name + '/' + name, "*/" + name, pins.name + '/' + name_of(tool) + ".*"}) {
    std::vector<fs::path> paths;
    for (const fs::path& link : paths_matching(locations_folder(), pattern)) {
      if (fs::is_regular_file(link)) paths.push_back(fs::read_symlink(link));
    }
    if (!paths.empty()) return paths;
  }
  return {};
}

ToolPaths find_llvm_tools(const fs::path& folder) {
  ToolPaths found;
  for (const Tool tool : every<Tool>()) {
    if (!is_llvm_tool(tool)) continue;
    find_tool(folder, {"bin/", "", "lib/rustlib/*/bin/"}, {name_of(tool), name_of(tool) + "-[0-9][0-9]"}, tool, found);
  }
  return found;
}

ToolPaths find_cuda_tools(const fs::path& folder) {
  Strings places;
  // A pip wheel unpacks into nvidia/<package>/, or from CUDA 13 on into nvidia/cu13/.
  for (const std::string_view top : {"", "nvidia/*/", "*/"}) {
    for (const std::string_view below :
         {"bin/", "nvvm/lib64/", "nvvm/libdevice/", "lib64/", "lib/", "targets/*-linux/lib/"}) {
      places.push_back(fmt::format("{}{}", top, below));
    }
    if (top.empty()) places.emplace_back();
  }
  ToolPaths found;
  find_tool(folder, places, {"ptxas"}, Tool::ptxas, found);
  find_tool(folder, places, {"nvdisasm"}, Tool::nvdisasm, found);
  find_tool(folder, places, {"cuobjdump"}, Tool::cuobjdump, found);
  find_tool(folder, places, {"libnvvm.so", "libnvvm.so.*"}, Tool::libnvvm, found);
  find_tool(folder, places, {"libnvJitLink.so", "libnvJitLink.so.*"}, Tool::libnvjitlink, found);
  find_tool(folder, places, {"libdevice.10.bc"}, Tool::libdevice, found);
  return found;
}

std::optional<fs::path> loaded_libllvm(const fs::path& program) {
  // With this variable the loader lists the libraries and exits, as for ldd.
  const Scratch folder;
  const Finished listed = run_process({.program = program,
                                       .arguments = {"--version"},
                                       .folder = folder.path(),
                                       .environment = Strings{"LD_TRACE_LOADED_OBJECTS=1"},
                                       .timeout = std::chrono::seconds(30)});
  for (const std::string_view line : split(listed.out, '\n')) {
    const std::size_t arrow = line.find(" => ");
    if (!trim(line).starts_with("libLLVM") || arrow == std::string_view::npos) continue;
    const std::string_view path = line.substr(arrow + 4, line.rfind(" (0x") - arrow - 4);
    if (!path.starts_with('/'))
      throw Error(Exit::unchecked, "{} cannot load its LLVM: {}", program.string(), trim(line));
    return fs::canonical(path);
  }
  return std::nullopt;
}

}  // namespace evidence
