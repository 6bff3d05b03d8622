// A declared floor against the measured support.
#pragma once

#include "floor/measure.hpp"
#include "project/entry.hpp"

namespace evidence {

struct FloorVerdict {
  Status status = Status::unchecked;  // right, too high, too low, not declared, failed or unchecked
  Strings notes;                      // how it is too high
  Strings held_up_by;                 // the probes without which the family would start on a lower target
  Findings findings;
};

// `complete` says that every target of the toolchain was tried. A declared PTX version may need more tool runs.
FloorVerdict judge_floor(Toolbox& toolbox, const FamilyModule& module, const Support& support, bool complete);

}  // namespace evidence
