#include "gpu/column.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace evidence {

Format lane_format(const ValueType& type) {
  const std::string_view name = type.name;
  if (name.starts_with("f16")) return {.width = 16, .precision = 11};
  if (name.starts_with("bf16")) return {.width = 16, .precision = 8};
  if (name.starts_with("f32")) return {.width = 32, .precision = 24};
  if (name == "f64") return {.width = 64, .precision = 53};
  return {.width = name == "i16x2" ? 16 : static_cast<int>(std::min<std::size_t>(type.bytes, 8) * 8)};
}

Column::Column(const ValueGroup& group)
    : format(lane_format(*group.type)), lanes(group.count * group.type->bytes * 8 / format.width) {}

Bits Column::at(std::size_t element, std::size_t lane) const {
  Bits bits = 0;
  std::memcpy(&bits, &bytes[((element * lanes) + lane) * (format.width / 8)], format.width / 8);
  return bits;
}

void Column::set(std::size_t element, Bits bits) {
  std::memcpy(&bytes[element * element_bytes()], &bits, format.width / 8);
}

void Column::push(Bits lane) { bytes.append(reinterpret_cast<const char*>(&lane), format.width / 8); }

Columns columns_for(const std::vector<ValueGroup>& groups) { return {groups.begin(), groups.end()}; }

std::string describe(const Columns& columns, std::size_t index) {
  Strings values;
  for (const Column& column : columns) {
    for (std::size_t lane = 0; lane < column.lanes; ++lane)
      values.push_back(column.format.describe(column.at(index, lane)));
  }
  return some_of(values, 16);
}

}  // namespace evidence
