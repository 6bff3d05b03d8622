// GPU results: what they say of each claim, and their way into the ledger.
#pragma once

#include "gpu/bundle.hpp"
#include "pipeline/entry.hpp"

namespace evidence {

Document read_results(const fs::path& file);

// The verdict on each run, where there is no ledger.
Entries review_results(const Document& results, const Bundle& bundle);

// Records each run whose claims all hold, once its digests are those of the current capture.
Entries import_results(const Project& project, const Document& results, const Workers& workers);

// Retires the selected GPU results that are stale.
Entries retire_results(const Project& project, const Selection& selection, const Workers& workers);

}  // namespace evidence
