// Patterns for whole instructions: `@GUARD OPCODE A, B, ...`, where the guard and the operands may be left out.
#pragma once

#include "code/operand_pattern.hpp"

namespace evidence {

// One side of a pattern's `|`, as text.
struct PatternParts {
  std::string guard;
  std::string opcode;
  std::optional<Strings> operands;  // without a last `...`
  bool open_ended = false;

  [[nodiscard]] bool takes(std::size_t count) const;
};

PatternParts parts_of_pattern(std::string_view glob);

// Whether it is of directives and declarations, and not of instructions.
bool is_directive_pattern(std::string_view pattern);
// Whether the counts of opcodes cannot decide it.
bool needs_instructions(std::string_view pattern);

// The operands and guard of one instruction.
class OperandsPattern {
 public:
  OperandsPattern(const PatternParts& parts, const PatternNames& names);

  [[nodiscard]] bool matches(const Subject& subject, Temporaries& bound) const;
  // Whether the instruction has another number of operands, and each of the pattern's is among them.
  [[nodiscard]] bool is_among(const Subject& subject) const;

 private:
  PatternParts parts_;
  std::optional<OperandPattern> guard_;
  std::vector<OperandPattern> operands_;
};

// An instruction that a pattern misses in a way that its author may not have meant.
struct NearMiss {
  std::string opcode;
  std::optional<std::size_t> operands;  // how many it has, if that is what keeps it from matching
  auto operator<=>(const NearMiss&) const = default;
};

// What a pattern finds in some code.
struct Sighting {
  Opcodes matched;
  Opcodes dead;  // those of them whose results are unused or constant
  std::map<NearMiss, int> missed;
  std::map<std::string, Strings> kin;  // by opcode, a few of the instructions that have one of the pattern's
};

// By the text of each pattern.
using Sightings = std::map<std::string, Sighting>;

class InstructionPattern {
 public:
  InstructionPattern(std::string_view text, const PatternNames& names);

  void look_at(const Subject& subject, bool live, Sighting& sighting) const;

 private:
  struct Alternative {
    std::string glob;
    PatternParts parts;
    OperandsPattern operands;
  };
  std::vector<Alternative> alternatives_;
};

// Takes away what the pattern finds in a probe's control.
void discount(Sighting& sighting, const Sighting& control);

}  // namespace evidence
