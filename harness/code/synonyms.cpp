#include "code/synonyms.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

// The letters of the types that the opcode treats as plain bits. A signed load extends its sign.
std::string_view ignored_kinds(std::string_view opcode) {
  const std::string_view mnemonic = opcode.substr(0, opcode.find('.'));
  if (mnemonic == "ld" || mnemonic == "ldu") return opcode.ends_with("64") ? "usf" : "uf";
  if (mnemonic == "st" || mnemonic == "mov" || mnemonic == "selp") return "usf";
  return opcode.starts_with("setp.eq.") || opcode.starts_with("setp.ne.") ? "us" : "";
}

// Modifiers of one class keep their order among themselves: that of two types, two layouts or two state spaces says
// which is whose.
enum class ModifierClass : std::uint8_t { free, type, layout, space, operation };

ModifierClass class_of(std::string_view word) {
  const std::string_view stem = word.substr(0, word.find("::"));
  if (word == "row" || word == "col") return ModifierClass::layout;
  if (std::ranges::contains(name_list("global", "shared", "local", "const", "param"), stem))
    return ModifierClass::space;
  if (std::ranges::contains(name_list("add", "min", "max", "and", "or", "xor", "popc"), word))
    return ModifierClass::operation;
  const std::size_t digit = word.find_first_of("0123456789");
  const bool type = digit != std::string_view::npos &&
                    std::ranges::contains(name_list("b", "s", "u", "f", "bf", "tf", "e", "ue"), word.substr(0, digit));
  return type ? ModifierClass::type : ModifierClass::free;
}

}  // namespace

std::string untyped_opcode(std::string_view opcode) {
  std::string untyped(opcode);
  const std::string_view bare = opcode.substr(0, opcode.find(' '));
  const std::size_t type = bare.rfind('.') + 1;
  if (type > 0 && type < bare.size() && ignored_kinds(bare).contains(bare[type]) && parse_count(bare.substr(type + 1)))
    untyped[type] = 'b';
  return untyped;
}

std::string canonical_opcode(std::string_view opcode) {
  const std::string untyped = untyped_opcode(opcode);
  std::vector<std::string_view> words = split(untyped, '.');
  if (words.empty()) return "";
  std::ranges::replace(words, "shared::cta", "shared");
  std::ranges::stable_sort(words.begin() + 1, words.end(), {}, [](std::string_view word) {
    const ModifierClass kind = class_of(word);
    return std::pair(kind, kind == ModifierClass::free ? word : "");
  });
  return fmt::format("{}", fmt::join(words, "."));
}

}  // namespace evidence
