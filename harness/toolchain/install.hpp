// Installing pinned tools from conda-forge.
#pragma once

#include <functional>

#include "base/workers.hpp"
#include "toolchain/locations.hpp"
#include "toolchain/packages.hpp"

namespace evidence {

using Announce = std::function<void(const std::string&)>;

// Puts the packages in prefixes of the user's state, one for each release of LLVM or CUDA, and returns the tools in
// them and in what they depend on. With `anew`, earlier copies are replaced.
ToolPaths install_packages(const std::vector<Package>& packages, bool anew, const Announce& announce);
// The tools of one package. CUDA's run alone, so what they depend on is left out.
ToolPaths install_alone(const Package& package, const Announce& announce);

// Makes every tool of `pins` usable. Returns false if they all were.
bool install_toolchain(const Pins& pins, const Workers& workers, const Announce& announce);

}  // namespace evidence
