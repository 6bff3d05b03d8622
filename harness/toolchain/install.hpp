// Installing pinned tools from conda-forge.
#pragma once

#include <functional>

#include "base/workers.hpp"
#include "toolchain/locations.hpp"

namespace evidence {

using Announce = std::function<void(const std::string&)>;

// Puts the packages in a prefix of the user's state, and returns the tools in it. With `anew`, an earlier copy is
// replaced.
ToolPaths install_packages(const Strings& packages, bool anew, const Announce& announce);

// Makes every tool of `pins` usable. Returns false if they all were.
bool install_toolchain(const Pins& pins, const Workers& workers, const Announce& announce);

}  // namespace evidence
