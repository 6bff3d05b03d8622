#include "probe/vet_pattern.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/workers.hpp"
#include "code/directives.hpp"
#include "code/lexer.hpp"
#include "code/pattern.hpp"
#include "code/vocabulary.hpp"
#include "probe/values.hpp"

namespace evidence {
namespace {

using Objection = std::optional<std::string>;

// One side of a pattern, and what it is looked for in.
struct Vetted {
  const Family& family;
  const Probe& probe;
  Level level;
  // Where a match is needed to pass, the capture itself shows a mistake, so only the form is looked at.
  bool must_exist;
};

Level level_of_opcode(const std::string& opcode) {
  return std::isupper(static_cast<unsigned char>(opcode.front())) != 0 ? Level::sass : Level::ptx;
}

bool can_match_in(const Family& family, Level level, const std::string& glob) {
  // Templates repeat their patterns thousands of times.
  static Once<std::pair<Level, std::string>, bool> answers;
  // A bare mnemonic can fail too: it does so beside any form of itself that the probe does not expect.
  if (answers.get({level, glob}, [&] { return is_mnemonic(level, glob) || can_match(level, glob); })) return true;
  return std::ranges::any_of(family.opcodes, [&](const std::string& opcode) {
    return level_of_opcode(opcode) == level && count_matching({{opcode, 1}}, glob) > 0;
  });
}

Objection vet_opcode(const Vetted& vetted, const std::string& glob) {
  const auto is_other_case = [&](unsigned char c) {
    return (vetted.level == Level::ptx ? std::isupper(c) : std::islower(c)) != 0;
  };
  const bool malformed = glob.empty() || glob.find_first_of(",;") != std::string::npos ||
                         std::ranges::any_of(glob.substr(0, glob.find_first_of(".*? ")), is_other_case);
  if ((!vetted.must_exist && !malformed) || (!glob.empty() && can_match_in(vetted.family, vetted.level, glob)))
    return std::nullopt;
  const auto nearest = nearest_glob(vetted.level, glob);
  return fmt::format(
      "no {} opcode is spelled like '{}'{} A pattern starts with a glob over whole opcodes. If it is a real opcode "
      "that evidence does not know, list it in the family's `opcodes`",
      upper(name_of(vetted.level)), glob, nearest ? fmt::format("; did you mean '{}'?", *nearest) : ".");
}

bool is_balanced(std::string_view operand) {
  const auto count = [&](char c) { return std::ranges::count(operand, c); };
  return operand.contains('*') || (count('[') == count(']') && count('{') == count('}') && count('(') == count(')'));
}

// A word of an operand, and whether a glob stands before or after it.
struct Word {
  std::string text;
  bool after_glob = false;
  bool before_glob = false;

