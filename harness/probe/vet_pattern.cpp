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

// `glob` is the word with the `*` or `?` that may follow it.
Objection vet_word(const Vetted& vetted, const std::string& word, const std::string& glob) {
  const bool ptx = vetted.level == Level::ptx;
  const auto is_numbered = [&](std::string_view prefix) {
    return word.starts_with(prefix) && parse_count(word.substr(prefix.size(), word.find('.') - prefix.size()));
  };
  if (!ptx && (word.starts_with('$') || word.starts_with('%')))
    return fmt::format("SASS has no {}: only the PTX of a rendered probe has names for its values. Write `_`", word);
  if (word.starts_with('$') && !vetted.probe.signature && (is_numbered("$") || (word.size() == 2 && word != "$L")))
    return fmt::format("{} is a value of a rendered probe, and a module of your own has none. Write `_`", word);
  if (std::isdigit(static_cast<unsigned char>(word[0])) != 0 && glob == word && !parse_literal(word) &&
      !word.ends_with('e'))
    return fmt::format("'{}' is not a number", word);
  if (!vetted.must_exist) return std::nullopt;
  if (ptx && (is_numbered("R") || is_numbered("UR") || word == "RZ" || word.starts_with("SR_")))
    return fmt::format("{} is a register of SASS", word);
  const bool special = ptx ? word.starts_with('%') : upper(word).starts_with("SR_");
  if (!special || (ptx && glob != word) || can_match(vetted.level, "* " + (ptx ? glob : upper(glob))))
    return std::nullopt;
  if (ptx && vetted.family.routes.contains(Route::ptx) && std::isdigit(static_cast<unsigned char>(word.back())) != 0 &&
      !is_numbered("%v"))
    return std::nullopt;
  return fmt::format("{} is no special register, and the names of other registers are not fixed. Write `_` for any",
                     word);
}

Objection vet_operand(const Vetted& vetted, const std::string& operand) {
  if (operand.empty() || operand == "...") return "an operand is empty, or `...` is not the last";
  if (!is_balanced(operand) || operand.contains(';')) return "it is not one instruction, or a bracket is not closed";
  if (operand.contains("{{") || operand.contains("[[") || operand.contains(".*"))
    return "an operand is a glob, with `*`, `?` and `_`, and not a regular expression";
  for (Lexer lexer(operand, Lexer::Language::ptx); !lexer.done();) {
    const std::string_view before = std::string_view(operand).substr(0, lexer.offset());
    const std::string word(lexer.take());
    const std::string_view after = std::string_view(operand).substr(before.size() + word.size());
    if (before.ends_with('*') || before.ends_with('?')) continue;
    const bool is_glob = after.starts_with('*') || after.starts_with('?') || after.starts_with('[');
    if (auto objection = vet_word(vetted, word, is_glob ? word + '*' : word)) return objection;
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
