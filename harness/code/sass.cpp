#include "code/sass.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

Instruction read_sass_instruction(std::string text) {
  Instruction instruction{.text = std::move(text)};
  std::string_view rest = instruction.text;
  const auto take_word = [&] {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest = trim(rest.substr(word.size()));
    return word;
  };
  if (rest.starts_with('@')) instruction.guard = take_word().substr(1);
  instruction.opcode = take_word();
  int depth = 0;
  std::size_t begin = 0;
  for (std::size_t at = 0; !rest.empty() && at <= rest.size(); ++at) {
    const char c = at < rest.size() ? rest[at] : ',';
    if (c == '[' || c == '{' || c == '(') ++depth;
    if (c == ']' || c == '}' || c == ')') --depth;
    if (c != ',' || (depth > 0 && at < rest.size())) continue;
    const std::string& operand = instruction.operands.emplace_back(trim(rest.substr(begin, at - begin)));
    if (operand.starts_with("SR_") && instruction.special.empty()) instruction.special.push_back(operand);
    begin = at + 1;
  }
  return instruction;
}

std::size_t length_without_padding(std::span<const Instruction* const> instructions) {
  std::size_t length = instructions.size();
  while (length > 0 && instructions[length - 1]->text == "NOP") --length;
  return length > 0 && instructions[length - 1]->text.starts_with("BRA ") ? length - 1 : length;
}

void note_address_slots(const Instruction& instruction, SassSummary& summary) {
  const std::string_view text = instruction.text;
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
  if (instruction.opcode.contains(".128")) summary.address_slots.insert(slot + 8);
}

// A load's or store's opcode without its width, and that width in bits.
std::pair<std::string, int> split_width(const std::string& opcode) {
  for (const auto& [modifier, bits] : {std::pair(".U8", 8), std::pair(".S8", 8), std::pair(".U16", 16),
                                       std::pair(".S16", 16), std::pair(".64", 64), std::pair(".128", 128)}) {
    if (opcode.contains(modifier)) return {replace_all(opcode, modifier, ""), bits};
  }
  return {opcode, 32};
}

// Where the last operand begins, if it is an address that depends on where the function lies.
std::optional<std::size_t> branch_operand(const Instruction& instruction) {
  constexpr std::array<std::string_view, 12> branches = {"BRA", "BRX", "BRXU", "BSSY", "CALL", "RET",
                                                         "CAL", "SSY", "PBK",  "PCNT", "LEPC", "WARPSYNC"};
  const std::string_view text = instruction.text;
  const std::string& opcode = instruction.opcode;
  if (!std::ranges::contains(branches, instruction.mnemonic()) || opcode.contains(".ABS")) return std::nullopt;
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
    instructions.push_back({read_sass_instruction(std::move(text)), static_cast<std::size_t>(*address)});
  }
  return instructions;
}

std::size_t decode_unit(Target target) { return target.number >= 70 ? 16 : 32; }

SassSummary summarize_sass(std::span<const Instruction* const> instructions) {
  instructions = instructions.first(length_without_padding(instructions));
  SassSummary summary{.instructions = {instructions.begin(), instructions.end()}, .values = trace_values(instructions)};
  for (const Instruction* instruction : instructions) {
    ++summary.opcodes[counted_as(*instruction)];
    note_address_slots(*instruction, summary);
  }
  return summary;
}

std::size_t instruction_at(Target target, std::size_t address) {
  if (decode_unit(target) == 16) return address / 16;
  return (address / 32 * 3) + std::max<std::size_t>(address % 32 / 8, 1) - 1;
}

std::uint64_t stored_bytes(const SassSummary& function, Target target, std::span<const std::uint32_t> addresses) {
  std::uint64_t bytes = 0;
  for (const std::uint32_t address : addresses) {
    const std::size_t index = instruction_at(target, address);
    if (index < function.instructions.size() && function.instructions[index]->opcode.starts_with("ST"))
      bytes += split_width(function.instructions[index]->opcode).second / 8;
  }
  return bytes;
}

std::uint64_t frame_bytes(const SassSummary& function) {
  constexpr std::int64_t modulus = std::int64_t{1} << 32;
  std::uint64_t bytes = 0;
  for (const Instruction* const instruction : function.instructions) {
    const Strings& operands = instruction->operands;
    if (!instruction->mnemonic().contains("IADD") || operands.size() < 3 || operands.front() != "R1" ||
        !std::ranges::contains(operands | std::views::drop(1), "R1"))
      continue;
    for (const std::string_view operand : operands) {
      if (operand.starts_with("-0x")) bytes += parse_count(operand.substr(3), 16).value_or(0);
      if (operand.starts_with("0xff") && operand.size() == 10)
        bytes += modulus - parse_count(operand.substr(2), 16).value_or(modulus);
    }
  }
  return bytes;
}

int count_global_stores(const Opcodes& opcodes) {
  return count_matching(opcodes, "ST|ST.*|STG|STG.*|ATOM|ATOM.*|ATOMG*|RED|RED.*|REDG*");
}

Strings sass_listing(std::span<const SassInstruction> instructions, std::size_t base) {
  std::vector<const Instruction*> all;
  for (const SassInstruction& instruction : instructions) all.push_back(&instruction);
  instructions = instructions.first(length_without_padding(all));

  const auto target_of = [](std::string_view text, std::size_t operand) {
    return static_cast<std::size_t>(parse_count(text.substr(operand + 2), 16).value_or(0));
  };
  std::map<std::size_t, std::string> labels;
  for (const SassInstruction& instruction : instructions) {
    if (const auto operand = branch_operand(instruction)) labels[target_of(instruction.text, *operand)];
  }
  int number = 0;
  for (auto& [address, label] : labels) label = address == base ? "start" : fmt::format("L{}", number++);

  Strings lines;
  auto next = labels.upper_bound(base);
  for (const SassInstruction& instruction : instructions) {
    for (; next != labels.end() && next->first <= instruction.address; ++next) lines.push_back(next->second + ':');
    const std::string& text = instruction.text;
    const auto operand = branch_operand(instruction);
    lines.push_back(operand ? text.substr(0, *operand) + labels[target_of(text, *operand)] : text);
  }
  return lines;
}

Opcodes sass_beyond(Opcodes probe, const Opcodes& control) {
  // NOLINTNEXTLINE(readability-suspicious-call-argument): this is what the probe lacks
  for (auto [missing, count] : beyond(control, probe)) {
    if (!missing.starts_with("LDG.")) continue;
    const auto [kind, bits] = split_width(missing);
    for (const auto& [extra, spare] : beyond(probe, control)) {
      const auto [other_kind, other_bits] = split_width(extra);
      if (other_kind != kind || other_bits > bits) continue;
      const int narrowed = std::min(count, spare);
      probe[extra] -= narrowed;
      count -= narrowed;
    }
  }
  return beyond(probe, control);
}

}  // namespace evidence
