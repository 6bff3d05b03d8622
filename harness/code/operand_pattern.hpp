// Patterns for the operands of one instruction.
#pragma once

#include "code/literal.hpp"
#include "code/origins.hpp"

namespace evidence {

// One instruction, with what is known of its registers.
struct Subject {
  Level level = Level::ptx;
  const Instruction& instruction;
  const Origins* origins = nullptr;  // of its function, if that is PTX
  std::size_t position = 0;          // in that function
};

// What the names in a pattern stand for.
struct PatternNames {
  std::span<const ValueSlot> slots;
  std::set<std::string, std::less<>>
      temporaries;  // each is any one register, and the same one until it is written again
};

// By temporary, the register that it was found to be.
using Temporaries = std::map<std::string, std::string>;

// The parts of "a, [b, c], {d, e}", without the spaces around them.
Strings split_operands(std::string_view text);

class OperandPattern {
 public:
  // Any text is a pattern. One that is malformed matches nothing.
  OperandPattern(std::string_view text, const PatternNames& names);

  // Operand number `operands.size()` is the guard. `bound` may have grown even if this is false.
  [[nodiscard]] bool matches(const Subject& subject, std::size_t operand, Temporaries& bound) const;

 private:
  struct Atom {
    enum class Kind : std::uint8_t {
      character,
      one_of,     // `?`, or a range such as `[0-3]`
      any_text,   // `*`
      any_value,  // `_`
      any_more,   // `, ...` in a vector
      number,
      slot,
      temporary
    };
    Kind kind = Kind::character;
    std::string text;
    Literal number;
    std::size_t slot = 0;
  };
  class Search;

  std::vector<Atom> atoms_;
};

}  // namespace evidence
