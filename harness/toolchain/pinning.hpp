// Making pins of tools on this machine.
#pragma once

#include "toolchain/locations.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// Hashes the tools, and asks them for their versions and targets.
Pins pin_tools(const std::string& name, const ToolPaths& paths, Machine& machine);

// `base` with these tools in place of its own, for a toolbox that has them as Unpinned. They give their versions, and
// are taken to know the targets that those of `base` know.
Pins with_unpinned(Pins base, const ToolPaths& paths, const Workers& workers);

// What these tools can do on these targets. With none, on all that they list.
Abilities measure_abilities(const ToolPaths& paths, const std::set<Target>& among, const Workers& workers);

// The newest `.version` that ptxas reads. If it takes no module for the target, an Error.
PtxVersion newest_ptx_version(Toolbox& toolbox, Target target);
// An Error if llc or ptxas fails even on an empty module, as it does with an argument that it does not know.
void require_working(Toolbox& toolbox, Tool tool);

}  // namespace evidence
