// `evidence floor`: measure, judge, and perhaps record.
#pragma once

#include "floor/verdict.hpp"
#include "project/plan.hpp"

namespace evidence {

struct FloorRequest {
  Selection selection;
  bool record = false;
  std::string withdrawal;
};

struct MeasuredFloor {
  Entry entry;
  FamilyModule module;
  std::optional<Support> support;  // absent if it could not be measured
  FloorVerdict verdict;
  std::optional<Status> change;  // what recording it did
};

// One for each selected family and route.
std::vector<MeasuredFloor> measure_floors(const Project& project, Machine& machine, const FloorRequest& request);

}  // namespace evidence
