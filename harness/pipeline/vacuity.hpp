// Whether a probe's code holds an operation at all.
#pragma once

#include "pipeline/checks.hpp"

namespace evidence {

// Why the probe's code holds no operation; nothing if it holds one. `dead` are the PTX instructions whose results
// nothing uses, and `baselines` are its controls or empty functions.
std::optional<Finding> check_vacuity(const Claimant& claimant, const Measurement& measurement, const Opcodes& dead,
                                     const std::map<Tool, const SassSummary*>& baselines);

}  // namespace evidence
