// What a kernel reaches: through calls, aliases, initialisers and relocations.
#pragma once

#include <set>
#include <vector>

#include "code/model.hpp"

namespace evidence {

// `root` and all that `next` leads to from it, each once, in the order found.
template <typename Node, typename Next>
std::vector<Node> reach(const Node& root, Next next) {
  std::vector<Node> order{root};
  std::set<Node> seen{root};
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const Node& node : next(Node(order[i]))) {
      if (seen.insert(node).second) order.push_back(node);
    }
  }
  return order;
}

enum class Through : std::uint8_t {
  everything,  // a call by pointer may go to any function whose address is taken
  names        // only the functions that instructions name
};

// `name` and every symbol that it reaches; nothing if there is no such symbol.
std::set<std::string> reached_from(const Symbols& symbols, const std::string& name,
                                   Through through = Through::everything);

// The symbols of several modules as those of one program. A definition takes the place of other modules'
// declarations, and a name that a module keeps to itself is numbered if it is taken.
Symbols link_symbols(std::vector<Symbols> modules);

// Whether the driver defines this function.
bool is_system_call(std::string_view name);

// The functions and variables that its entry points reach, and that only another module could define.
Strings unresolved_symbols(const Symbols& symbols);

// What a module must be checked by: its kernels, and the exported functions that no kernel reaches.
std::map<std::string, Symbol::Kind> entry_points(const Symbols& symbols);

}  // namespace evidence
