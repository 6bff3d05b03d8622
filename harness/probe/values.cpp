#include "probe/values.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/names.hpp"

namespace evidence {
namespace {

// By letter, the names of its values. The address of an `out` operand is not followed.
std::vector<std::pair<char, Strings>> names_by_letter(const Signature& signature) {
  std::vector<std::pair<char, Strings>> letters;
  const auto add = [&](char letter, std::size_t count) {
    Strings& names = letters.emplace_back(letter, Strings()).second;
    for (std::size_t i = 0; i < count; ++i)
      names.push_back(count == 1 ? fmt::format("${}", letter) : fmt::format("${}{}", letter, i));
  };
  std::size_t results = 0;
  for (const ValueGroup& group : signature.results) results += group.count;
  add('r', results);
  for (char letter = 'a'; const ValueGroup& group : signature.operands) {
    add(letter++, group.count);
    if (group.role == ValueGroup::Role::out) letters.back().second = {"_"};
  }
  return letters;
}

void add_slots(const ValueGroup& group, std::size_t parameter, std::span<const std::string> names, bool result,
               std::vector<ValueSlot>& slots) {
  const ValueType& type = *group.type;
  const bool short_address = std::ranges::contains(name_list("shared", "const", "local", "cluster"), type.name);
  for (std::size_t i = 0; i < group.count; ++i) {
    if (group.role == ValueGroup::Role::inout) slots.at(i).tied = slots.size();
    slots.push_back({.name = names[i],
                     .result = result,
                     .predicate = type.name == "pred",
                     .parameter = parameter,
                     .offset = i * type.bytes,
                     .bytes = short_address ? 4 : type.bytes});
  }
}

}  // namespace

std::vector<ValueSlot> value_slots(const Signature& signature) {
  const auto letters = names_by_letter(signature);
  std::vector<ValueSlot> slots;
  std::size_t parameter = 0;
  for (const ValueGroup& group : signature.results)
    add_slots(group, parameter++, std::span(letters.front().second).subspan(slots.size()), true, slots);
  parameter = signature.outputs().size();
  for (std::size_t letter = 1; const ValueGroup& group : signature.operands) {
    const Strings& names = letters.at(letter++).second;
    if (group.role != ValueGroup::Role::out) add_slots(group, parameter++, names, false, slots);
  }
  return slots;
}

std::expected<std::string, std::string> with_slot_names(std::string_view text, const Signature& signature) {
  if (!text.contains('$')) return std::string(text);
  const auto letters = names_by_letter(signature);
  Strings numbered;
  for (const auto& [letter, names] : letters) std::ranges::copy(names, std::back_inserter(numbered));

  std::string filled;
  for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$')) {
    const std::size_t end =
        std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789", at + 1), text.size());
    const std::string_view name = text.substr(at, end - at);
    const auto number = parse_count(name.substr(1));
    const auto letter =
        name.size() == 2 ? std::ranges::find(letters, name[1], &std::pair<char, Strings>::first) : letters.end();
    filled += text.substr(0, at);
    if (number && std::cmp_less(*number, numbered.size())) {
      filled += numbered[*number];
    } else if (letter != letters.end() && !letter->second.empty()) {
      filled += fmt::format("{}", fmt::join(letter->second, ", "));
    } else if (name == "$" || std::ranges::contains(numbered, name)) {
      filled += name;
    } else {
      return std::unexpected(std::string(name));
    }
    text.remove_prefix(end);
  }
  return filled.append(text);
}

}  // namespace evidence
