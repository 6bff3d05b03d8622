// The PTX versions with which probes work on one target of the llvm route.
#pragma once

#include "pipeline/attempt.hpp"

namespace evidence {

// Probes that do not work with the newest version. Each is tried with its declared version, and then with the target's
// from the lowest on.
struct Outdated {
  Probes probes;
  PtxVersion up_to;  // the last to try; the lowest is tried in any case
};

// `attempt` is that of the newest version. Each of its cells that works, or works with an older version, gets its
// range. A tool that gives no result is an Error.
void measure_versions(Toolbox& toolbox, const FamilyModule& module, Target target, const Outdated& outdated,
                      const AttemptOptions& options, Attempt& attempt);

}  // namespace evidence
