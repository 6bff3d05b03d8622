// The ledger against an earlier one in git.
#pragma once

#include "ledger/chain.hpp"

namespace evidence {

struct TrustedCommit {
  std::string ref;
  bool merge_base = false;  // take the commit that `ref` and HEAD share, and not `ref` itself
};

struct Additions {
  Seals seals;
  bool first_ledger = false;  // that commit has no ledger of this project
};

// The seals that are new since that commit. A line of its ledger that this one lacks is an Error.
Additions added_since(const Chain& chain, const fs::path& root, const TrustedCommit& trusted);

// Puts back the records that the merge base of `ref` and HEAD has and this ledger lacks, and returns how many.
std::size_t restore_records(const fs::path& root, const std::string& ref);

// Puts back, from git's history, the inputs that seals name and the project lacks, and returns how many.
// A cherry-pick brings the lines before its own along, but not their inputs.
std::size_t restore_inputs(const fs::path& root);

}  // namespace evidence
