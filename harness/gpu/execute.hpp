// Running a bundle. Kernels run in a child process, so that one that faults or hangs fails that probe only.
#pragma once

#include "gpu/bundle.hpp"

namespace evidence {

// The target of this machine's GPU. With none, an Error.
Target device_target();

// The results, as `evidence run --import` takes them.
Json execute_bundle(const fs::path& folder, const Workers& workers);

// The child: `evidence host gpu [FOLDER FIRST THREADS MILLISECONDS]`. It prints a line for the device, and then one for
// each probe from FIRST on.
void host_gpu(const Strings& words);

}  // namespace evidence
