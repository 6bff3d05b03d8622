// The one model of code: symbols, which are functions or data, and their instructions.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/text.hpp"

namespace evidence {

// Of PTX or of SASS.
struct Instruction {
  std::string guard;   // the predicate that it runs under, such as "!%p1"; empty if it always runs
  std::string opcode;  // with its modifiers
  Strings operands;    // as they are written, with regular spacing: "[%rd1+4]", "{%f1, %f2}"
  Strings special;     // the special registers that it reads
  std::string text;    // all of it, as a listing shows it

  [[nodiscard]] std::string_view mnemonic() const { return std::string_view(opcode).substr(0, opcode.find('.')); }
};

struct Label {
  std::size_t position = 0;  // of the instruction that follows it
  std::string name;
};

// Of LLVM IR or of PTX. The reader of IR leaves instructions out, since only the compilers judge those.
struct Symbol {
  enum class Kind : std::uint8_t { function, kernel, data, alias };

  Kind kind = Kind::function;
  bool defined = false;
  bool visible = false;            // other modules can name it
  bool weak = false;               // another module's definition may take its place
  bool exported = false;           // it is kept even if nothing uses it
  std::set<std::string> mentions;  // the names in its instructions, its initialiser or its alias
  bool calls_indirectly = false;
  bool address_taken = false;

  std::string signature;  // in IR: "float(float, ptr)", with every pointer spelled as an opaque one
  // In IR, a function's attribute group. In PTX, a function's parameters, launch bounds and own variables, or the
  // declaration of data.
  Strings directives;
  std::vector<Instruction> instructions;
  std::vector<Label> labels;
  std::set<std::string, std::less<>> redeclared;  // the registers that more than one of its scopes declares
  Digest code;  // of its instructions, with registers, labels and parameters renumbered

  std::size_t body = 0;  // a function's braces are text[body, end)
  std::size_t end = 0;
  std::size_t module = 0;  // which of several linked modules has it
  int first_line = 0;
  int last_line = 0;

  [[nodiscard]] bool is_function() const { return kind == Kind::function || kind == Kind::kernel; }
  [[nodiscard]] bool has_body() const { return is_function() && defined; }
  [[nodiscard]] bool is_kernel() const { return kind == Kind::kernel && defined; }
};

using Symbols = std::map<std::string, Symbol, std::less<>>;

// What a symbol is called when `earlier` others have its name: `helper`, then `helper'2`.
inline std::string numbered_name(std::string_view name, std::size_t earlier) {
  return earlier == 0 ? std::string(name) : std::string(name) + '\'' + std::to_string(earlier + 1);
}

// The function of that name with a body; null if there is none.
inline const Symbol* find_function(const Symbols& symbols, std::string_view name) {
  const auto found = symbols.find(name);
  return found != symbols.end() && found->second.has_body() ? &found->second : nullptr;
}

}  // namespace evidence
