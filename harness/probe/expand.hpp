// Templates: a [[probe]] table with `each` stands for one probe for every combination of its values.
#pragma once

#include <vector>

#include "base/document.hpp"

namespace evidence {

struct Expansion {
  Field origin;  // the template
  Json probe;    // with every ${name} filled in, and without `each` and `except`
};

// A family past the limits is refused before anything is expanded.
std::vector<Expansion> expand_probes(const std::vector<Field>& templates);

}  // namespace evidence
