// Machine instructions, as nvdisasm prints them.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "code/opcodes.hpp"
#include "code/target.hpp"

namespace evidence {

struct SassInstruction {
  std::size_t address = 0;
  std::string text;  // "@P0 FADD R0, R1, R2"
};

// The instructions in the output of `nvdisasm --binary`.
std::vector<SassInstruction> read_sass(std::string_view listing);

// The fewest bytes that decode alone: one instruction from sm_70 on, and three with their control word before.
std::size_t decode_unit(Target target);

struct SassSummary {
  Opcodes opcodes;
  int instructions = 0;
  std::set<std::uint64_t> address_slots;  // the offsets that it reads in constant bank 4
  bool indexes_addresses = false;         // it reads that bank at an offset from a register
};

// Both leave out the padding after a function: a branch to itself, then NOPs.
SassSummary summarize_sass(std::span<const std::string_view> instructions);
// Branch targets become labels. `base` is the address of the function's first byte.
std::vector<std::string> sass_listing(std::span<const SassInstruction> instructions, std::size_t base);

}  // namespace evidence
