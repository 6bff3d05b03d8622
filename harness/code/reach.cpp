#include "code/reach.hpp"

#include <utility>

namespace evidence {

std::set<std::string> reached_from(const Symbols& symbols, const std::string& name, Through through) {
  using Entry = const Symbols::value_type*;
  const auto root = symbols.find(name);
  if (root == symbols.end()) return {};
  bool pointers_followed = through == Through::names;
  const auto next = [&](Entry entry) {
    std::vector<Entry> found;
    for (const std::string& mention : entry->second.mentions) {
      const auto other = symbols.find(mention);
      if (other != symbols.end() && (through == Through::everything || other->second.has_body()))
        found.push_back(&*other);
    }
    if (!entry->second.calls_indirectly || std::exchange(pointers_followed, true)) return found;
    for (const auto& other : symbols) {
      const Symbol::Kind kind = other.second.kind;
      if (other.second.address_taken && (kind == Symbol::Kind::function || kind == Symbol::Kind::alias))
        found.push_back(&other);
    }
    return found;
  };
  std::set<std::string> names;
  for (const Entry entry : reach<Entry>(&*root, next)) names.insert(entry->first);
  return names;
}

std::map<std::string, Symbol::Kind> entry_points(const Symbols& symbols) {
  std::map<std::string, Symbol::Kind> points;
  std::set<std::string> covered;
  for (const auto& [name, symbol] : symbols) {
    if (!symbol.is_kernel()) continue;
    points[name] = Symbol::Kind::kernel;
    covered.merge(reached_from(symbols, name));
  }
  for (const auto& [name, symbol] : symbols) {
    if (!symbol.exported || !symbol.defined || covered.contains(name)) continue;
    if (symbol.has_body()) points[name] = Symbol::Kind::function;
    if (symbol.kind != Symbol::Kind::alias) continue;
    // An exported alias exports its function under another name.
    for (const std::string& target : symbol.mentions) {
      if (find_function(symbols, target) != nullptr && !covered.contains(target))
        points.try_emplace(target, Symbol::Kind::function);
    }
  }
  return points;
}

}  // namespace evidence
