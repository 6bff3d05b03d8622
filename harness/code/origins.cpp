#include "code/origins.hpp"

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "code/lexer.hpp"
#include "code/literal.hpp"

namespace evidence {
namespace {

using Words = std::vector<std::string_view>;

bool is_name(std::string_view word) {
  return std::isalpha(static_cast<unsigned char>(word[0])) != 0 || (word.size() > 1 && word.find_first_of("%_$") == 0);
}

Words names_in_operand(std::string_view operand) {
  Words names;
  for (Lexer lexer(operand, Lexer::Language::ptx); !lexer.done();) {
    if (const std::string_view word = lexer.take(); is_name(word)) names.push_back(word);
  }
  return names;
}

// The members of a vector, or the operand itself.
Words members_of(std::string_view operand) {
  if (!operand.starts_with('{')) return {operand};
  Words members = split(operand.substr(1, operand.size() - 2), ',');
  for (std::string_view& member : members) member = trim(member);
  return members;
}

// Of a type such as `b32`; 0 for anything else.
std::size_t bytes_of_type(std::string_view type) {
  if (type == "pred") return 4;
  const auto bits = type.empty() ? std::nullopt : parse_count(type.substr(1));
  return bits && *bits <= 128 && std::string_view("bsuf").contains(type[0]) ? static_cast<std::size_t>(*bits) / 8 : 0;
}

std::string_view last_modifier(std::string_view opcode) { return opcode.substr(opcode.rfind('.') + 1); }

}  // namespace

std::size_t written_operands(const Instruction& instruction) {
  const std::string_view mnemonic = instruction.mnemonic();
  const std::string& opcode = instruction.opcode;
  if (instruction.operands.empty() || instruction.operands[0].starts_with('[')) return 0;
  if (mnemonic == "bar" || mnemonic == "barrier") return opcode.contains(".red") ? 1 : 0;
  if (mnemonic == "tcgen05") {
    if (!opcode.starts_with("tcgen05.ld")) return 0;
    return opcode.contains(".red") ? 2 : 1;
  }
  return std::ranges::contains(name_list("bra", "brx", "call", "nanosleep", "stackrestore"), mnemonic) ? 0 : 1;
}

// Goes through the function once, in order. At a label, it forgets the registers that are written more than once.
class Origins::Tracer {
 public:
  explicit Tracer(Origins& origins) : origins_(origins) {}

  void run() {
    const Symbol& function = origins_.function_;
    std::unordered_map<std::string_view, int> writes;
    for (const Instruction& instruction :
         function.labels.empty() ? std::span<const Instruction>() : function.instructions) {
      for (const std::string& operand : instruction.operands | std::views::take(written_operands(instruction))) {
        for (const std::string_view name : names_in_operand(operand)) ++writes[name.substr(0, name.find('.'))];
      }
    }
    std::size_t label = 0;
    for (std::size_t i = 0; i < function.instructions.size(); ++i) {
      for (; label < function.labels.size() && function.labels[label].position <= i; ++label) {
        for (const std::string_view name : std::exchange(written_, {})) {
          if (writes[name] > 1) registers_.erase(name);
        }
      }
      follow(function.instructions[i], origins_.steps_.emplace_back());
    }
  }

 private:
  Value fresh() {
    Value value{.size = 16};
    ++sources_;
    for (int i = 0; Byte& byte : value.bytes) byte = {.source = sources_, .index = i++};
    return value;
  }

  static Value part_of(const Value& value, std::size_t first, std::size_t size) {
    Value part{.size = first < value.size ? std::min(size, value.size - first) : 0};
    for (std::size_t i = 0; i < part.size; ++i) part.bytes.at(i) = value.bytes.at(first + i);
    return part;
  }

  Value value_of(std::string_view word) {
    if (const auto known = registers_.find(word); known != registers_.end()) return known->second;
    const auto literal = word.empty() || is_name(word) ? std::nullopt : parse_literal(word);
    if (!literal || !literal->bits) return fresh();
    Value value{.size = 8};
    for (std::size_t i = 0; i < value.size; ++i)
      value.bytes.at(i).index = static_cast<int>((*literal->bits >> (8 * i)) & 0xff);
    return value;
  }

