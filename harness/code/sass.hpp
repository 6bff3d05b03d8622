// Machine instructions, as nvdisasm prints them.
#pragma once

#include <cstdint>
#include <set>
#include <span>

#include "code/dataflow.hpp"
#include "code/target.hpp"

namespace evidence {

struct SassInstruction : Instruction {
  std::size_t address = 0;
};

// The instructions in the output of `nvdisasm --binary`.
std::vector<SassInstruction> read_sass(std::string_view listing);

// The fewest bytes that decode alone: one instruction from sm_70 on, and three with their control word before.
std::size_t decode_unit(Target target);

struct SassSummary {
  std::vector<const Instruction*> instructions;  // those that it was made from, which must outlive it
  Opcodes opcodes;
  SassValues values;
  std::set<std::uint64_t> address_slots;  // the offsets that it reads in constant bank 4
  bool indexes_addresses = false;         // it reads that bank at an offset from a register
};

// Both leave out the padding after a function: a branch to itself, then NOPs.
SassSummary summarize_sass(std::span<const Instruction* const> instructions);
// Which of a function's instructions is at this address.
std::size_t instruction_at(Target target, std::size_t address);
// How many bytes the stores among the instructions at these addresses write.
std::uint64_t stored_bytes(const SassSummary& function, Target target, std::span<const std::uint32_t> addresses);
// How many bytes its instructions take from the stack pointer, by constants.
std::uint64_t frame_bytes(const SassSummary& function);
// Its instructions that write global memory, or may.
int count_global_stores(const Opcodes& opcodes);
// Branch targets become labels. `base` is the address of the function's first byte.
Strings sass_listing(std::span<const SassInstruction> instructions, std::size_t base);

// What a probe has beyond its control. ptxas narrows the load of an operand whose high half is unused, and that is
// still the control's load.
Opcodes sass_beyond(Opcodes probe, const Opcodes& control);

}  // namespace evidence
