// The kernels of a cubin that somebody else assembled. There is no PTX to say what they reach, and no ptxas to ask.
#pragma once

#include "pipeline/checks.hpp"
#include "pipeline/listing.hpp"
#include "pipeline/machine_code.hpp"

namespace evidence {

// With stable names. What it lists are its kernels, and in relocatable code the functions that no kernel reaches.
CubinToList read_shipped(Blob bytes);

// Two functions with the same fingerprint have the same code. This needs no disassembly, so two with different ones may
// have the same code too.
Digest fingerprint(const CubinToList& shipped, const std::string& function);

// The functions that it reaches, and that only a linker would give it.
Strings imports_of(const CubinToList& shipped, const std::string& function);

// One function of such a cubin.
class ShippedCode {
 public:
  // Hands its code to the disassembler, with `with_instructions`, or if its stack and spills show only in its
  // instructions.
  ShippedCode(const CubinToList& shipped, const std::string& function, bool with_instructions,
              Disassembler& disassembler);

  // These are for after the disassembler has run. Without instructions, they have only its resources.
  [[nodiscard]] ProbeFacts facts() const;
  [[nodiscard]] Observations observe(const std::vector<ExpectationSet>& sets) const;

  [[nodiscard]] bool marks_spills() const { return marks_spills_; }

 private:
  // All its frames together, if it recurses: a cubin then leaves some out.
  [[nodiscard]] std::optional<std::uint64_t> recursive_stack() const;

  PendingCode code_;
  Strings layout_;
  bool has_instructions_ = false;
  bool marks_spills_ = false;
  std::optional<std::uint64_t> called_from_;  // where the code of called functions starts in its own text
  bool recursive_ = false;
};

}  // namespace evidence
