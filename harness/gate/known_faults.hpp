// What the evidence knows to compile without an error, and wrongly, among the things that a module uses.
#pragma once

#include <functional>

#include "gate/gate.hpp"
#include "probe/kernel.hpp"
#include "probe/lookup.hpp"

namespace evidence {

// Why a probe is known to compile or compute wrongly at the site that is asked about; nothing if it is not.
using FaultLookup = std::function<std::optional<std::string>(const ProbeRef&)>;

// Looks up the module's intrinsics, libdevice functions and single operations. What a failing probe spells just so is
// a false claim. What is only like it could not be checked.
Findings known_faults(std::string_view ir, const std::vector<FamilyPtr>& families, Dialect dialect,
                      const FaultLookup& fault_of);

}  // namespace evidence
