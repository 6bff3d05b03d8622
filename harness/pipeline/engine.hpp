// The one engine: runs the stages of many captures on all cores, inspects what they make, and checks it.
#pragma once

#include <span>

#include "pipeline/job.hpp"

namespace evidence {

struct EngineOptions {
  bool terminal = true;         // go on from PTX and LTOIR to cubins
  bool keep_artifacts = false;  // otherwise each is dropped as soon as it was read
};

// A capture's facts as the older format of its job counts them, and what its expectations say of those.
struct AsRecorded {
  CaptureFacts facts;
  Findings findings;
};

struct Capture {
  Key key;
  Job job;              // with the probes that a user's family does not name, and only those that were compiled
  Findings findings;    // none if every claim holds
  StageRecords stages;  // all that ran
  std::optional<Record> record;  // there whenever every probe got code, even if a claim about it is false
  std::optional<AsRecorded> as_recorded;
  Stages artifacts;
  Strings unresolved;             // what its relocatable code uses, and no module defines
  Strings lost_variables;         // those that ptxas keeps in global memory, and nvJitLink does not
  bool unoptimized_link = false;  // nvJitLink takes line tables for full debug information
  bool unoptimized = false;       // the PTX turns ptxas's optimiser off

  [[nodiscard]] const CaptureFacts& facts() const { return std::get<CaptureFacts>(record.value().facts); }
};

// One capture for each job, in order.
std::vector<Capture> run_captures(Toolbox& toolbox, std::span<const Job> jobs, EngineOptions options = {});

}  // namespace evidence
