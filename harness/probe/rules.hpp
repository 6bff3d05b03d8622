// [[rule]] tables, which say the same of many kernels.
#pragma once

#include <span>

#include "probe/family.hpp"

namespace evidence {

// Gives the probe the expectations of each rule that matches its id, its symbol or its demangled name.
void apply_rules(const std::vector<Rule>& rules, Probe& probe);

// A glob that matches none of the probes is an Error.
void require_rules_match(const std::vector<Rule>& rules, const std::string& file, std::span<const Probe> probes);

// A file of nothing but rules, as a family with no probes that takes every route.
Family read_rules_file(const std::string& file);

}  // namespace evidence
