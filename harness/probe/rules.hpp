// A family's [[rule]] tables, which say the same of many kernels.
#pragma once

#include "probe/family.hpp"

namespace evidence {

// Gives the probe the expectations of each rule that matches its id, its symbol or its demangled name.
void apply_rules(const std::vector<Rule>& rules, Probe& probe);

// A rule that matches none of the family's probes is an Error. The family must have those that it does not list, too.
void require_rules_match(const Family& family);

}  // namespace evidence
