// Keeping the rendered files of fixtures/ up to date, without losing anything that a user wrote.
#pragma once

#include "ledger/record.hpp"
#include "project/project.hpp"

namespace evidence {

// Adds to `update` the fixtures of `captured`, and the removal of those of the deleted families that it retires.
// Returns the files in which edited fixtures are kept.
Strings plan_fixture_files(const Project& project, const Ledger& ledger, const std::vector<FamilyPtr>& captured,
                           const Workers& workers, Update& update);

}  // namespace evidence