  [[nodiscard]] std::string glob() const { return (after_glob ? "*" : "") + text + (before_glob ? "*" : ""); }
  [[nodiscard]] bool is_numbered(std::string_view prefix) const {
    return text.starts_with(prefix) && parse_count(text.substr(prefix.size(), text.find('.') - prefix.size()));
  }
};

// `%tid` is three registers, and no instruction reads it as one.
bool is_special_register(Level level, const std::string& glob) {
  return can_match(level, "* " + glob) &&
         (glob.ends_with('*') || !can_match(level, "* " + glob + (level == Level::ptx ? ".x" : ".X")));
}

Objection vet_sass_name(const Word& word) {
  const std::string name = upper(word.text.substr(0, word.text.find('.')));
  if (name.starts_with("SR_"))
    return is_special_register(Level::sass, upper(word.glob())) ? Objection() : word.text + " is no special register";
  const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  const bool is_glob = word.after_glob || word.before_glob;
  const auto is_known = [&](std::string_view known) { return is_glob ? known.contains(stem) : known == name; };
  const bool numbered = std::ranges::contains(split("R UR P UP B SB GSB", ' '), stem) && (stem != name || is_glob);
  if (numbered ||
      std::ranges::any_of(split("RZ URZ SRZ PT UPT PR UPR CC C CX DESC GDESC IDESC TMEM INF NAN QNAN", ' '), is_known))
    return std::nullopt;
  return fmt::format(
      "no operand of SASS is called {}: they are registers, predicates, numbers and addresses. Write `_` for any",
      word.text);
}

Objection vet_ptx_name(const Vetted& vetted, const Word& word) {
  const std::string& text = word.text;
  if (word.after_glob) return std::nullopt;
  if (word.is_numbered("R") || word.is_numbered("UR") || text == "RZ" || text.starts_with("SR_"))
    return fmt::format("{} is a register of SASS", text);
  // PTX of your own keeps the names that you gave its registers.
  const bool own_names = vetted.family.routes.contains(Route::ptx);
  if (!text.starts_with('%')) {
    if (text.size() > 2 || text != lower(text) || word.before_glob || parse_literal(text)) return std::nullopt;
    return fmt::format(
        "`{0}` would be a variable of that name. Write `_` for any operand, or `{0}*` for such a variable", text);
  }
  if (text == "%" || (is_special_register(Level::ptx, word.glob()) && (text.size() > 3 || !word.before_glob)))
    return std::nullopt;
  const bool has_number = word.before_glob || std::isdigit(static_cast<unsigned char>(text.back())) != 0;
  if (own_names && has_number && text != "%v" && !word.is_numbered("%v")) return std::nullopt;
  return fmt::format("{} is no special register, and the names of other registers are not fixed. Write `_` for any",
                     text);
}

Objection vet_word(const Vetted& vetted, const Word& word) {
  const std::string& text = word.text;
  const bool ptx = vetted.level == Level::ptx;
  if (!ptx && (text.starts_with('$') || text.starts_with('%')))
    return fmt::format("SASS has no {}: only the PTX of a rendered probe has names for its values. Write `_`", text);
  if (text.starts_with('$') && !vetted.probe.signature && (word.is_numbered("$") || (text.size() == 2 && text != "$L")))
    return fmt::format("{} is a value of a rendered probe, and a module of your own has none. Write `_`", text);
  if (std::isdigit(static_cast<unsigned char>(text[0])) != 0) {
    const bool fine = word.glob() != text || parse_literal(text) || text.ends_with('e');
    return fine ? Objection() : fmt::format("'{}' is not a number", text);
  }
  if (!vetted.must_exist || (std::isalpha(static_cast<unsigned char>(text[0])) == 0 && text[0] != '%'))
    return std::nullopt;
  return ptx ? vet_ptx_name(vetted, word) : vet_sass_name(word);
}

bool is_regular_expression(std::string_view operand) {
  constexpr auto marks = name_list("{{", "[[", "]+", R"(\d)", R"(\w)", R"(\S)", "[^", "(.");
  return operand.starts_with(".*") || operand.starts_with(".+") || operand.contains("%.*") ||
         std::ranges::any_of(marks, [&](std::string_view mark) { return operand.contains(mark); });
}

Objection vet_operand(const Vetted& vetted, std::string operand) {
  if (operand.empty() || operand == "...") return "an operand is empty, or `...` is not the last";
  if (!is_balanced(operand) || operand.contains(';') || operand.contains("//"))
    return "it is not one instruction, or a bracket is not closed";
  if (is_regular_expression(operand))
    return "an operand is a glob, with `*`, `?` and `_`, and not a regular expression";
  for (std::size_t at = 0; at + 4 < operand.size(); ++at) {
    if (operand[at] == '[' && operand[at + 2] == '-' && operand[at + 4] == ']' && operand[at + 1] != '_')
      operand.replace(at, 5, "?");
  }
  const auto is_glob_at = [&](std::size_t at) {
    return at < operand.size() && (operand[at] == '*' || operand[at] == '?');
  };
  std::string_view before;
  for (Lexer lexer(operand, Lexer::Language::ptx); !lexer.done();) {
    const std::size_t at = lexer.offset();
    const std::string_view token = lexer.take();
    const auto is_word = [](std::string_view text) {
      return text.size() > 1 ||
             (!text.empty() && (text == "_" || std::isalnum(static_cast<unsigned char>(text[0])) != 0));
    };
    if (vetted.level == Level::ptx && is_word(std::exchange(before, token)) && is_word(token))
      return "operands have commas between them";
    const Word word{
        .text = std::string(token), .after_glob = is_glob_at(at - 1), .before_glob = is_glob_at(at + token.size())};
    if (auto objection = vet_word(vetted, word)) return objection;
  }
  return std::nullopt;
}

Objection vet_directive(const Vetted& vetted, const std::string& glob) {
  if (vetted.level == Level::sass) return "SASS has no directives, and no opcode starts with a dot";
  for (std::size_t at = 0; at < glob.size() && !glob.starts_with(".pragma");
       at = std::min(glob.find(" .", at), glob.size()) + 1) {
    const std::string word = glob.substr(at, glob.find_first_of(" .", at + 1) - at);
    if (word == "." || is_directive_word(word)) continue;
    return fmt::format("no kernel has the directive {}{}", word, suggestion(word, directive_words()));
  }
  if (vetted.probe.signature && (glob.contains(".param") || glob.contains(".ptr")))
    return "the parameters of a rendered kernel are its scaffolding";
  const std::vector<std::string_view> words = split(glob, ' ');
  const auto are_numbers = [](std::string_view a, std::string_view b) { return parse_literal(a) && parse_literal(b); };
  if (std::ranges::adjacent_find(words, are_numbers) != words.end())
    return "a directive's values have commas between them";
  return is_balanced(glob) ? Objection() : "a bracket is not closed";
}

Objection vet_side(const Vetted& vetted, const std::string& glob) {
  if (is_directive_pattern(glob)) return vet_directive(vetted, glob);
  if (!needs_instructions(glob)) return vet_opcode(vetted, glob);
  if (vetted.level == Level::ptx && vetted.probe.signature) {
    if (const auto named = with_slot_names(glob, *vetted.probe.signature); !named)
      return fmt::format("{} is no operand or result of {}", named.error(), vetted.probe.signature->text());
  }
  const PatternParts parts = parts_of_pattern(glob);
  if (auto objection = vet_opcode(vetted, parts.opcode)) return objection;
  Strings operands = parts.operands.value_or(Strings());
  if (glob.starts_with('@')) operands.push_back(parts.guard);
  for (const std::string& operand : operands) {
    if (auto objection = vet_operand(vetted, operand))
      return *objection + (vetted.level == Level::sass && operand.empty() ? R"(; write |R2| as \|R2\|)" : "");
  }
  return std::nullopt;
}

}  // namespace

void vet_pattern(const Family& family, const Probe& probe, const ExpectationSet& set, const Expectation& expectation) {
  const auto refuse = [&](const std::string& why) {
    throw Error(Exit::usage, "{}:{}: {}", family.file, expectation.line, why);
  };
  if (expectation.pattern.size() > limits::pattern_length)
    refuse(fmt::format("a pattern has at most {} characters", limits::pattern_length));
  const Strings globs = alternatives_of(expectation.pattern);
  if (globs.empty() || std::ranges::contains(globs, "")) refuse("the pattern is empty, or one side of its `|` is");
  if (expectation.topic != Topic::ptx && expectation.topic != Topic::sass) return;
  const Vetted vetted{.family = family,
                      .probe = probe,
                      .level = expectation.topic == Topic::ptx ? Level::ptx : Level::sass,
                      .must_exist = expectation.least == 0 || !set.known_failure.empty()};
  for (const std::string& glob : globs) {
    if (const Objection objection = vet_side(vetted, glob))
      refuse(fmt::format("'{}' can never match: {}", glob, *objection));
    if (is_directive_pattern(glob) != is_directive_pattern(globs.front()))
      refuse("a pattern is of directives or of instructions, and not of both");
  }
}

}  // namespace evidence
