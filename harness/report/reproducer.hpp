// `evidence show --out`: one probe as a bug report that needs nothing but the tools.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

struct Reproducer {
  Strings files;
  Strings failures;  // what the tools and checks said against it, which is usually the point
};

// Writes the probe alone as a module, what each stage makes of it, and remake.sh. The folder may hold an earlier
// reproducer, if that is as it was written.
Reproducer write_reproducer(Toolbox& toolbox, const Job& job, const Probe& probe, const fs::path& folder);

}  // namespace evidence
