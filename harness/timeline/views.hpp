// A timeline as runs of releases with the same verdict and code.
#pragma once

#include "timeline/track.hpp"

namespace evidence {

// Probes whose verdict changes come first. Without `full`, the first few stand for the rest.
std::string timeline_text(const Timeline& timeline, bool full);
std::string timeline_summary(const Timeline& timeline);
Json to_json(const Timeline& timeline);

// What gave no result, and the probes that no release could test.
Findings gaps_in(const Timeline& timeline);

}  // namespace evidence
