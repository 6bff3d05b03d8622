#include "code/pattern.hpp"

#include <algorithm>
#include <ranges>

#include "code/near_miss.hpp"

namespace evidence {

bool PatternParts::takes(std::size_t count) const {
  return !operands || count == operands->size() || (open_ended && count > operands->size());
}

PatternParts parts_of_pattern(std::string_view glob) {
  glob = trim(glob);
  if (glob.ends_with(';')) glob.remove_suffix(1);
  const auto take_word = [&] {
    const std::string_view word = glob.substr(0, glob.find_first_of(" \t"));
    glob = trim(glob.substr(word.size()));
    return std::string(word);
  };
  PatternParts parts;
  if (glob.starts_with('@')) parts.guard = take_word().substr(1);
  parts.opcode = take_word();
  if (glob.empty()) return parts;
  Strings& operands = parts.operands.emplace(split_operands(glob));
  parts.open_ended = operands.back() == "...";
  if (parts.open_ended) operands.pop_back();
  return parts;
}

bool is_directive_pattern(std::string_view pattern) { return trim(pattern).starts_with('.'); }

bool needs_instructions(std::string_view pattern) {
  if (pattern.find_first_of(" \t;") == std::string_view::npos || is_directive_pattern(pattern)) return false;
  return std::ranges::any_of(alternatives_of(pattern), [](const std::string& glob) {
    const std::string_view rest = trim(std::string_view(glob).substr(std::min(glob.find(' '), glob.size())));
    const bool special = (rest.starts_with('%') || rest.starts_with("SR_")) && !rest.contains(',');
    return glob.starts_with('@') || glob.find_first_of("\t;") != std::string::npos || (!rest.empty() && !special);
  });
}

OperandsPattern::OperandsPattern(const PatternParts& parts, const PatternNames& names) : parts_(parts) {
  if (!parts.guard.empty()) guard_.emplace(parts.guard, names);
  for (const std::string& operand : parts.operands.value_or(Strings())) operands_.emplace_back(operand, names);
}

bool OperandsPattern::matches(const Subject& subject, Temporaries& bound) const {
  const Instruction& instruction = subject.instruction;
  // A pattern that starts with the callee passes over a call's results.
  const bool skips_results = instruction.mnemonic() == "call" && !instruction.operands.empty() &&
                             instruction.operands.front().starts_with('(') && !operands_.empty() &&
                             parts_.operands.value().front().find_first_not_of("_*") != std::string::npos &&
                             !parts_.operands.value().front().starts_with('(');
  const std::size_t first = skips_results ? 1 : 0;
  if (!parts_.takes(instruction.operands.size() - first)) return false;
  if (guard_ && (instruction.guard.empty() || !guard_->matches(subject, instruction.operands.size(), bound)))
    return false;
  // Backwards, since a temporary is read before it is written.
  for (std::size_t i = operands_.size(); i-- > 0;) {
    if (!operands_[i].matches(subject, first + i, bound)) return false;
  }
  return true;
}

bool OperandsPattern::is_among(const Subject& subject) const {
  const std::size_t count = subject.instruction.operands.size();
  const auto is_wildcard = [](const std::string& operand) { return operand == "_" || operand == "*"; };
  if (parts_.takes(count) || std::ranges::all_of(parts_.operands.value(), is_wildcard)) return false;
  return std::ranges::all_of(operands_, [&](const OperandPattern& pattern) {
    Temporaries none;
    return std::ranges::any_of(std::views::iota(std::size_t{0}, count),
                               [&](std::size_t i) { return pattern.matches(subject, i, none); });
  });
}

InstructionPattern::InstructionPattern(std::string_view text, const PatternNames& names) {
  for (const std::string& glob : alternatives_of(text)) {
    const PatternParts parts = parts_of_pattern(glob);
    alternatives_.push_back({.glob = glob, .parts = parts, .operands = OperandsPattern(parts, names)});
  }
}

void InstructionPattern::look_at(const Subject& subject, bool live, Sighting& sighting) const {
  constexpr std::size_t most_kin = 8;
  const Instruction& instruction = subject.instruction;
  bool matched = false;
  bool kin = false;
  bool fits = false;  // some side has its opcode and its number of operands
  bool misspelt = false;
  for (const auto& [glob, parts, operands] : alternatives_) {
    Temporaries none;
    if (!glob_matches(parts.opcode, instruction.opcode)) {
      misspelt = misspelt || ((operands.matches(subject, none) || operands.is_among(subject)) &&
                              is_near_miss(parts.opcode, instruction.opcode));
      continue;
    }
    kin = true;
    fits = fits || parts.takes(instruction.operands.size()) || parts.opcode == "*";
    // `OPCODE REGISTER` is an instruction that reads that special register, whatever else it has.
    matched = matched || operands.matches(subject, none) ||
              (!instruction.special.empty() && glob_matches(glob, counted_as(instruction)));
  }
  const std::string name = counted_as(instruction);
  if (matched) {
    ++sighting.matched[name];
    if (!live) ++sighting.dead[name];
  } else if (kin && !fits) {
    ++sighting.missed[{.opcode = name, .operands = instruction.operands.size()}];
  } else if (misspelt) {
    ++sighting.missed[{.opcode = name}];
  }
  if (!kin || sighting.kin[name].size() == most_kin) return;
  sighting.kin[name].push_back(subject.origins == nullptr ? instruction.text
                                                          : subject.origins->describe(subject.position));
}

void discount(Sighting& sighting, const Sighting& control) {
  sighting.matched = beyond(sighting.matched, control.matched);
  for (const auto& [miss, count] : control.missed) {
    int& left = sighting.missed[miss];
    left -= count;
    if (left <= 0) sighting.missed.erase(miss);
  }
}

}  // namespace evidence
