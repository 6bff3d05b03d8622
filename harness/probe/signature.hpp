// The types of a probe's operands and results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

struct ValueType {
  std::string_view name;     // in a family file
  std::string_view natural;  // in LLVM IR, for an intrinsic or a body
  std::string_view stored;   // in LLVM IR, in the kernel's arrays
  std::string_view constraint;
  std::size_t bytes;  // of `stored`

  [[nodiscard]] bool is_pointer() const { return natural.ends_with('*'); }
};

// Values of one type that lie in one of the kernel's arrays: `f32`, `f32*4` or `<4 x f32>`.
struct ValueGroup {
  enum class Role : std::uint8_t {
    plain,
    out,   // passed as a pointer that the operation writes through; the kernel stores it as a result
    inout  // shares its registers with the results, as an accumulator does
  };

  const ValueType* type = nullptr;
  std::size_t count = 1;
  bool vector = false;
  Role role = Role::plain;

  [[nodiscard]] std::string text() const;
};

struct Signature {
  std::vector<ValueGroup> results;
  std::vector<ValueGroup> operands;

  // "f32 (f32, f32)", "{i32, pred} (i32)", "void (shared, i32*4)". The error is a sentence.
  static std::expected<Signature, std::string> parse(std::string_view text);
  [[nodiscard]] std::string text() const;
  // The kernel's parameters are the outputs' arrays and then the inputs'.
  [[nodiscard]] std::vector<ValueGroup> outputs() const;
  [[nodiscard]] std::vector<ValueGroup> inputs() const;
};

}  // namespace evidence
