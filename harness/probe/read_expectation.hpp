// The tables of expectations in a family file.
#pragma once

#include "probe/family.hpp"

namespace evidence {

// In each of these, `family` has everything but its probes and rules.

// The keys of a [[probe]] itself, and then its `expect` tables.
std::vector<ExpectationSet> read_expectations(const Field& probe, const Family& family);
ExpectationSet read_runtime_failure(const Field& field, const Family& family);
std::vector<Rule> read_rules(const Field& root, const Family& family);

}  // namespace evidence
