// Values as a kernel stores them: binary floats and integers, in arrays.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "probe/oracle.hpp"

namespace evidence {

using Bits = std::uint64_t;
// Holds every value of every Format exactly, with bits to spare.
using Real = long double;

// One lane of a value: `f16x2` has two lanes of f16, and `i128` two of i64.
struct Format {
  int width = 32;
  int precision = 0;  // 0 for an integer

  static Format lane_of(const ValueType& type);

  [[nodiscard]] bool is_float() const { return precision != 0; }
  [[nodiscard]] Bits mask() const { return ~Bits{0} >> (64 - width); }
  [[nodiscard]] Bits sign() const { return Bits{1} << (width - 1); }
  [[nodiscard]] int max_exponent() const { return (1 << (width - precision - 1)) - 1; }
  [[nodiscard]] Bits infinity() const { return (sign() - 1) >> (precision - 1) << (precision - 1); }
  [[nodiscard]] Real smallest_normal() const;
  [[nodiscard]] bool is_nan(Bits bits) const { return is_float() && (bits & ~sign()) > infinity(); }
  [[nodiscard]] bool is_subnormal(Bits bits) const { return (bits & infinity()) == 0 && (bits & ~sign()) != 0; }
  [[nodiscard]] Bits flushed(Bits bits) const { return is_subnormal(bits) ? bits & sign() : bits; }

  // An integer is taken as signed.
  [[nodiscard]] Real decode(Bits bits) const;
  [[nodiscard]] Bits encode(Real value, Rounding rounding = Rounding::rn) const;
  // How many floats apart two are. The two zeros are one, and infinity follows the largest.
  [[nodiscard]] Real steps(Bits a, Bits b) const;
  // "1.5 (0x3fc00000)", or "-9".
  [[nodiscard]] std::string describe(Bits bits) const;
};

// One of a kernel's arrays.
struct Column {
  Format format;
  std::size_t lanes = 1;  // in each element
  std::string bytes;

  explicit Column(const ValueGroup& group);

  [[nodiscard]] std::size_t element_bytes() const { return lanes * static_cast<std::size_t>(format.width / 8); }
  [[nodiscard]] std::size_t size() const { return bytes.size() / element_bytes(); }
  [[nodiscard]] Bits at(std::size_t element, std::size_t lane = 0) const;
  void set(std::size_t element, Bits bits);
  void push(Bits lane);
};
using Columns = std::vector<Column>;

Columns columns_for(const std::vector<ValueGroup>& groups);
// Element `index` of each column, with commas between.
std::string describe(const Columns& columns, std::size_t index);

}  // namespace evidence
