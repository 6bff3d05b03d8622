// What two sides cover, apart from their code: pins, probes, floors and targets.
#pragma once

#include "diff/compare.hpp"

namespace evidence {

void compare_requirements(const Sides& sides, Comparison& result);
void compare_pins(const Sides& sides, Comparison& result);
void compare_families(const Sides& sides, bool history, Comparison& result);

}  // namespace evidence
