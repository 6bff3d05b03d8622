// The difference between two listings of instructions, whatever their registers and labels are called.
#pragma once

#include "base/text.hpp"

namespace evidence {

// Lines that start with "- ", "+ " or, for context, "  ". Instructions that look alike are still different if their
// operands come from different instructions. Empty if only names differ.
Strings diff_listings(const Strings& a, const Strings& b);

// The same, for lines that are equal only if their text is.
Strings diff_lines(const Strings& a, const Strings& b);

}  // namespace evidence
