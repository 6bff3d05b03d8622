// The ways to call an intrinsic: its types and its immediates, chosen from its declaration.
#pragma once

#include <algorithm>
#include <expected>

#include "toolchain/libllvm.hpp"

namespace evidence {

struct Parameter {
  std::string type;                  // as LLVM prints it
  std::vector<std::int64_t> values;  // of an immediate; none for an operand
  bool guessed = false;              // LLVM does not say which values are legal
};

struct IntrinsicForm {
  std::string base;  // the intrinsic's name without overload suffixes
  std::string name;
  Strings results;
  std::vector<Parameter> parameters;
  std::map<std::size_t, std::int64_t> immediates;  // by the position of the parameter

  [[nodiscard]] std::string id() const;
  [[nodiscard]] bool is_guess() const { return std::ranges::any_of(parameters, &Parameter::guessed); }
  // The keys of its [[probe]] table that spell the operation.
  [[nodiscard]] std::string operation_text() const;
};
using IntrinsicForms = std::vector<IntrinsicForm>;

// One form for each choice of types, whether or not it is valid, with each immediate at its first value. The error says
// why a probe cannot call the intrinsic.
std::expected<IntrinsicForms, std::string> typed_forms(const DeclaredIntrinsic& intrinsic);

// Every combination of its immediates; or where those are many, as few forms as show each value once.
IntrinsicForms with_immediates(const IntrinsicForm& form);
// For each value of an immediate that none of these forms has, the first of them with that one value changed.
IntrinsicForms with_missing_values(const IntrinsicForms& forms);
// The form with each of its i32 operands in turn as a constant, which LLVM demands of some without declaring it.
IntrinsicForms with_constant_operand(const IntrinsicForm& form);

}  // namespace evidence
