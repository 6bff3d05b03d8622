// Numbers in PTX, in SASS and in patterns, by value.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "code/opcodes.hpp"

namespace evidence {

// A number as it is written. `7` has both readings, `0x7` only its bits, and `7.0` only its real value.
struct Literal {
  std::optional<std::uint64_t> bits;  // in two's complement
  std::optional<double> real;
  int float_width = 0;  // of PTX's exact forms, 0f3F800000 and 0d3FF0000000000000, which have both readings too
};

std::optional<Literal> parse_literal(std::string_view text);

// How an instruction reads one of its operands.
struct OperandType {
  int width = 32;
  bool is_float = false;
};

OperandType operand_type(Level level, const Instruction& instruction, std::size_t operand);

// The value of an operand. It has a real value only where it is read as a float.
struct Immediate {
  std::optional<std::uint64_t> bits;
  std::optional<double> real;
  int width = 32;
};

// What a word in an operand of this type stands for, if it is a number or a zero register.
std::optional<Immediate> immediate_of(Level level, std::string_view word, OperandType type);
// The same for a register that is known to hold these bits.
Immediate immediate_of(std::uint64_t bits, OperandType type);

// Whether a pattern's number is that value.
bool denotes(const Literal& wanted, const Immediate& found);

}  // namespace evidence
