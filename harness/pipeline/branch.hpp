// One branch of a capture, with the checks that need no SASS.
#pragma once

#include "code/ptx.hpp"
#include "pipeline/job.hpp"

namespace evidence {

// Those that these steps have, and always the first two, which also hold checks.
std::vector<Branch> branches_of(const Steps& steps);

struct BranchRun {
  Stages stages;      // if a tool failed, that stage is the last
  Findings findings;  // of this program's own checks
  std::optional<PtxModule> ptx;
  Strings unresolved;                                    // what relocatable code uses, and no module defines
  std::map<std::string, CanonicalIntrinsic> intrinsics;  // by probe

  [[nodiscard]] const Stage* failed_stage() const;
  // Why it is not ok, in the words of the tool or of the first check, and about no one probe.
  [[nodiscard]] Finding failure() const;
  [[nodiscard]] bool ok() const { return findings.empty() && failed_stage() == nullptr; }
};

// Runs those of the job's `steps` that are of this branch. Without `terminal`, stops at PTX and LTOIR. A tool that
// cannot be used is an Error.
BranchRun run_branch(Toolbox& toolbox, const Job& job, const Steps& steps, Branch branch, bool terminal = true);

}  // namespace evidence
