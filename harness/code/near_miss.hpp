// Patterns that miss an opcode only by their spelling.
#pragma once

#include <string>

namespace evidence {

// Whether `pattern` does not match `opcode`, but would if some of the opcode's modifiers were left off, if they were in
// another order, or if a load, store or move named its type and not only its width.
bool is_near_miss(const std::string& pattern, const std::string& opcode);

}  // namespace evidence
