#include "code/sass.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

std::string_view opcode_of(std::string_view text) {
  if (text.starts_with('@')) text = trim(text.substr(std::min(text.find(' '), text.size())));
  return text.substr(0, text.find(' '));
}

std::size_t length_without_padding(std::span<const std::string_view> texts) {
  std::size_t length = texts.size();
  while (length > 0 && texts[length - 1] == "NOP") --length;
  return length > 0 && texts[length - 1].starts_with("BRA ") ? length - 1 : length;
}

void note_address_slots(std::string_view text, SassSummary& summary) {
  const std::size_t bank = text.find("c[0x4]");
  if (bank == std::string_view::npos) return;
  const std::size_t open = text.find('[', bank + 2) + 1;
  const std::string inside =
      replace_all(replace_all(text.substr(open, text.find(']', open) - open), "URZ", "0x0"), "RZ", "0x0");
  const auto offset = inside.starts_with("0x") ? parse_count(inside.substr(2), 16) : std::nullopt;
  if (!offset) {
    summary.indexes_addresses = true;
    return;
  }
  const std::uint64_t slot = static_cast<std::uint64_t>(*offset) & ~std::uint64_t{7};
  summary.address_slots.insert(slot);
  if (opcode_of(text).contains(".128")) summary.address_slots.insert(slot + 8);
}

// Where the last operand begins, if it is an address that depends on where the function lies.
std::optional<std::size_t> branch_operand(std::string_view text) {
  constexpr std::array<std::string_view, 12> branches = {"BRA", "BRX", "BRXU", "BSSY", "CALL", "RET",
                                                         "CAL", "SSY", "PBK",  "PCNT", "LEPC", "WARPSYNC"};
  const std::string_view opcode = opcode_of(text);
  if (!std::ranges::contains(branches, opcode.substr(0, opcode.find('.'))) || opcode.contains(".ABS"))
    return std::nullopt;
  if (opcode.starts_with("WARPSYNC") && !opcode.contains("COLLECTIVE")) return std::nullopt;
  const std::size_t operand = text.rfind(' ') + 1;
  return text.substr(operand).starts_with("0x") ? std::optional(operand) : std::nullopt;
}

}  // namespace

std::vector<SassInstruction> read_sass(std::string_view listing) {
  std::vector<SassInstruction> instructions;
  for (std::string_view line : split(listing, '\n')) {
    line = trim(line);
    const std::size_t close = line.find("*/");
    if (!line.starts_with("/*") || close == std::string_view::npos || close < 2) continue;
    const auto address = parse_count(line.substr(2, close - 2), 16);
    if (!address) continue;
    std::string text;
    for (const char c : trim(line.substr(close + 2, line.rfind(';') - close - 2))) {
      if (c != ' ' || !text.ends_with(' ')) text += c;
    }
    instructions.push_back({.address = static_cast<std::size_t>(*address), .text = std::move(text)});
  }
  return instructions;
}

std::size_t decode_unit(Target target) { return target.number >= 70 ? 16 : 32; }

SassSummary summarize_sass(std::span<const std::string_view> instructions) {
  SassSummary summary;
  for (const std::string_view text : instructions.first(length_without_padding(instructions))) {
    std::string opcode(opcode_of(text));
    if (const std::size_t special = text.find(" SR_"); special != std::string_view::npos) {
      opcode += text.substr(special, text.find(',', special) - special);
    }
    ++summary.opcodes[opcode];
    ++summary.instructions;
    note_address_slots(text, summary);
  }
  return summary;
}

std::vector<std::string> sass_listing(std::span<const SassInstruction> instructions, std::size_t base) {
  std::vector<std::string_view> texts;
  for (const SassInstruction& instruction : instructions) texts.emplace_back(instruction.text);
  instructions = instructions.first(length_without_padding(texts));

  const auto target_of = [](std::string_view text, std::size_t operand) {
    return static_cast<std::size_t>(parse_count(text.substr(operand + 2), 16).value_or(0));
  };
  std::map<std::size_t, std::string> labels;
  for (const auto& [address, text] : instructions) {
    if (const auto operand = branch_operand(text)) labels[target_of(text, *operand)];
  }
  int number = 0;
  for (auto& [address, label] : labels) label = address == base ? "start" : fmt::format("L{}", number++);

  std::vector<std::string> lines;
  auto next = labels.upper_bound(base);
  for (const auto& [address, text] : instructions) {
    for (; next != labels.end() && next->first <= address; ++next) lines.push_back(next->second + ':');
    const auto operand = branch_operand(text);
    lines.push_back(operand ? text.substr(0, *operand) + labels[target_of(text, *operand)] : text);
  }
  return lines;
}

}  // namespace evidence
