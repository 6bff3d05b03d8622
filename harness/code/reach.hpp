// Which functions a function can call, in PTX and LLVM IR alike.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace evidence {

// `name` and every entry of `functions` that it mentions, directly or not.
template <typename Function>
std::set<std::string> reached_from(const std::map<std::string, Function>& functions, const std::string& name) {
  std::set<std::string> reached;
  std::vector<std::string> pending{name};
  while (!pending.empty()) {
    const auto found = functions.find(pending.back());
    pending.pop_back();
    if (found == functions.end() || !reached.insert(found->first).second) continue;
    pending.insert(pending.end(), found->second.mentions.begin(), found->second.mentions.end());
  }
  return reached;
}

}  // namespace evidence
