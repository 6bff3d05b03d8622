// Timelines of results: the code of every release goes into one bundle, which a GPU runs.
#pragma once

#include "gpu/bundle.hpp"
#include "timeline/track.hpp"

namespace evidence {

// Writes the bundle, and beside it what is known of the releases that made no code. Returns its size in bytes.
std::size_t export_timelines(Toolbox& base, const std::vector<Timeline>& timelines, Bundle bundle,
                             const fs::path& folder);

struct RunTimelines {
  std::string device;
  std::vector<Timeline> timelines;
};
RunTimelines run_timelines(const fs::path& folder, const Workers& workers);

}  // namespace evidence
