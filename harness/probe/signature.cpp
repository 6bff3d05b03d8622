#include "probe/signature.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

// NOLINTBEGIN(modernize-use-designated-initializers): a table reads best without them
constexpr auto value_types = std::to_array<ValueType>({
    {"pred", "i1", "i32", "b", 4},
    {"i8", "i8", "i8", "c", 1},
    {"i16", "i16", "i16", "h", 2},
    {"i32", "i32", "i32", "r", 4},
    {"i64", "i64", "i64", "l", 8},
    {"i128", "i128", "i128", "q", 16},
    {"i16x2", "<2 x i16>", "i32", "r", 4},
    {"f16", "half", "i16", "h", 2},
    {"f16x2", "<2 x half>", "i32", "r", 4},
    {"bf16", "bfloat", "i16", "h", 2},
    {"bf16x2", "<2 x bfloat>", "i32", "r", 4},
    {"f32", "float", "float", "f", 4},
    {"f32x2", "<2 x float>", "i64", "l", 8},
    {"f64", "double", "double", "d", 8},
    {"ptr", "i8*", "i64", "l", 8},
    {"global", "i8 addrspace(1)*", "i64", "l", 8},
    {"shared", "i8 addrspace(3)*", "i64", "l", 8},
    {"const", "i8 addrspace(4)*", "i64", "l", 8},
    {"local", "i8 addrspace(5)*", "i64", "l", 8},
    {"tmem", "i8 addrspace(6)*", "i32", "r", 4},
    {"cluster", "i8 addrspace(7)*", "i64", "l", 8},
});
// NOLINTEND(modernize-use-designated-initializers)

// Operands are called a, b, c and so on, and r is the result.
constexpr std::size_t most_operands = 'r' - 'a';

std::expected<ValueGroup, std::string> parse_group(std::string_view text) {
  ValueGroup group;
  text = trim(text);
  if (text.starts_with("out ")) group.role = ValueGroup::Role::out;
  if (text.starts_with("inout ")) group.role = ValueGroup::Role::inout;
  if (group.role != ValueGroup::Role::plain) text = trim(text.substr(text.find(' ')));

  std::string_view count = "1";
  if (text.starts_with('<') && text.ends_with('>') && text.contains(" x ")) {
    group.vector = true;
    count = text.substr(1, text.find(" x ") - 1);
    text = text.substr(text.find(" x ") + 3);
    text.remove_suffix(1);
  } else if (const std::size_t star = text.find('*'); star != std::string_view::npos) {
    count = text.substr(star + 1);
    text = text.substr(0, star);
  }
  group.count = static_cast<std::size_t>(parse_count(trim(count)).value_or(0));
  if (group.count == 0 || group.count > limits::values_per_probe) {
    return std::unexpected(fmt::format("'{}' is not a count from 1 to {}", count, limits::values_per_probe));
  }
  text = trim(text) == "i1" ? "pred" : trim(text);
  const auto* const found = std::ranges::find(value_types, text, &ValueType::name);
  if (found == value_types.end()) {
    Strings names;
    for (const ValueType& type : value_types) names.emplace_back(type.name);
    return std::unexpected(fmt::format("'{}' is not a type; the types are {}", text, fmt::join(names, ", ")));
  }
  group.type = found;
  if (group.role == ValueGroup::Role::out && (group.count > 1 || group.vector)) {
    return std::unexpected("an `out` operand is one value");
  }
  return group;
}

std::expected<std::vector<ValueGroup>, std::string> parse_groups(std::string_view text) {
  std::vector<ValueGroup> groups;
  std::size_t values = 0;
  for (const std::string_view part : split(trim(text), ',')) {
    const auto group = parse_group(part);
    if (!group) return std::unexpected(group.error());
    groups.push_back(*group);
    values += group->count;
    if (groups.size() > most_operands || values > limits::values_per_probe) {
      return std::unexpected(
          fmt::format("a list holds at most {} entries and {} values; write a run of one type as f32*4", most_operands,
                      limits::values_per_probe));
    }
  }
  return groups;
}

std::string groups_text(const std::vector<ValueGroup>& groups) {
  Strings texts;
  for (const ValueGroup& group : groups) texts.push_back(group.text());
  return fmt::format("{}", fmt::join(texts, ", "));
}

}  // namespace

std::string ValueGroup::text() const {
  std::string text;
  if (role != Role::plain) text = role == Role::out ? "out " : "inout ";
  if (vector) return text + fmt::format("<{} x {}>", count, type->name);
  return text.append(type->name) + (count > 1 ? fmt::format("*{}", count) : "");
}

std::expected<Signature, std::string> Signature::parse(std::string_view text) {
  const std::string clean = lower(trim(text));
  const std::size_t open = clean.find('(');
  if (open == std::string::npos || open == 0 || !clean.ends_with(')')) {
    return std::unexpected("write it as RESULT (OPERANDS), such as \"f32 (f32, f32)\"");
  }
  std::string_view head = trim(std::string_view(clean).substr(0, open));
  if (head.starts_with('{') && head.ends_with('}')) head = head.substr(1, head.size() - 2);
  const auto results = parse_groups(head == "void" ? "" : head);
  if (!results) return std::unexpected(results.error());
  const auto operands = parse_groups(std::string_view(clean).substr(open + 1, clean.size() - open - 2));
  if (!operands) return std::unexpected(operands.error());

  for (const ValueGroup& result : *results) {
    if (result.role != ValueGroup::Role::plain) return std::unexpected("only an operand can be `out` or `inout`");
  }
  for (const ValueGroup& operand : *operands) {
    if (operand.role != ValueGroup::Role::inout) continue;
    if (results->empty() || results->front().type != operand.type || results->front().count != operand.count) {
      return std::unexpected("an `inout` operand must have the type and count of the first result");
    }
  }
  return Signature{.results = *results, .operands = *operands};
}

std::string Signature::text() const {
  const std::string head = results.size() > 1 ? '{' + groups_text(results) + '}' : groups_text(results);
  return fmt::format("{} ({})", head.empty() ? "void" : head, groups_text(operands));
}

std::vector<ValueGroup> Signature::outputs() const {
  std::vector<ValueGroup> groups = results;
  for (const ValueGroup& group : operands) {
    if (group.role == ValueGroup::Role::out) groups.push_back(group);
  }
  return groups;
}

std::vector<ValueGroup> Signature::inputs() const {
  std::vector<ValueGroup> groups = operands;
  std::erase_if(groups, [](const ValueGroup& group) { return group.role == ValueGroup::Role::out; });
  return groups;
}

}  // namespace evidence
