// Making pins of tools on this machine.
#pragma once

#include "toolchain/locations.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// Hashes the tools, and asks them for their versions and targets.
Pins pin_tools(const std::string& name, const ToolPaths& paths, Machine& machine);

}  // namespace evidence
