// The one engine: runs the stages of many captures on all cores, inspects what they make, and checks it.
#pragma once

#include <span>

#include "pipeline/stages.hpp"

namespace evidence {

struct EngineOptions {
  bool terminal = true;         // go on from PTX and LTOIR to cubins
  bool keep_artifacts = false;  // otherwise each is dropped as soon as it was read
};

struct Capture {
  Key key;
  Findings findings;             // none if every claim holds
  std::optional<Record> record;  // there whenever every probe got code, even if a claim about it is false
  std::vector<Stage> artifacts;
  Strings unprobed;  // the kernels of a user's module that its family does not name
};

// One capture for each job, in order.
std::vector<Capture> run_captures(Toolbox& toolbox, std::span<const Job> jobs, EngineOptions options = {});

}  // namespace evidence
