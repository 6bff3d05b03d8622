// A list of entries as text and as JSON.
#pragma once

#include "cli/result.hpp"
#include "project/entry.hpp"
#include "project/plan.hpp"

namespace evidence {

// One row for the targets of a family and route that fared alike; each problem once, with the captures that have it;
// and a summary that counts the statuses.
Result entries_result(const Entries& entries, const Findings& findings);

// Says which `expect` tables nothing was checked against.
void note_idle_tables(const IdleTables& idle, Result& result);

}  // namespace evidence
