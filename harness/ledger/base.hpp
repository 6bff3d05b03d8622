// The ledger against an earlier, trusted one in git.
#pragma once

#include "ledger/chain.hpp"

namespace evidence {

// The seals that are new since the merge base of `ref` and HEAD. A line of that ledger that is gone is an Error.
Seals added_since(const Chain& chain, const fs::path& root, const std::string& ref);

// Puts back the records of that ledger that this one lacks, and returns how many.
std::size_t restore_records(const fs::path& root, const std::string& ref);

// Puts back, from git's history, the inputs that seals name and the project lacks, and returns how many.
// A cherry-pick brings the lines before its own along, but not their inputs.
std::size_t restore_inputs(const fs::path& root);

}  // namespace evidence