  // The members' values, `size` bytes of each, one after the other.
  Value joined(const Words& members, std::size_t size) {
    Value whole;
    for (const std::string_view member : members) {
      const Value part = part_of(value_of(member), 0, size);
      if (part.size < size || whole.size + size > whole.bytes.size()) return fresh();
      std::ranges::copy_n(part.bytes.begin(), static_cast<std::ptrdiff_t>(size), whole.bytes.begin() + whole.size);
      whole.size += size;
    }
    return whole;
  }

  // The place in an array that "[%rd4+8]" names.
  std::optional<Byte> place_of(std::string_view operand) {
    if (!operand.starts_with('[')) return std::nullopt;
    const std::string_view inside = operand.substr(1, operand.size() - 2);
    const std::size_t plus = std::min(inside.find('+'), inside.size());
    const auto base = registers_.find(inside.substr(0, plus));
    if (base == registers_.end()) return std::nullopt;
    return moved_by(base->second.points_to, plus == inside.size() ? "0" : inside.substr(plus + 1));
  }

  // What is added to an array's address is a constant, or else picks this thread's part.
  static std::optional<Byte> moved_by(std::optional<Byte> place, std::string_view amount) {
    const auto literal = is_name(amount) ? std::nullopt : parse_literal(amount);
    if (place && literal) place->index += static_cast<int>(literal->bits.value_or(0) & 0xfffff);
    return place;
  }

  std::optional<Byte> address_from(const Instruction& instruction) {
    const Strings& operands = instruction.operands;
    const std::string_view mnemonic = instruction.mnemonic();
    if (origins_.slots_.empty() || operands.size() < 2) return std::nullopt;
    if (instruction.opcode.starts_with("ld.param")) {
      constexpr std::string_view marker = "_param_";
      const std::size_t at = operands[1].rfind(marker);
      if (at == std::string::npos) return std::nullopt;
      const std::string_view rest = std::string_view(operands[1]).substr(at + marker.size());
      return parse_count(rest.substr(0, rest.size() - 1)).transform([](std::int64_t number) {
        return Byte{.source = -1 - static_cast<int>(number)};
      });
    }
    if (mnemonic != "cvta" && mnemonic != "mov" && mnemonic != "add" && mnemonic != "mad") return std::nullopt;
    for (std::size_t i = mnemonic == "mad" ? 3 : 1; i < operands.size(); ++i) {
      const auto base = registers_.find(operands[i]);
      if (base == registers_.end() || !base->second.points_to) continue;
      return mnemonic == "add" ? moved_by(base->second.points_to, operands.back()) : base->second.points_to;
    }
    return std::nullopt;
  }

  // A conversion between integers that cuts a value, or widens it with zeros.
  std::optional<Value> resized(const Instruction& instruction) {
    const Words words = split(instruction.opcode, '.');
    if (words.size() != 3 || words[1].starts_with('f') || words[2].starts_with('f')) return std::nullopt;
    const std::size_t to = bytes_of_type(words[1]);
    const std::size_t from = bytes_of_type(words[2]);
    if (to == 0 || from == 0 || (to > from && words[2].starts_with('s'))) return std::nullopt;
    Value value = part_of(value_of(instruction.operands[1]), 0, std::min(to, from));
    if (value.size == std::min(to, from)) value.size = to;
    return value;
  }

  // A predicate is stored as the number 0 or 1.
  std::optional<Value> as_predicate(const Instruction& instruction) {
    const Strings& operands = instruction.operands;
    if (instruction.mnemonic() == "selp" && operands.size() == 4 && operands[1] == "1" && operands[2] == "0")
      return value_of(operands[3]);
    if (!instruction.opcode.starts_with("setp.ne.") || operands.size() != 3 || operands[2] != "0") return std::nullopt;
    const Value value = value_of(operands[1]);
    const auto is_its_slot = [&](const ValueSlot& slot) { return slot.predicate && is_input(&value, slot); };
    return std::ranges::any_of(origins_.slots_, is_its_slot) ? std::optional(value) : std::nullopt;
  }

