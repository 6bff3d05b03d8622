#include "code/reach.hpp"

#include <algorithm>
#include <ranges>

#include "base/names.hpp"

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

Symbols link_symbols(std::vector<Symbols> modules) {
  if (modules.size() == 1) return std::move(modules.front());
  std::map<std::string, std::size_t> uses;
  for (const auto& [name, symbol] : std::views::join(modules)) {
    if (symbol.visible || !symbol.defined) uses[name] = 1;
  }
  Symbols linked;
  for (std::size_t i = 0; i < modules.size(); ++i) {
    std::map<std::string, std::string> own;
    for (const auto& [name, symbol] : modules[i]) {
      if (symbol.defined && !symbol.visible) own[name] = numbered_name(name, uses[name]++);
    }
    const auto renamed = [&](const std::string& name) { return own.contains(name) ? own.at(name) : name; };
    for (auto& [name, symbol] : modules[i]) {
      symbol.module = i;
      for (const std::string& mention : std::exchange(symbol.mentions, {})) symbol.mentions.insert(renamed(mention));
      Symbol& known = linked[renamed(name)];
      const bool address_taken = known.address_taken || symbol.address_taken;
      if (!known.defined || (known.weak && symbol.defined && !symbol.weak)) known = std::move(symbol);
      known.address_taken = address_taken;
    }
  }
  return linked;
}

bool is_system_call(std::string_view name) {
  return std::ranges::contains(name_list("vprintf", "malloc", "free", "__assertfail"), name);
}

Strings unresolved_symbols(const Symbols& symbols) {
  // The compilers and libdevice define these.
  constexpr auto prefixes = name_list("llvm.", "__nv_", "__nvvm_");
  Strings names;
  for (const auto& [name, symbol] : symbols) {
    const auto starts = [&](std::string_view prefix) { return name.starts_with(prefix); };
    if (!symbol.defined && std::ranges::none_of(prefixes, starts) && !is_system_call(name)) names.push_back(name);
  }
  if (names.empty()) return names;
  std::set<std::string> reached;
  for (const auto& [name, kind] : entry_points(symbols)) reached.merge(reached_from(symbols, name));
  std::erase_if(names, [&](const std::string& name) { return !reached.contains(name); });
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
