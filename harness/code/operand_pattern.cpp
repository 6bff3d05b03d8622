#include "code/operand_pattern.hpp"

#include <algorithm>

namespace evidence {
namespace {

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view("_.%$").contains(c);
}

// The word that starts at `at`, with its sign if it has one; empty inside a word.
std::string_view signed_word_at(std::string_view text, std::size_t at) {
  if (at >= text.size() || (at > 0 && (is_word_character(text[at - 1]) || text[at - 1] == '-'))) return {};
  const bool signed_word = text[at] == '-' || (text[at] == '+' && at == 0);
  std::size_t end = signed_word ? at + 1 : at;
  const bool numeric = end < text.size() && std::isdigit(static_cast<unsigned char>(text[end])) != 0;
  const auto is_exponent_sign = [&] {
    return numeric && (text[end] == '-' || text[end] == '+') && text[end - 1] == 'e' &&
           !text.substr(at, end - at).contains('x');
  };
  while (end < text.size() && (is_word_character(text[end]) || is_exponent_sign())) ++end;
  return text.substr(at, end - at);
}

// A register's name, which a sign before it is no part of.
std::string_view name_at(std::string_view text, std::size_t at) {
  if (at > 0 && is_word_character(text[at - 1])) return {};
  std::size_t end = at;
  while (end < text.size() && is_word_character(text[end])) ++end;
  return text.substr(at, end - at);
}

// The length of a class such as "[0-3]" at the start of the text. Any other bracket is one of an address.
std::size_t range_length(std::string_view text) {
  const auto is_alphanumeric = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; };
  const bool is_range = text.size() >= 5 && text[0] == '[' && is_alphanumeric(text[1]) && text[2] == '-' &&
                        is_alphanumeric(text[3]) && text[4] == ']';
  return is_range ? 5 : 0;
}

// Spells alike what means the same: no spaces, and an offset in every address, so that `[a]` is `[a+0]` and `[a-4]` is
// `[a+-4]`. `.reuse` only speaks to the scheduler.
std::string regular_operand(std::string_view operand) {
  std::string text;
  std::size_t element = 0;  // where the innermost part begins
  for (std::size_t at = 0; at < operand.size(); ++at) {
    const char c = operand[at];
    if (const std::size_t length = range_length(operand.substr(at))) {
      text += operand.substr(at, length);
      at += length - 1;
      continue;
    }
    if (c == ' ' || c == '\t') {
      if (!text.empty() && is_word_character(text.back()) && at + 1 < operand.size() &&
          is_word_character(operand[at + 1]))
        text += ' ';
      continue;
    }
    const std::string_view part = std::string_view(text).substr(element);
    const bool in_address = element > 0 && text[element - 1] == '[';
    if (c == '-' && in_address && !part.empty() && !part.ends_with('+')) text += '+';
    if (c == ']' && !part.empty() && part != "_" && !std::string_view("*}").contains(part.back()) &&
        !part.ends_with("+_") && !part.ends_with("...") && !parse_literal(part.substr(part.rfind('+') + 1)))
      text += "+0";
    text += c;
    if (c == '[' || c == ',') element = text.size();
  }
  return text.contains(".reuse") ? replace_all(text, ".reuse", "") : text;
}

int depth_change(char c) {
  if (c == '[' || c == '{' || c == '(') return 1;
  return c == ']' || c == '}' || c == ')' ? -1 : 0;
}

}  // namespace

Strings split_operands(std::string_view text) {
  Strings operands;
  text = trim(text);
  int depth = 0;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth = std::max(0, depth + depth_change(text[at]));
    if (text[at] != ',' || depth > 0) continue;
    operands.emplace_back(trim(text.substr(begin, at - begin)));
    begin = at + 1;
  }
  if (!text.empty()) operands.emplace_back(trim(text.substr(begin)));
  return operands;
}

OperandPattern::OperandPattern(std::string_view text, const PatternNames& names) {
  using enum Atom::Kind;
  const std::string regular = regular_operand(text);
  const std::string_view all = regular;
  const auto is_glob_at = [&](std::size_t at) {
    return at < all.size() && (all[at] == '*' || all[at] == '?' || range_length(all.substr(at)) > 0);
  };
  for (std::size_t at = 0; at < all.size();) {
    const std::string_view rest = all.substr(at);
    // A word that touches a glob is plain text.
    const auto alone = [&](std::string_view word) {
      return (at > 0 && is_glob_at(at - 1)) || is_glob_at(at + word.size()) ? std::string_view() : word;
    };
    const std::string_view name = alone(name_at(all, at));
    const std::string_view word = alone(signed_word_at(all, at));
    const auto known =
        name.starts_with('$') ? std::ranges::find(names.slots, name, &ValueSlot::name) : names.slots.end();
    Atom atom{.text = std::string(rest.substr(0, 1))};
    if (const auto literal = parse_literal(word)) {
      atom = {.kind = number, .text = std::string(word), .number = *literal};
    } else if (known != names.slots.end()) {
      atom = {.kind = slot, .text = std::string(name), .slot = static_cast<std::size_t>(known - names.slots.begin())};
    } else if (name == "_" || name_at(all, at).starts_with("_.")) {
      atom = {.kind = any_value, .text = "_"};
    } else if (names.temporaries.contains(name)) {
      atom = {.kind = temporary, .text = std::string(name)};
    } else if (rest.starts_with(",...") || name == "...") {
      atom = {.kind = any_more, .text = name == "..." ? "..." : ",..."};
    } else if (is_glob_at(at)) {
      atom = {.kind = rest[0] == '*' ? any_text : one_of,
              .text = std::string(rest.substr(0, std::max<std::size_t>(1, range_length(rest))))};
    } else if (rest[0] == '\\' && rest.size() > 1) {
      atom.text = all[++at];
    }
    at += atom.text.size();
    atoms_.push_back(std::move(atom));
  }
}

