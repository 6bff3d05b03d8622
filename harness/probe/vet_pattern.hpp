// Refusing a pattern that cannot match: it would make "none of these" hold for any code, and a known failure fail for
// ever.
#pragma once

#include "probe/family.hpp"

namespace evidence {

// A pattern that breaks a rule is an Error that names its line.
void vet_pattern(const Family& family, const Probe& probe, const ExpectationSet& set, const Expectation& expectation);

}  // namespace evidence