  // What the members of its first operand get, if the instruction only moves values.
  std::vector<Value> moved(const Instruction& instruction) {
    const Strings& operands = instruction.operands;
    if (operands.size() < 2 || !instruction.guard.empty() || !instruction.special.empty()) return {};
    const std::size_t size = bytes_of_type(last_modifier(instruction.opcode));
    const std::size_t count = members_of(operands[0]).size();
    std::vector<Value> values;
    if (size == 0 || count == 0) return values;
    if (const auto place = instruction.mnemonic() == "ld" ? place_of(operands[1]) : std::nullopt) {
      for (std::size_t k = 0; k < count; ++k) {
        Value& value = values.emplace_back(Value{.size = size});
        for (std::size_t i = 0; i < size; ++i)
          value.bytes.at(i) = {.source = place->source, .index = place->index + static_cast<int>((k * size) + i)};
      }
    } else if (instruction.mnemonic() == "mov" && !instruction.opcode.contains(".v")) {
      const Words sources = members_of(operands[1]);
      const Value whole = sources.size() > 1 ? joined(sources, size / sources.size()) : value_of(operands[1]);
      for (std::size_t k = 0; k < count; ++k) values.push_back(part_of(whole, k * (size / count), size / count));
    } else if (const auto value = instruction.mnemonic() == "cvt" ? resized(instruction) : as_predicate(instruction)) {
      values.push_back(*value);
    }
    return values;
  }

  void note_store(const Instruction& instruction) {
    const auto place = instruction.operands.size() == 2 ? place_of(instruction.operands[0]) : std::nullopt;
    if (!place || !instruction.guard.empty()) return;
    const std::size_t size = bytes_of_type(last_modifier(instruction.opcode));
    int index = place->index;
    for (const std::string_view member : members_of(instruction.operands[1])) {
      const Value value = part_of(value_of(member), 0, size);
      for (std::size_t i = 0; i < value.size; ++i)
        origins_.stored_.emplace(std::pair(place->source, index + static_cast<int>(i)), value.bytes.at(i));
      index += static_cast<int>(size);
    }
  }

  void follow(const Instruction& instruction, Step& step) {
    const Strings& operands = instruction.operands;
    const auto note_reads = [&](std::size_t operand, std::string_view text) {
      for (const std::string_view name : names_in_operand(text)) {
        if (const auto known = registers_.find(name); known != registers_.end())
          step.reads.push_back({.operand = operand, .name = name, .value = known->second});
      }
    };
    for (std::size_t k = 0; k < operands.size(); ++k) note_reads(k, operands[k]);
    note_reads(operands.size(), instruction.guard);
    if (instruction.mnemonic() == "st") note_store(instruction);

    const std::vector<Value> values = moved(instruction);
    const std::optional<Byte> address = address_from(instruction);
    for (std::size_t k = 0; k < std::min(written_operands(instruction), operands.size()); ++k) {
      const Words members = members_of(operands[k]);
      for (std::size_t i = 0; i < members.size(); ++i) {
        for (const std::string_view name : names_in_operand(members[i])) {
          const bool is_moved = k == 0 && i < values.size() && name == members[i];
          step.writes.push_back({.operand = k, .name = name, .value = is_moved ? values[i] : fresh()});
          step.writes.back().value.points_to = address;
        }
      }
    }
    for (const Access& write : step.writes) {
      // A member of a vector register, such as %v.x, is not followed.
      const std::string_view whole = write.name.substr(0, write.name.find('.'));
      registers_[whole] = whole == write.name ? write.value : fresh();
      written_.push_back(whole);
    }
  }