// Matches the atoms against one operand's text. Only those that can take texts of several lengths branch.
class OperandPattern::Search {
 public:
  Search(std::span<const Atom> atoms, const Subject& subject, std::size_t operand, std::string_view text,
         Temporaries& bound)
      : atoms_(atoms), subject_(subject), operand_(operand), text_(text), bound_(bound) {}

  bool from(std::size_t atom, std::size_t at) {
    for (; atom < atoms_.size(); ++atom) {
      const Atom::Kind kind = atoms_[atom].kind;
      if (kind == Atom::Kind::any_text || kind == Atom::Kind::any_value || kind == Atom::Kind::any_more)
        return tried_.emplace(atom, at).second && through_wildcard(atom, at);
      const std::size_t length = at < text_.size() ? length_of(atoms_[atom], at) : 0;
      if (length == 0) return false;
      at += length;
    }
    return at == text_.size();
  }

 private:
  bool through_wildcard(std::size_t atom, std::size_t begin) {
    const Atom::Kind kind = atoms_[atom].kind;
    if (kind == Atom::Kind::any_more && atoms_[atom].text.starts_with(',') && !text_.substr(begin).starts_with(','))
      return from(atom + 1, begin);
    int depth = 0;
    for (std::size_t end = begin;; ++end) {
      const bool may_end = kind == Atom::Kind::any_text || (depth == 0 && end > begin);
      if (may_end && from(atom + 1, end)) return true;
      if (end == text_.size()) return false;
      depth += depth_change(text_[end]);
      if (kind != Atom::Kind::any_text && depth < 0) return false;
      if (kind == Atom::Kind::any_value && depth == 0 && text_[end] == ',') return false;
    }
  }

  [[nodiscard]] RegisterUse use_of(std::string_view name) const {
    return {.instruction = subject_.position, .operand = operand_, .name = name};
  }

  [[nodiscard]] bool is_number(const Literal& wanted, std::string_view word) const {
    const Instruction& instruction = subject_.instruction;
    if (word.empty() || operand_ == instruction.operands.size()) return false;
    const OperandType type = operand_type(subject_.level, instruction, operand_);
    if (const auto immediate = immediate_of(subject_.level, word, type)) return denotes(wanted, *immediate);
    const auto bits = subject_.origins == nullptr ? std::nullopt : subject_.origins->constant(use_of(word));
    return bits && denotes(wanted, immediate_of(*bits, type));
  }

  bool binds(const std::string& temporary, std::string_view name) {
    const auto is_taken = [&](const auto& entry) { return entry.first != temporary && entry.second == name; };
    // A compiler may give each new value of a temporary a register of its own.
    if (operand_ < written_operands(subject_.instruction)) {
      std::erase_if(bound_, is_taken);
      bound_.erase(temporary);
    }
    return std::ranges::none_of(bound_, is_taken) && bound_.try_emplace(temporary, name).first->second == name;
  }

  // How much of the text the atom takes; 0 if it does not match.
  std::size_t length_of(const Atom& atom, std::size_t at) {
    // Letter case tells only PTX's names apart.
    const std::size_t start = text_.find_last_of("[{(,+- ", at) + 1;
    const bool any_case = subject_.level == Level::sass || (start < text_.size() && text_[start] == '0');
    const auto folded = [&](char c) { return any_case ? std::tolower(static_cast<unsigned char>(c)) : c; };
    if (atom.kind == Atom::Kind::character) return folded(text_[at]) == folded(atom.text[0]) ? 1 : 0;
    if (atom.kind == Atom::Kind::one_of) return glob_matches(atom.text, std::string(1, text_[at])) ? 1 : 0;
    if (atom.kind == Atom::Kind::number) {
      const std::string_view word = signed_word_at(text_, at);
      return is_number(atom.number, word) ? word.size() : 0;
    }
    const std::string_view name = name_at(text_, at);
    if (name.empty() || subject_.origins == nullptr) return 0;
    const bool holds = atom.kind == Atom::Kind::slot ? subject_.origins->holds(use_of(name), atom.slot)
                                                     : !parse_literal(name) && binds(atom.text, name);
    return holds ? name.size() : 0;
  }

  std::span<const Atom> atoms_;
  const Subject& subject_;
  std::size_t operand_;
  std::string_view text_;
  Temporaries& bound_;
  std::set<std::pair<std::size_t, std::size_t>> tried_;
};

bool OperandPattern::matches(const Subject& subject, std::size_t operand, Temporaries& bound) const {
  const Instruction& instruction = subject.instruction;
  const std::string text =
      regular_operand(operand < instruction.operands.size() ? instruction.operands[operand] : instruction.guard);
  const auto matches_text = [&](std::string_view part) {
    return Search(atoms_, subject, operand, part, bound).from(0, 0);
  };
  // Listings call a kernel's parameter `param_3`, without the kernel's name.
  if (const std::size_t parameter = text.rfind("_param_");
      parameter != std::string::npos && matches_text((text.starts_with('[') ? "[" : "") + text.substr(parameter + 1)))
    return true;
  // From sm_90 on, a global address comes after a descriptor: desc[UR4][R2.64].
  const std::size_t address = text.starts_with("desc[") ? text.find("][") : std::string::npos;
  return matches_text(text) ||
         (address != std::string::npos && matches_text(std::string_view(text).substr(address + 1)));
}

}  // namespace evidence
