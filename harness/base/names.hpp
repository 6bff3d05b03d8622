// Enums that users and stored formats know by name. An enum joins by having a function `names_in` beside it.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace evidence {

template <typename Enum>
concept Named = requires(Enum value) { names_in(value); };

template <typename... Texts>
constexpr auto name_list(Texts... texts) {
  return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

// fmt finds this, so that such an enum prints as its name.
template <Named Enum>
constexpr std::string_view format_as(Enum value) {
  return names_in(value).at(std::to_underlying(value));
}

template <Named Enum>
std::string name_of(Enum value) {
  return std::string(format_as(value));
}

template <Named Enum>
std::optional<Enum> parse_name(std::string_view text) {
  constexpr auto names = names_in(Enum());
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

template <Named Enum>
std::vector<Enum> every() {
  std::vector<Enum> values;
  for (std::size_t i = 0; i < names_in(Enum()).size(); ++i) values.push_back(static_cast<Enum>(i));
  return values;
}

}  // namespace evidence
