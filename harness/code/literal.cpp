#include "code/literal.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace evidence {
namespace {

std::optional<std::uint64_t> parse_bits(std::string_view digits, int base) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
  return error == std::errc() && end == digits.end() ? std::optional(value) : std::nullopt;
}

double real_of(std::uint64_t bits, int width) {
  if (width == 64) return std::bit_cast<double>(bits);
  if (width == 32) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  return static_cast<double>(std::bit_cast<_Float16>(static_cast<std::uint16_t>(bits)));
}

std::uint64_t bits_of(double real, int width) {
  if (width == 64) return std::bit_cast<std::uint64_t>(real);
  if (width == 32) return std::bit_cast<std::uint32_t>(static_cast<float>(real));
  return std::bit_cast<std::uint16_t>(static_cast<_Float16>(real));
}

std::optional<Literal> parse_unsigned(std::string_view text) {
  if (text == "inf") return Literal{.real = std::numeric_limits<double>::infinity()};
  if (text == "nan" || text == "qnan") return Literal{.real = std::numeric_limits<double>::quiet_NaN()};
  if (text.empty() || std::isdigit(static_cast<unsigned char>(text[0])) == 0) return std::nullopt;
  if ((text.starts_with("0f") && text.size() == 10) || (text.starts_with("0d") && text.size() == 18)) {
    const int width = text[1] == 'f' ? 32 : 64;
    return parse_bits(text.substr(2), 16).transform([&](std::uint64_t bits) {
      return Literal{.bits = bits, .real = real_of(bits, width), .float_width = width};
    });
  }
  const std::string_view whole = text.ends_with('u') ? text.substr(0, text.size() - 1) : text;
  const auto as_bits = [](std::uint64_t bits) { return Literal{.bits = bits}; };
  if (whole.starts_with("0x")) return parse_bits(whole.substr(2), 16).transform(as_bits);
  if (whole.starts_with("0b")) return parse_bits(whole.substr(2), 2).transform(as_bits);
  if (const auto bits = parse_bits(whole, whole.starts_with('0') ? 8 : 10))
    return Literal{.bits = bits, .real = static_cast<double>(*bits)};
  double real = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), real);
  return error == std::errc() && end == text.end() ? std::optional(Literal{.real = real}) : std::nullopt;
}

// The width of one register of a PTX type such as `s32` or `f16x2`.
std::optional<OperandType> ptx_type(std::string_view word) {
  if (word == "bf16") return OperandType{.width = 16};
  if (word == "bf16x2" || word == "tf32") return OperandType();
  if (word.size() < 2 || !std::string_view("bsuf").contains(word[0])) return std::nullopt;
  const bool packed = word.ends_with("x2");
  const auto width = parse_count(word.substr(1, word.size() - (packed ? 3 : 1)));
  if (!width || *width < 8 || *width > 128) return std::nullopt;
  return OperandType{.width = std::min(64, static_cast<int>(packed ? *width * 2 : *width)),
                     .is_float = word[0] == 'f' && !packed};
}

// Shift counts, positions, masks and selectors have 32 bits, whatever the instruction's type is.
bool is_control_operand(const Instruction& instruction, std::size_t operand) {
  const std::string_view mnemonic = instruction.mnemonic();
  const std::size_t from_end = instruction.operands.size() - operand;
  if (mnemonic == "bfe" || mnemonic == "bfi") return from_end <= 2;
  if (std::ranges::contains(name_list("shl", "shr", "match", "redux", "mapa"), mnemonic)) return from_end == 1;
  return std::ranges::contains(name_list("mbarrier", "wgmma", "tcgen05", "tex", "tld4", "suld"), mnemonic) ||
         (instruction.opcode.starts_with("mma.sp") && operand >= 4);
}

OperandType ptx_operand_type(const Instruction& instruction, std::size_t operand) {
  if (is_control_operand(instruction, operand)) return {};
  OperandType type;
  // Of a conversion's two types, the last is that of its sources.
  for (const std::string_view word : split(instruction.opcode, '.')) type = ptx_type(word).value_or(type);
  if (instruction.opcode.starts_with("mad.wide") && operand == 3) type.width = std::min(64, type.width * 2);
  return type;
}

}  // namespace

std::optional<Literal> parse_literal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::optional<Literal> literal = parse_unsigned(lower(text));
  if (!literal || !negative) return literal;
  if (literal->real) literal->real = -*literal->real;
  if (literal->bits && literal->float_width != 0) {
    *literal->bits ^= std::uint64_t{1} << (literal->float_width - 1);
  } else if (literal->bits) {
    literal->bits = -*literal->bits;
  }
  return literal;
}

OperandType operand_type(Level level, const Instruction& instruction, std::size_t operand) {
  if (instruction.operands.at(operand).contains('[')) return {.width = 64};
  if (level == Level::ptx) return ptx_operand_type(instruction, operand);
  const std::string_view mnemonic = instruction.mnemonic();
  if (std::ranges::contains(name_list("DADD", "DMUL", "DFMA", "DSETP", "DMNMX"), mnemonic) ||
      instruction.opcode.contains(".64"))
    return {.width = 64};
  return {.width = mnemonic.starts_with('H') && !instruction.opcode.contains("BF16") ? 16 : 32};
}

std::optional<Immediate> immediate_of(Level level, std::string_view word, OperandType type) {
  if (level == Level::sass && (word == "RZ" || word == "URZ" || word == "SRZ"))
    return Immediate{.bits = 0, .real = 0.0, .width = type.width};
  const std::optional<Literal> literal = parse_literal(word);
  if (!literal) return std::nullopt;
  if (literal->float_width != 0)
    return Immediate{.bits = literal->bits, .real = literal->real, .width = literal->float_width};
  // nvdisasm prints every integer in hexadecimal, so a decimal number is a float.
  if (literal->real && (level == Level::sass || !literal->bits))
    return Immediate{.bits = bits_of(*literal->real, type.width), .real = literal->real, .width = type.width};
  return Immediate{.bits = literal->bits, .width = type.width};
}

Immediate immediate_of(std::uint64_t bits, OperandType type) {
  return {.bits = bits,
          .real = type.is_float ? std::optional(real_of(bits, type.width)) : std::nullopt,
          .width = type.width};
}

bool denotes(const Literal& wanted, const Immediate& found) {
  const int width = found.width;
  if (wanted.real && found.real && width >= 16) {
    if (std::isnan(*wanted.real) && wanted.float_width == 0) return std::isnan(*found.real);
    if (!std::isnan(*wanted.real)) return bits_of(*wanted.real, width) == bits_of(*found.real, width);
  }
  if (!found.bits || (!wanted.bits && width < 16)) return false;
  const std::uint64_t bits = wanted.bits ? *wanted.bits : bits_of(wanted.real.value(), width);
  if (width >= 64) return bits == *found.bits;
  const std::uint64_t mask = (std::uint64_t{1} << width) - 1;
  const bool fits = bits <= mask || ~bits <= mask >> 1;
  return fits && (bits & mask) == (*found.bits & mask);
}

}  // namespace evidence
