// Which instructions do something: what PTX computes for nothing, and what SASS only copies or makes of constants.
#pragma once

#include <span>

#include "code/opcodes.hpp"

namespace evidence {

// Whether a PTX instruction with this opcode, as Opcodes has it, does nothing but give a result.
bool only_gives_result(std::string_view opcode);

// The instructions of a PTX function whose results reach no store, branch or other effect, or are made of constants
// alone. ptxas drops them.
Opcodes dead_opcodes(const Symbol& function);
// For each instruction, whether it is none of those.
std::vector<bool> live_instructions(const Symbol& function);

struct SassValues {
  Opcodes moves;                  // those that copy a register, or make a constant
  bool stores_constants = false;  // it stores to global memory, and nothing but constants
};
SassValues trace_values(std::span<const Instruction* const> instructions);

}  // namespace evidence
