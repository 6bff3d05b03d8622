// What a run says of a family's claims.
#pragma once

#include "gpu/results.hpp"
#include "project/entry.hpp"

namespace evidence {

struct Review {
  Entry entry;
  // The rows that show something, as they are recorded: a wrong result that the family owns up to is a known failure.
  std::map<std::string, RunRow> rows;
};

// A row that no run of this family could have given is an Error.
Review review_run(const Results& results, const Run& run, const Family& family, const Meanings& meanings,
                  const Releases& releases);

// The verdict on each run, where there is no ledger.
Entries review_results(const Results& results, const Bundle& bundle);

}  // namespace evidence
