#include "code/stable_name.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// The number that `text` starts with, and how many digits it has.
std::pair<std::size_t, std::size_t> leading_count(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of(decimal_digits), text.size());
  return {static_cast<std::size_t>(parse_count(text.substr(0, digits)).value_or(0)), digits};
}

// The fewest characters that an identifier has which goes on like this after its marker.
using ShortestRest = std::size_t (*)(std::string_view rest);
constexpr std::size_t never = std::string_view::npos / 2;

// nvcc's id is HASH_LENGTH_FILE_MORE.
std::size_t shortest_source_id(std::string_view rest) {
  constexpr std::size_t hash = 9;
  return rest.size() > hash && rest[hash - 1] == '_' ? hash + leading_count(rest.substr(hash)).first + 2 : hash;
}

// 3.2.0 is 300200, and a list of targets follows it.
std::size_t shortest_version(std::string_view rest) {
  constexpr std::size_t digits = 6;
  return leading_count(rest).second == digits && rest.substr(digits).starts_with('_') ? digits + 2 : never;
}

struct Volatile {
  std::string_view marker;
  ShortestRest shortest;
  std::string_view stand_in;
};
constexpr std::array volatile_identifiers = {
    Volatile{.marker = "_GLOBAL__N__", .shortest = shortest_source_id, .stand_in = "_GLOBAL__N_1"},
    Volatile{.marker = "_INTERNAL_", .shortest = shortest_source_id, .stand_in = "_INTERNAL"},
    Volatile{.marker = "_V_", .shortest = shortest_version, .stand_in = version_stand_in},
    Volatile{.marker = "CUB_", .shortest = shortest_version, .stand_in = version_stand_in},
    Volatile{.marker = "THRUST_", .shortest = shortest_version, .stand_in = version_stand_in}};

// An identifier follows its length. The one before it may end in digits, so the fewest digits that can be its length
// are taken.
void replace_identifiers(std::string& symbol, const Volatile& kind) {
  for (std::size_t at = symbol.find(kind.marker); at != std::string::npos; at = symbol.find(kind.marker, at + 1)) {
    const std::string_view rest = std::string_view(symbol).substr(at + kind.marker.size());
    const std::size_t least = kind.marker.size() + kind.shortest(rest);
    for (std::size_t digits = 1; digits <= std::min<std::size_t>(3, at); ++digits) {
      const auto [length, found] = leading_count(std::string_view(symbol).substr(at - digits, digits));
      if (found != digits || length < least || at + length > symbol.size()) continue;
      symbol.replace(at - digits, digits + length, fmt::format("{}{}", kind.stand_in.size(), kind.stand_in));
      break;
    }
  }
}

// In relocatable code, nvcc writes __nv_static_LENGTH_ID_ before each internal symbol.
void drop_static_prefixes(std::string& symbol) {
  constexpr std::string_view marker = "__nv_static_";
  for (std::size_t at = symbol.find(marker); at != std::string::npos; at = symbol.find(marker, at + 1)) {
    const auto [length, digits] = leading_count(std::string_view(symbol).substr(at + marker.size()));
    const std::size_t end = at + marker.size() + digits + 1 + length;
    if (digits > 0 && end + 1 < symbol.size() && symbol[end] == '_') symbol.erase(at, end + 1 - at);
  }
}

void drop_clang_suffix(std::string& symbol) {
  for (const std::string_view marker : {"__intern__", "__static__"}) {
    const std::size_t at = symbol.rfind(marker);
    if (at == std::string::npos) continue;
    const std::size_t end = std::min(symbol.find_first_not_of("0123456789abcdef", at + marker.size()), symbol.size());
    if (end - at - marker.size() >= 8) symbol.erase(at, end - at);
  }
}

}  // namespace

std::string stable_symbol(std::string_view symbol) {
  std::string stable(symbol);
  drop_static_prefixes(stable);
  drop_clang_suffix(stable);
  if (!stable.contains("_Z")) return stable;
  for (const Volatile& kind : volatile_identifiers) replace_identifiers(stable, kind);
  return stable;
}

std::string with_stable_symbols(std::string_view ptx) {
  constexpr std::size_t shortest_volatile = 16;
  const auto is_of_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  std::string text;
  text.reserve(ptx.size());
  while (!ptx.empty()) {
    const std::string_view word(ptx.begin(), std::ranges::find_if_not(ptx, is_of_word));
    if (word.size() < shortest_volatile) {
      text += word;
    } else {
      text += stable_symbol(word);
    }
    text += ptx.substr(word.size(), 1);
    ptx.remove_prefix(std::min(word.size() + 1, ptx.size()));
  }
  return text;
}

}  // namespace evidence
