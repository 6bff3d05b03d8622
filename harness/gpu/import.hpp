// GPU results on their way into the ledger, and out of its current records.
#pragma once

#include "gpu/results.hpp"
#include "project/entry.hpp"

namespace evidence {

// Records each run that passes, and each that shows a kernel to be wrong, once its digests are those of the current
// capture. A kernel that was shown to be wrong stays so until its code or its claim changes.
Entries import_results(const Project& project, const Results& results, const Workers& workers);

// Retires the selected GPU results that are stale; and with a `withdrawal`, those that show a kernel to be wrong.
Entries retire_results(const Project& project, const Selection& selection, const std::string& withdrawal,
                       const Workers& workers);

}  // namespace evidence
