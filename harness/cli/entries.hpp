// A list of entries as text and as JSON.
#pragma once

#include "cli/command.hpp"
#include "pipeline/entry.hpp"

namespace evidence {

std::string finding_text(const Finding& finding, const std::string& where);

// One row for the targets of a family and route that fared alike; each problem once, with the captures that have it;
// and a summary that counts the statuses.
Result entries_result(const Entries& entries, const Findings& findings);

}  // namespace evidence
