// Finding the probes that break a module.
#pragma once

#include "pipeline/branch.hpp"

namespace evidence {

// `failed` is the job's run of that branch, and is not ok. The result has one finding for each probe that fails, or
// one that names no probe when the module fails even without any, or only with several together.
// `on_success` sees each part of the module that compiled on the way.
using PartObserver = std::function<void(const Job&, const BranchRun&)>;
Findings blame(Toolbox& toolbox, const Job& job, Branch branch, const BranchRun& failed, bool terminal = true,
               const PartObserver& on_success = {});

}  // namespace evidence
