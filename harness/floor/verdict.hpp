// Declared floors against a measured table.
#pragma once

#include "pipeline/tabulate.hpp"
#include "project/entry.hpp"

namespace evidence {

struct FloorVerdict {
  Status status = Status::unchecked;  // right, too high, too low, not declared, failed or unchecked
  Strings notes;                      // how it is too high
  Strings held_up_by;                 // the probes without which the family's floor would start on a lower target
  Findings findings;
};

// `complete` says that every target of the toolchain was tried.
FloorVerdict judge_floors(const MeasuredTable& measured, const Pins& pins, bool complete);

}  // namespace evidence
