// Where tools lie on this machine. That is the user's state, and no part of any project.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/files.hpp"
#include "toolchain/pins.hpp"

namespace evidence {

using ToolPaths = std::map<Tool, fs::path>;

// $EVIDENCE_HOME, or else `evidence` in $XDG_DATA_HOME or ~/.local/share.
fs::path state_folder();

void remember_locations(const Pins& pins, const ToolPaths& paths);

// The files that may be this tool. One that was remembered for this very toolchain and digest is the only candidate,
// so that a change to it is reported and not worked around.
std::vector<fs::path> candidates_for(const Pins& pins, Tool tool);

// The tools below a folder, in the layouts of conda-forge, NVIDIA's installer, pip, Debian and rustup.
ToolPaths find_llvm_tools(const fs::path& folder);
ToolPaths find_cuda_tools(const fs::path& folder);

// The shared LLVM that the loader gives this program, if any.
std::optional<fs::path> loaded_libllvm(const fs::path& program);

}  // namespace evidence
