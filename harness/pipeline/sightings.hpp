// Looking at a probe's instructions, for the claims that counts of opcodes cannot decide.
#pragma once

#include "code/measurement.hpp"
#include "code/pattern.hpp"
#include "probe/family.hpp"

namespace evidence {

// Both take the sets of expectations that apply, and are net of the probe's control, if it has one.
Sightings sight_ptx(const Probe& probe, const std::vector<ExpectationSet>& sets, const Symbols& symbols);
Sightings sight_sass(const std::vector<ExpectationSet>& sets, const MachineMeasurement& code);

// How the kernel's PTX differs from the probe's `asm`; nothing if it has each of its instructions, in order, with
// those operands.
std::optional<std::string> difference_from_asm(const Probe& probe, const Symbol& kernel);

}  // namespace evidence
