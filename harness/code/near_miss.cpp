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
  const std::size_t type = opcode.rfind('.') + 1;
  if ((!opcode.starts_with("ld.") && !opcode.starts_with("st.")) || type == opcode.size()) return;
  for (const char letter : std::string_view(opcode[type] == 'b' ? "fsu" : "b"))
    spellings.emplace_back(opcode)[type] = letter;
}

}  // namespace

bool is_near_miss(const std::string& pattern, const std::string& opcode) {
  if (count_matching({{opcode, 1}}, pattern) > 0) return false;
  const std::string plain = opcode.substr(0, opcode.find(' '));
  const Strings globs = alternatives_of(pattern);
  if (std::ranges::any_of(globs, [&](const std::string& glob) { return plain.starts_with(glob + '.'); })) return true;

  // Most opcodes lack some word of the pattern, however they are ordered.
  const auto has_words = [&](const std::string& glob) {
    return std::ranges::all_of(split(glob, '.'), [&](std::string_view word) {
      return word.find_first_of("*?[") != std::string_view::npos || plain.contains(word);
    });
  };
  Strings spellings;
  if (std::ranges::any_of(globs, has_words)) add_reorderings(split(plain, '.'), spellings);
  // A pattern such as "*.f32" is about arithmetic, and not about the loads of its operands.
  if (pattern.contains("ld") || pattern.contains("st")) add_typed_spellings(plain, spellings);
  return std::ranges::any_of(spellings,
                             [&](const std::string& spelling) { return count_matching({{spelling, 1}}, pattern) > 0; });
}

}  // namespace evidence
