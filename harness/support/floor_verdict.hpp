// A declared floor against the measured support.
#pragma once

#include "support/floor.hpp"

namespace evidence {

struct FloorVerdict {
  std::string verdict;  // "right", "too high", "too low", "not declared" or "unchecked"
  Strings notes;
  Strings held_up_by;  // the probes without which the family would start on a lower target
  Findings findings;
};

// `complete` says that every target of the toolchain was tried.
FloorVerdict judge_floor(const Job& module, const Support& support, const Pins& pins, bool complete);

}  // namespace evidence
