// What the tools print when they succeed, and which probes it is about.
#pragma once

#include "pipeline/branch.hpp"

namespace evidence {

struct Diagnostics {
  Warnings of_module;  // those that name no probe's code
  std::map<std::string, Warnings> by_probe;
};

Diagnostics diagnostics_of(const Job& job, const BranchRun& run);

// Adds those of a later branch, but for what only repeats an earlier one.
void add_diagnostics(Diagnostics& all, const Diagnostics& more);

// How many have one side of the pattern somewhere in them. Letter case and spacing do not matter.
int count_warnings(const Warnings& warnings, const std::string& pattern);

}  // namespace evidence
