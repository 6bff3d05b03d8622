#include "code/near_miss.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "code/opcodes.hpp"

namespace evidence {
namespace {

// The opcode with one modifier moved. Those with a digit are types and sizes, whose order has a meaning.
void add_reorderings(const std::vector<std::string_view>& parts, Strings& spellings) {
  for (std::size_t from = 1; from < parts.size(); ++from) {
    if (parts[from].find_first_of("0123456789") != std::string_view::npos) continue;
    for (std::size_t to = 1; to < parts.size(); ++to) {
      std::vector<std::string_view> moved = parts;
      moved.erase(moved.begin() + static_cast<std::ptrdiff_t>(from));
      moved.insert(moved.begin() + static_cast<std::ptrdiff_t>(to), parts[from]);
      spellings.push_back(fmt::format("{}", fmt::join(moved, ".")));
    }
  }
}

// LLVM 22 writes ld.b32 where earlier releases and libNVVM write ld.f32 or ld.u32.
void add_typed_spellings(const std::string& opcode, Strings& spellings) {
  const std::size_t type = opcode.rfind('.', opcode.find(' ')) + 1;
  if ((!opcode.starts_with("ld.") && !opcode.starts_with("st.") && !opcode.starts_with("mov.")) ||
      type == opcode.size())
    return;
  for (const char letter : std::string_view(opcode[type] == 'b' ? "fsu" : "b"))
    spellings.emplace_back(opcode)[type] = letter;
}

// Whether the opcode has all the words of a plain pattern in order, as `LDG.E.128` has those of `LDG.128`.
bool lacks_only_modifiers(std::string_view glob, std::string_view opcode) {
  const auto wanted = split(glob, '.');
  const auto words = split(opcode, '.');
  if (wanted.empty() || words.empty() || wanted.front() != words.front()) return false;
  auto next = words.begin();
  return std::ranges::all_of(wanted, [&](std::string_view word) {
    next = std::find(next, words.end(), word);
    if (next == words.end()) return false;
    ++next;
    return true;
  });
}

}  // namespace

bool is_near_miss(const std::string& pattern, const std::string& opcode) {
  if (count_matching({{opcode, 1}}, pattern) > 0) return false;
  const std::string plain = opcode.substr(0, opcode.find(' '));
  const Strings globs = alternatives_of(pattern);
  if (std::ranges::any_of(globs, [&](const std::string& glob) {
        return opcode.starts_with(glob + '.') || lacks_only_modifiers(glob, plain);
      }))
    return true;

  // Most opcodes lack some word of the pattern, however they are ordered.
  const auto has_words = [&](const std::string& glob) {
    return std::ranges::all_of(split(glob, '.'), [&](std::string_view word) {
      return word.find_first_of("*?[") != std::string_view::npos || plain.contains(word);
    });
  };
  Strings spellings;
  if (std::ranges::any_of(globs, has_words)) add_reorderings(split(plain, '.'), spellings);
  // A pattern such as "*.f32" is about arithmetic, and not about the loads of its operands.
  if (pattern.contains("ld") || pattern.contains("st") || pattern.contains("mov."))
    add_typed_spellings(opcode, spellings);
  return std::ranges::any_of(spellings,
                             [&](const std::string& spelling) { return count_matching({{spelling, 1}}, pattern) > 0; });
}

}  // namespace evidence
