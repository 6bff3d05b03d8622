// What two sides cover, apart from their code: pins, probes, floors and targets.
#pragma once

#include "diff/compare.hpp"

namespace evidence {

void compare_requirements(const Sides& sides, Comparison& result);
void compare_pins(const Sides& sides, Comparison& result);
void compare_families(const Sides& sides, bool history, Comparison& result);
// Of files, which have no families: the kernels that one side lacks, on each target.
void compare_kernel_sets(const Sides& sides, Comparison& result);

}  // namespace evidence