  Origins& origins_;
  std::unordered_map<std::string_view, Value> registers_;
  Words written_;  // since the last label
  int sources_ = 0;
};

Origins::Origins(const Symbol& function, std::span<const ValueSlot> slots) : function_(function), slots_(slots) {
  steps_.reserve(function.instructions.size());
  Tracer(*this).run();
}

const Origins::Value* Origins::find(const std::vector<Access>& accesses, const RegisterUse& use) {
  const auto found = std::ranges::find_if(
      accesses, [&](const Access& access) { return access.operand == use.operand && access.name == use.name; });
  return found == accesses.end() ? nullptr : &found->value;
}

bool Origins::is_input(const Value* value, const ValueSlot& slot) {
  if (value == nullptr || slot.result || value->size < slot.bytes) return false;
  return std::ranges::all_of(std::views::iota(std::size_t{0}, slot.bytes), [&](std::size_t i) {
    return value->bytes.at(i) ==
           Byte{.source = -1 - static_cast<int>(slot.parameter), .index = static_cast<int>(slot.offset + i)};
  });
}

bool Origins::is_result(const Value* value, const ValueSlot& slot) const {
  if (value == nullptr || value->size < slot.bytes) return false;
  return std::ranges::all_of(std::views::iota(std::size_t{0}, slot.bytes), [&](std::size_t i) {
    const auto [first, last] =
        stored_.equal_range({-1 - static_cast<int>(slot.parameter), static_cast<int>(slot.offset + i)});
    return std::ranges::contains(std::ranges::subrange(first, last) | std::views::values, value->bytes.at(i));
  });
}

std::optional<std::uint64_t> Origins::constant(const RegisterUse& use) const {
  const Step& step = steps_.at(use.instruction);
  const Value* const value = find(step.reads, use);
  if (value == nullptr || value->size == 0 || value->size > 8 || find(step.writes, use) != nullptr) return std::nullopt;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < value->size; ++i) {
    if (value->bytes.at(i).source != 0) return std::nullopt;
    bits |= static_cast<std::uint64_t>(value->bytes.at(i).index) << (8 * i);
  }
  return bits;
}

bool Origins::holds(const RegisterUse& use, std::size_t slot) const {
  if (slots_.empty()) return false;
  const ValueSlot& wanted = slots_[slot];
  const Step& step = steps_.at(use.instruction);
  const Value* const before = find(step.reads, use);
  const Value* const after = find(step.writes, use);
  // wgmma adds to the registers that it writes.
  const bool accumulates = function_.instructions[use.instruction].mnemonic() == "wgmma";
  if (!wanted.result) return (after == nullptr || accumulates) && is_input(before, wanted);
  const bool starts_as_tied = wanted.tied && is_input(before, slots_[*wanted.tied]);
  if (after == nullptr) return starts_as_tied || is_result(before, wanted);
  return is_result(after, wanted) && (!wanted.tied || !accumulates || starts_as_tied);
}

std::string Origins::describe(std::size_t instruction) const {
  const Instruction& described = function_.instructions.at(instruction);
  const auto with_values = [&](std::size_t operand, std::string_view text) {
    std::string shown;
    for (Lexer lexer(text, Lexer::Language::ptx); !lexer.done();) {
      const RegisterUse use{.instruction = instruction, .operand = operand, .name = lexer.take()};
      const auto slots = std::views::iota(std::size_t{0}, slots_.size());
      if (const auto slot = std::ranges::find_if(slots, [&](std::size_t i) { return holds(use, i); });
          slot != slots.end()) {
        shown += slots_[*slot].name;
      } else if (const auto bits = constant(use)) {
        shown += fmt::format("{:#x}", *bits);
      } else {
        shown.append(use.name).append(use.name == "," ? " " : "");
      }
    }
    return shown;
  };
  Strings operands;
  for (const std::string& operand : described.operands) operands.push_back(with_values(operands.size(), operand));
  const std::string guard = described.guard.empty() ? "" : '@' + with_values(operands.size(), described.guard) + ' ';
  return std::string(trim(fmt::format("{}{} {}", guard, described.opcode, fmt::join(operands, ", "))));
}

}  // namespace evidence
