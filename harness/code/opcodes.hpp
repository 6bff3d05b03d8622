// Counts of instructions by opcode, for PTX and SASS alike.
#pragma once

#include <map>
#include <string>

namespace evidence {

// An instruction that reads a special register counts under "opcode register", such as "mov.u32 %laneid".
using Opcodes = std::map<std::string, int>;

// What `probe` has beyond `control`.
Opcodes beyond(const Opcodes& probe, const Opcodes& control);
// `pattern` is globs joined by `|`. One without a space ignores the special register.
int count_matching(const Opcodes& opcodes, const std::string& pattern);
// "2 FADD, MOV", or "nothing".
std::string describe(const Opcodes& opcodes);

}  // namespace evidence
