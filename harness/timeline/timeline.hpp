// `evidence timeline`: the same modules under each release of a range.
#pragma once

#include "gpu/bundle.hpp"
#include "timeline/releases.hpp"
#include "timeline/specimen.hpp"

namespace evidence {

struct TimelineRequest {
  Vendor vendor = Vendor::cuda;
  ReleaseRange range;
  bool listings = false;
  Bundle* bundle = nullptr;  // gets the code of each release that can run
  Announce announce;
};

// Specimens that the vendor's tools play no part in are left out. If that is all of them, an Error.
Timeline make_timeline(Machine& machine, Toolbox& base, std::vector<Specimen> specimens,
                       const TimelineRequest& request);

}  // namespace evidence
