#include "code/opcodes.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {

Opcodes beyond(const Opcodes& probe, const Opcodes& control) {
  Opcodes net;
  for (const auto& [opcode, count] : probe) {
    const auto found = control.find(opcode);
    const int extra = count - (found == control.end() ? 0 : found->second);
    if (extra > 0) net.emplace(opcode, extra);
  }
  return net;
}

int count_matching(const Opcodes& opcodes, const std::string& pattern) {
  Strings globs;
  for (const std::string_view glob : split(pattern, '|')) globs.emplace_back(trim(glob));
  int total = 0;
  for (const auto& [opcode, count] : opcodes) {
    const std::string bare = opcode.substr(0, opcode.find(' '));
    const auto matches = [&](const std::string& glob) {
      return glob_matches(glob, glob.contains(' ') ? opcode : bare);
    };
    if (std::ranges::any_of(globs, matches)) total += count;
  }
  return total;
}

std::string describe(const Opcodes& opcodes) {
  Strings parts;
  for (const auto& [opcode, count] : opcodes)
    parts.push_back(count == 1 ? opcode : fmt::format("{} {}", count, opcode));
  return parts.empty() ? "nothing" : some_of(parts, 40);
}

}  // namespace evidence
