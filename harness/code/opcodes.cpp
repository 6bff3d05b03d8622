#include "code/opcodes.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {

std::string counted_as(const Instruction& instruction) {
  std::string name = instruction.opcode;
  for (const std::string& special : instruction.special) name.append(" ").append(special);
  return name;
}

Opcodes count_opcodes(std::span<const Instruction> instructions) {
  Opcodes opcodes;
  for (const Instruction& instruction : instructions) ++opcodes[counted_as(instruction)];
  return opcodes;
}

void add_opcodes(Opcodes& to, const Opcodes& more) {
  for (const auto& [opcode, count] : more) to[opcode] += count;
}

int total(const Opcodes& opcodes) {
  int sum = 0;
  for (const auto& [opcode, count] : opcodes) sum += count;
  return sum;
}

Opcodes beyond(const Opcodes& probe, const Opcodes& control) {
  Opcodes net;
  for (const auto& [opcode, count] : probe) {
    const auto found = control.find(opcode);
    const int extra = count - (found == control.end() ? 0 : found->second);
    if (extra > 0) net.emplace(opcode, extra);
  }
  return net;
}

Strings alternatives_of(std::string_view pattern) {
  Strings globs;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view rest = trim(pattern.substr(at + 1));
    const bool in_operand = (at > 0 && pattern[at - 1] == '\\') || rest.find_first_of("$%_") == 0;
    if (pattern[at] != '|' || in_operand) continue;
    globs.emplace_back(trim(pattern.substr(begin, at - begin)));
    begin = at + 1;
  }
  if (begin < pattern.size()) globs.emplace_back(trim(pattern.substr(begin)));
  return globs;
}

int count_matching(const Opcodes& opcodes, const std::string& pattern) {
  const Strings globs = alternatives_of(pattern);
  int sum = 0;
  for (const auto& [opcode, count] : opcodes) {
    const std::string bare = opcode.substr(0, opcode.find(' '));
    const auto matches = [&](const std::string& glob) {
      return glob_matches(glob, glob.contains(' ') ? opcode : bare);
    };
    if (std::ranges::any_of(globs, matches)) sum += count;
  }
  return sum;
}

std::string describe(const Opcodes& opcodes) {
  Strings parts;
  for (const auto& [opcode, count] : opcodes)
    parts.push_back(count == 1 ? opcode : fmt::format("{} {}", count, opcode));
  return parts.empty() ? "nothing" : some_of(parts, 40);
}

}  // namespace evidence
