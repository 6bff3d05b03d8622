// What the registers of a PTX function hold, followed through moves: a constant, one of a probe's operands, or what it
// goes on to store as a result.
#pragma once

#include <array>
#include <span>
#include <unordered_map>

#include "code/model.hpp"

namespace evidence {

// One value in a rendered kernel's arrays.
struct ValueSlot {
  std::string name;  // "$a", or "$r1" for one of several
  bool result = false;
  bool predicate = false;
  std::size_t parameter = 0;        // the kernel's parameter that points to its array
  std::size_t offset = 0;           // in one thread's part of that array
  std::size_t bytes = 0;            // those that matter: a shared address is stored as 8, and has 4
  std::optional<std::size_t> tied;  // for an accumulator, the slot that its registers hold beforehand
};

// A register as one operand of one instruction names it.
struct RegisterUse {
  std::size_t instruction = 0;
  std::size_t operand = 0;
  std::string_view name;
};

// How many of its first operands a PTX instruction writes.
std::size_t written_operands(const Instruction& instruction);

class Origins {
 public:
  // Both must outlive it. A function that is no rendered kernel has no slots.
  Origins(const Symbol& function, std::span<const ValueSlot> slots);

  [[nodiscard]] std::optional<std::uint64_t> constant(const RegisterUse& use) const;
  [[nodiscard]] bool holds(const RegisterUse& use, std::size_t slot) const;
  // The instruction with each known value in place of its register: "div.rz.f64 $r, $b, $a".
  [[nodiscard]] std::string describe(std::size_t instruction) const;

 private:
  // Each byte is followed alone, since a value may be split, packed, cut or widened on its way.
  struct Byte {
    int source = 0;  // 0 for a constant, -1 - N for the array of parameter N, and otherwise one instruction's result
    int index = 0;   // in its source; a constant's value
    bool operator==(const Byte&) const = default;
  };
  struct Value {
    std::array<Byte, 16> bytes{};
    std::size_t size = 0;
    std::optional<Byte> points_to;
  };
  struct Access {
    std::size_t operand = 0;
    std::string_view name;
    Value value;
  };
  struct Step {
    std::vector<Access> reads;  // with what the written registers held before
    std::vector<Access> writes;
  };
  class Tracer;

  static const Value* find(const std::vector<Access>& accesses, const RegisterUse& use);
  static bool is_input(const Value* value, const ValueSlot& slot);
  [[nodiscard]] bool is_result(const Value* value, const ValueSlot& slot) const;

  const Symbol& function_;
  std::span<const ValueSlot> slots_;
  std::vector<Step> steps_;
  std::multimap<std::pair<int, int>, Byte> stored_;  // by the place in an array
};

}  // namespace evidence
