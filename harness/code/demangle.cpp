#include "code/demangle.hpp"

#include <cxxabi.h>

#include <memory>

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
  if (!symbol.starts_with("_Z")) return "";
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                    std::free);
  return text ? text.get() : "";
}

Strings names_of_symbol(const std::string& symbol) {
  const std::string name = demangled(symbol);
  return name.empty() ? Strings{symbol} : Strings{symbol, name, bare_name(name)};
}

std::string readable_name(const std::string& symbol) {
  const std::string name = demangled(symbol);
  return name.empty() ? symbol : name;
}

}  // namespace evidence
