// `evidence floor`: measure, judge, and perhaps write and record.
#pragma once

#include "floor/verdict.hpp"
#include "project/plan.hpp"

namespace evidence {

struct FloorRequest {
  Selection selection;
  bool write = false;
  bool record = false;
  std::string withdrawal;
};

struct MeasuredFloor {
  Entry entry;
  MeasuredTable measured;
  FloorVerdict verdict;
  std::size_t written = 0;       // how many probes got another floor
  std::optional<Status> change;  // what recording it did
};

// One for each selected family and route.
std::vector<MeasuredFloor> measure_floors(const Project& project, Machine& machine, const FloorRequest& request);

}  // namespace evidence
