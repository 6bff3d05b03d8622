#include "code/demangle.hpp"

#include <cstdlib>
#include <memory>

#include "base/limits.hpp"
#include "code/stable_name.hpp"

// Of libiberty, which installs no header for it.
extern "C" char* cplus_demangle_v3(const char* mangled, int options);

namespace evidence {
namespace {

// Reads backwards from the parameters to the space after the result, past any in brackets.
std::string bare_name(std::string_view name) {
  int depth = 0;
  std::size_t end = name.size();
  for (std::size_t at = name.size(); at-- > 0;) {
    const char c = name[at];
    if (c == ')' || c == '>') ++depth;
    if (c == '(' || c == '<') --depth;
    if (depth == 0 && c == '(' && end == name.size()) end = at;
    if (depth == 0 && c == ' ' && end < name.size()) return std::string(name.substr(at + 1, end - at - 1));
  }
  return std::string(name.substr(0, end));
}

}  // namespace

std::string demangled(const std::string& symbol) {
  constexpr int with_parameters = 1 << 0;
  constexpr int with_types = 1 << 4;
  constexpr int of_any_length = 1 << 18;
  if (!symbol.starts_with("_Z") || symbol.size() > limits::symbol_length) return "";
  const std::unique_ptr<char, void (*)(void*)> text(
      cplus_demangle_v3(symbol.c_str(), with_parameters | with_types | of_any_length), std::free);
  return text ? text.get() : "";
}

Strings names_of_symbol(const std::string& symbol) {
  Strings names = {symbol};
  const auto add = [&](const std::string& name) {
    if (!name.empty()) names.insert(names.end(), {name, bare_name(name)});
  };
  add(demangled(symbol));
  if (stable_symbol(symbol) != symbol || symbol.contains(version_stand_in)) add(stable_name(symbol));
  return names;
}

std::string stable_name(const std::string& symbol) {
  return replace_all(readable_name(stable_symbol(symbol)), "::" + std::string(version_stand_in), "");
}

std::string readable_name(const std::string& symbol) {
  const std::string name = demangled(symbol);
  return name.empty() ? symbol : name;
}

}  // namespace evidence
