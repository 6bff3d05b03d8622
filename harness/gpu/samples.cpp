#include "gpu/samples.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace evidence {
namespace {

// Values at which a sum, product or conversion is a tie, or just overflows or underflows.
std::vector<Bits> boundary_values(Format format) {
  std::vector<Bits> values = special_values(format);
  if (!format.is_float()) return values;
  const Real half_ulp = std::ldexp(1.0L, -format.precision);
  for (const Real value :
       {half_ulp, half_ulp * (1 + (2 * half_ulp)), 1 - half_ulp, 1 + (2 * half_ulp), 0.5L, 1.5L, 2.0L, 2.5L, 3.0L,
        std::numbers::pi_v<Real>, 1 / half_ulp, std::sqrt(format.smallest_normal())}) {
    values.insert(values.end(), {format.encode(value), format.encode(-value)});
  }
  return values;
}

void add_oracle_values(const Oracle& oracle, Format format, std::vector<Bits>& values) {
  for (const SpecialValue& row : oracle.special) values.push_back(format.encode(row.input));
  for (const Bound& bound : oracle.bounds) {
    for (const double end : {bound.from, bound.to})
      values.insert(values.end(), {format.encode(end, Rounding::rm), format.encode(end, Rounding::rp)});
  }
}

// The standard fixes this engine's output, but not that of its distributions.
class Dice {
 public:
  static constexpr std::size_t styles = 8;

  // All lanes of one element share a style. `before` is the lane that was drawn before this one, if it is of this
  // format.
  Bits draw(Format format, std::size_t style, std::optional<Bits> before) {
    if (style < 2) return engine_() & format.mask();
    if (style == 2 && before)
      return ((*before + static_cast<Bits>(around(4))) ^ (engine_() & format.sign())) & format.mask();
    if (format.is_float()) return draw_float(format, style, !before);
    if (style == 3) return ((Bits{1} << (engine_() % format.width)) + static_cast<Bits>(around(1))) & format.mask();
    return static_cast<Bits>(around(style == 4 ? 2200 : 70)) & format.mask();
  }

 private:
  int around(int reach) { return static_cast<int>(engine_() % ((2 * reach) + 1)) - reach; }

  Bits draw_float(Format format, std::size_t style, bool first) {
    const int fraction_bits = format.precision - 1;
    Bits fraction = engine_() >> (64 - fraction_bits);
    int exponent = around(style == 7 ? 2 : 9);
    if (style == 3) {  // few set bits, at both ends, make ties
      fraction &= 3 | (Bits{7} << (fraction_bits - 3));
      exponent = around(format.precision + 2);
    } else if (style == 4 && first) {  // results near overflow and underflow
      exponent += (engine_() % 2 == 0 ? 1 : -1) * (format.max_exponent() - 4);
    }
    const auto field = static_cast<Bits>(std::clamp(exponent + format.max_exponent(), 0, 2 * format.max_exponent()));
    return (engine_() & format.sign()) | (field << fraction_bits) | fraction;
  }

  std::mt19937_64 engine_{20'270'101};  // NOLINT(bugprone-random-generator-seed): runs must be repeatable
};

// The first three lanes take every combination; later ones follow them at another pace.
void add_combinations(const std::vector<std::vector<Bits>>& values, Columns& columns) {
  std::vector<std::size_t> sizes;
  for (std::size_t k = 0; k < columns.size(); ++k) sizes.insert(sizes.end(), columns[k].lanes, values[k].size());
  sizes.resize(3, 1);
  for (std::size_t i = 0; i < sizes[0] * sizes[1] * sizes[2]; ++i) {
    const std::array digits = {i % sizes[0], i / sizes[0] % sizes[1], i / sizes[0] / sizes[1]};
    std::size_t position = 0;
    for (std::size_t k = 0; k < columns.size(); ++k) {
      for (std::size_t lane = 0; lane < columns[k].lanes; ++lane, ++position) {
        const std::size_t digit = position < 3 ? digits.at(position) : digits[0] + (position * digits[1]) + digits[2];
        columns[k].push(values[k][digit % values[k].size()]);
      }
    }
  }
}

}  // namespace

std::vector<Bits> special_values(Format format) {
  const Bits sign = format.sign();
  std::vector<Bits> values;
  if (!format.is_float()) {
    for (const Bits value : {Bits{1}, Bits{2}, Bits{9}, Bits{31}, Bits{32}, Bits{100}, sign - 1})
      values.insert(values.end(), {value, -value & format.mask()});
    values.insert(values.end(), {0, sign});
    return values;
  }
  const Bits infinity = format.infinity();
  const Bits hidden = Bits{1} << (format.precision - 1);
  for (const Bits value :
       {Bits{0}, Bits{1}, hidden - 1, format.encode(1), infinity - 1, infinity, infinity | (hidden / 2), infinity | 1})
    values.insert(values.end(), {value, value | sign});
  return values;
}

Columns sample_inputs(const Probe& probe, std::size_t random) {
  const std::vector<ValueGroup> groups = probe.signature.value().inputs();
  Columns columns = columns_for(groups);
  std::vector<std::vector<Bits>> values;
  for (const Column& column : columns) {
    values.push_back(boundary_values(column.format));
    if (column.format.is_float()) values.back().push_back(column.format.encode(column.format.smallest_normal()));
  }
  if (probe.oracle) add_oracle_values(*probe.oracle, columns.front().format, values.front());
  add_combinations(values, columns);

  Dice dice;
  for (std::size_t i = 0; i < random; ++i) {
    std::optional<Bits> before;
    for (std::size_t k = 0; k < columns.size(); ++k) {
      const Format format = columns[k].format;
      if (k > 0 && groups[k].type != groups[k - 1].type) before.reset();
      for (std::size_t lane = 0; lane < columns[k].lanes; ++lane) {
        before = dice.draw(format, i % Dice::styles, before) & (groups[k].type->name == "pred" ? 1 : ~Bits{0});
        columns[k].push(*before);
      }
    }
  }
  return columns;
}

}  // namespace evidence
