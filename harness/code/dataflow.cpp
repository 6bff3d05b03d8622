#include "code/dataflow.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "base/error.hpp"
#include "code/lexer.hpp"

namespace evidence {
namespace {

// The words of a PTX operand. A member of a vector, such as %v.x, stands for the vector.
void add_words(std::string_view operand, std::set<std::string_view>& words) {
  for (Lexer lexer(operand, Lexer::Language::ptx); !lexer.done();) {
    const std::string_view word = lexer.take();
    if (word.size() > 1 || std::isalpha(static_cast<unsigned char>(word[0])) != 0)
      words.insert(word.substr(0, word.find('.')));
  }
}

bool may_be_shadowed(const Symbol& function, std::string_view name) {
  return function.redeclared.contains(name) ||
         function.redeclared.contains(name.substr(0, name.find_last_not_of("0123456789") + 1));
}

// Whether its result follows from its operands alone, and not from memory, the carry or other threads.
bool is_arithmetic(const Instruction& instruction) {
  constexpr auto others =
      name_list("activemask", "addc", "createpolicy", "cvta", "getctarank", "isspacep", "ld", "ldmatrix", "ldu", "madc",
                "mapa", "match", "mma", "movmatrix", "redux", "shfl", "subc", "vote");
  return instruction.special.empty() && only_gives_result(instruction.opcode) &&
         !std::ranges::contains(others, instruction.mnemonic());
}

// Takes the mark from each operation, other than a move, whose operands are all constants.
void unmark_constants(const Symbol& function, std::vector<bool>& live) {
  std::set<std::string_view> constants;
  const auto is_constant = [&](std::string_view word) {
    return std::isdigit(static_cast<unsigned char>(word[0])) != 0 || constants.contains(word);
  };
  for (std::size_t i = 0; i < function.instructions.size(); ++i) {
    const Instruction& instruction = function.instructions[i];
    if (instruction.operands.empty()) continue;
    std::set<std::string_view> written;
    std::set<std::string_view> read;
    add_words(instruction.operands.front(), written);
    for (const std::string& operand : instruction.operands | std::views::drop(1)) add_words(operand, read);
    const bool constant = is_arithmetic(instruction) && instruction.guard.empty() &&
                          !instruction.operands.front().contains('.') && std::ranges::all_of(read, is_constant);
    if (constant && instruction.mnemonic() != "mov") live[i] = false;
    for (const std::string_view name : written) {
      if (constant && !may_be_shadowed(function, name)) {
        constants.insert(name);
      } else {
        constants.erase(name);
      }
    }
  }
}

// Goes backwards once, marking what `needed` shows to be live. Without branches, a write ends its register's need.
bool mark_live(const Symbol& function, std::set<std::string_view>& needed, std::vector<bool>& live) {
  bool changed = false;
  for (std::size_t i = function.instructions.size(); i-- > 0;) {
    const Instruction& instruction = function.instructions[i];
    if (live[i]) continue;
    std::span<const std::string> read = instruction.operands;
    if (!read.empty() && instruction.special.empty() && only_gives_result(instruction.opcode)) {
      std::set<std::string_view> written;
      add_words(read.front(), written);
      if (std::ranges::none_of(written, [&](std::string_view name) { return needed.contains(name); })) continue;
      if (function.labels.empty() && instruction.guard.empty() && !read.front().contains('.')) {
        for (const std::string_view name : written) {
          if (!may_be_shadowed(function, name)) needed.erase(name);
        }
      }
      read = read.subspan(1);
    }
    for (const std::string& operand : read) add_words(operand, needed);
    add_words(instruction.guard, needed);
    live[i] = changed = true;
  }
  return changed;
}

// "R4" of "-R4.reuse"; empty for an operand that is no plain register.
std::string_view register_in(std::string_view operand) {
  operand.remove_prefix(std::min(operand.find_first_not_of("-~!|"), operand.size()));
  const std::string_view name = operand.substr(0, operand.find_first_of(".|"));
  return name.starts_with('R') || name.starts_with("UR") || name == "SRZ" ? name : "";
}

// R4, R5 and so on, as many as an operand of this instruction covers.
Strings registers_from(std::string_view first, const Instruction& instruction) {
  const std::string& opcode = instruction.opcode;
  int count = opcode.contains(".64") || opcode.contains(".WIDE") || opcode == "CS2R" ? 2 : 1;
  if (opcode.contains(".128")) count = 4;
  const std::size_t digits = std::min(first.find_first_of("0123456789"), first.size());
  const auto number = parse_count(first.substr(digits));
  if (!number) return {std::string(first)};
  Strings names;
  for (int i = 0; i < count; ++i) names.push_back(fmt::format("{}{}", first.substr(0, digits), *number + i));
  return names;
}

bool is_zero_register(std::string_view name) { return name == "RZ" || name == "URZ" || name == "SRZ"; }

bool is_immediate(std::string_view operand) {
  if (operand.starts_with('-') || operand.starts_with('+')) operand.remove_prefix(1);
  return operand.empty() || std::isdigit(static_cast<unsigned char>(operand[0])) != 0 || operand.starts_with("INF") ||
         operand.contains("NAN");
}

}  // namespace

bool only_gives_result(std::string_view opcode) {
  static const std::set<std::string_view> mnemonics = [] {
    const auto words = split(
        "abs activemask add addc and bfe bfi bfind bmsk brev clz cnot copysign cos createpolicy cvt cvta div dp2a dp4a "
        "ex2 "
        "fma fns getctarank isspacep ld ldmatrix ldu lg2 lop3 mad mad24 madc mapa match max min mma mov movmatrix mul "
        "mul24 "
        "neg not or popc prmt rcp redux rem rsqrt sad selp set setp shf shfl shl shr sin slct sqrt sub subc szext tanh "
        "testp vote xor",
        ' ');
    return std::set(words.begin(), words.end());
  }();
  const auto has = [&](std::string_view part) { return opcode.contains(part); };
  return mnemonics.contains(opcode.substr(0, opcode.find('.'))) &&
         std::ranges::none_of(name_list(" ", ".cc.", ".volatile", ".relaxed", ".acquire", ".mmio"), has);
}

std::vector<bool> live_instructions(const Symbol& function) {
  std::set<std::string_view> needed;
  std::vector<bool> live(function.instructions.size());
  for (bool again = true; again;) again = mark_live(function, needed, live) && !function.labels.empty();
  if (function.labels.empty()) unmark_constants(function, live);
  return live;
}

Opcodes dead_opcodes(const Symbol& function) {
  const std::vector<bool> live = live_instructions(function);
  Opcodes dead;
  for (std::size_t i = 0; i < live.size(); ++i) {
    if (!live[i]) ++dead[counted_as(function.instructions[i])];
  }
  return dead;
}

SassValues trace_values(std::span<const Instruction* const> instructions) {
  // With constant sources, ptxas uses any of these to make a constant.
  constexpr auto makers = name_list("MOV", "MOV32I", "UMOV", "IMAD", "CS2R", "HFMA2", "PRMT", "UPRMT");
  std::set<std::string, std::less<>> constants;
  const auto is_constant = [&](std::string_view operand) {
    const std::string_view name = register_in(operand);
    return name.empty() ? is_immediate(operand) : is_zero_register(name) || constants.contains(name);
  };
  SassValues values;
  bool stores = false;
  bool varies = false;
  for (const Instruction* instruction : instructions) {
    const Strings& operands = instruction->operands;
    // With a branch or a guard, which constant is stored may depend on an operand.
    varies =
        varies || !instruction->guard.empty() || instruction->mnemonic() == "BRA" || instruction->mnemonic() == "CALL";
    if (operands.empty()) continue;
    if (instruction->mnemonic() == "STG") {
      stores = true;
      varies = varies || !std::ranges::all_of(registers_from(register_in(operands.back()), *instruction), is_constant);
      continue;
    }
    const bool constant = std::ranges::contains(makers, instruction->mnemonic()) &&
                          std::ranges::all_of(operands | std::views::drop(1), is_constant);
    const bool copy = (instruction->opcode == "MOV" || instruction->opcode.starts_with("IMAD.MOV")) &&
                      !register_in(operands.back()).empty() && !operands.back().starts_with('-');
    if (constant || copy) ++values.moves[counted_as(*instruction)];
    // A predicate may come before the register that is written.
    const std::string_view written = register_in(operands[operands.size() > 1 && operands[0].starts_with('P') ? 1 : 0]);
    for (const std::string& name : registers_from(written, *instruction)) {
      if (constant) {
        constants.insert(name);
      } else {
        constants.erase(name);
      }
    }
  }
  values.stores_constants = stores && !varies;
  return values;
}

}  // namespace evidence
