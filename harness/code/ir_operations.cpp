#include "code/ir_operations.hpp"

#include <algorithm>
#include <set>

#include "base/names.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

// Takes the first word of `text`, or its first vector type.
std::string_view take_ir_word(std::string_view& text) {
  const std::size_t end = text.starts_with('<') ? text.find('>') + 1 : text.find_first_of(" ,");
  const std::string_view word = text.substr(0, end);
  text = trim(text.substr(word.size()));
  return word;
}

std::string_view take_past_flags(std::string_view& text) {
  constexpr auto flags = name_list("tail", "musttail", "notail", "fast", "nnan", "ninf", "nsz", "arcp", "contract",
                                   "afn", "reassoc", "nsw", "nuw", "exact", "disjoint", "nneg");
  std::string_view word = take_ir_word(text);
  while (std::ranges::contains(flags, word)) word = take_ir_word(text);
  return word;
}

bool are_free(std::string_view operands) {
  std::set<std::string_view> seen;
  return std::ranges::all_of(split(operands, ','), [&](std::string_view operand) {
    const std::size_t value = operand.find('%');
    return value != std::string_view::npos && seen.insert(trim(operand.substr(value))).second;
  });
}

}  // namespace

std::vector<IrOperation> read_operations(std::string_view ir) {
  std::vector<IrOperation> operations;
  for (const std::string_view line : split(ir, '\n')) {
    const std::size_t equals = line.find(" = ");
    if (!trim(line).starts_with('%') || equals == std::string_view::npos) continue;
    std::string_view rest = trim(line.substr(equals + 3));
    const std::string_view opcode = take_past_flags(rest);
    if (opcode == "bitcast") continue;
    if (const std::size_t at = rest.find('@'); opcode == "call" && at != std::string_view::npos) {
      const std::size_t open = std::min(rest.find('(', at), rest.size());
      operations.push_back({.name = std::string(rest.substr(at + 1, open - at - 1)),
                            .has_free_operands = are_free(rest.substr(open, rest.rfind(')') - open))});
      continue;
    }
    IrOperation operation{.name = std::string(opcode) + ' ' + std::string(take_past_flags(rest))};
    operation.has_free_operands = are_free(rest);
    if (const std::size_t to = rest.find(" to "); to != std::string_view::npos) {
      rest.remove_prefix(to + 4);
      operation.name += " to " + std::string(take_ir_word(rest));
    }
    operations.push_back(std::move(operation));
  }
  return operations;
}

}  // namespace evidence
