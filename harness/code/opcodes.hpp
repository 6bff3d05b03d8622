// Counts of instructions by opcode, for PTX and SASS alike.
#pragma once

#include <map>
#include <span>
#include <string>

#include "base/names.hpp"
#include "code/model.hpp"

namespace evidence {

enum class Level : std::uint8_t { ptx, sass };
constexpr auto names_in(Level /*unused*/) { return name_list("ptx", "sass"); }

// An instruction that reads a special register counts under "opcode register", such as "mov.u32 %laneid".
using Opcodes = std::map<std::string, int>;

std::string counted_as(const Instruction& instruction);
Opcodes count_opcodes(std::span<const Instruction> instructions);
void add_opcodes(Opcodes& to, const Opcodes& more);
int total(const Opcodes& opcodes);

// What `probe` has beyond `control`.
Opcodes beyond(const Opcodes& probe, const Opcodes& control);
// The globs of a pattern, which joins them with `|`. No opcode starts as the second half of `$r0|$r1` does, so that
// bar is part of its operand, and so is an escaped one.
Strings alternatives_of(std::string_view pattern);
// A glob without a space ignores the special register.
int count_matching(const Opcodes& opcodes, const std::string& pattern);
// "2 FADD, MOV", or "nothing".
std::string describe(const Opcodes& opcodes);

}  // namespace evidence
