#include "probe/vetting.hpp"

#include <algorithm>
#include <cctype>

#include "base/limits.hpp"
#include "base/workers.hpp"
#include "code/vocabulary.hpp"

namespace evidence {
namespace {

Level level_of_opcode(const std::string& opcode) {
  return std::isupper(static_cast<unsigned char>(opcode.front())) != 0 ? Level::sass : Level::ptx;
}

bool is_plain_opcode(const std::string& text) {
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("._: %").contains(static_cast<char>(c));
  };
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0 &&
         std::ranges::all_of(text, allowed);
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

std::string why_it_cannot_match(Level level, const std::string& glob) {
  if (glob.find_first_of(",;") != std::string::npos) return "a pattern is of an opcode, without its operands";
  const auto nearest = nearest_glob(level, glob);
  return fmt::format(
      "no {} opcode is spelled like that{} Patterns are globs over whole opcodes, and see no operands, directives or "
      "resources. If "
      "it is a real opcode that evidence does not know, list it in the family's `opcodes`",
      upper(name_of(level)), nearest ? fmt::format("; did you mean '{}'?", *nearest) : ".");
}

// A pattern that cannot match would make "none of these" hold for any code, and a known failure fail for ever. Where
// a match is needed to pass, the capture itself shows a mistake, so only the form of the pattern is looked at.
void vet_expectation(const Family& family, const ExpectationSet& set, const Expectation& expectation) {
  const bool must_exist = expectation.least == 0 || !set.known_failure.empty();
  const Strings globs = alternatives_of(expectation.pattern);
  if (globs.empty() || std::ranges::contains(globs, ""))
    throw Error(Exit::usage, "{}:{}: the pattern is empty, or one side of its `|` is", family.file, expectation.line);
  const auto is_other_case = [&](unsigned char c) {
    return (expectation.level == Level::ptx ? std::isupper(c) : std::islower(c)) != 0;
  };
  for (const std::string& glob : globs) {
    const bool malformed = glob.find_first_of(",;") != std::string::npos ||
                           std::ranges::any_of(glob.substr(0, glob.find_first_of(".*? ")), is_other_case);
    if ((!must_exist && !malformed) || can_match_in(family, expectation.level, glob)) continue;
    throw Error(Exit::usage, "{}:{}: '{}' can never match: {}", family.file, expectation.line, glob,
                why_it_cannot_match(expectation.level, glob));
  }
}

std::size_t values_of(const Probe& probe) {
  std::size_t values = 0;
  if (!probe.signature) return values;
  for (const ValueGroup& group : probe.signature->results) values += group.count;
  for (const ValueGroup& group : probe.signature->operands) values += group.count;
  return values;
}

}  // namespace

void vet_family(const Family& family, const Field& root) {
  for (const Field& opcode : root.items("opcodes")) {
    if (!is_plain_opcode(opcode.text()))
      opcode.fail("write one whole opcode with its modifiers, such as \"FADD.FTZ\", and no glob");
  }
  std::size_t values = 0;
  for (const Probe& probe : family.probes) {
    values += values_of(probe);
    if (values > limits::values_per_family) {
      throw Error(Exit::usage, "{}:{}: the family's signatures have more than {} values in all; split it", family.file,
                  probe.line, limits::values_per_family);
    }
    for (const ExpectationSet& set : probe.expectations) {
      for (const Expectation& expectation : set.expectations) vet_expectation(family, set, expectation);
    }
  }
}

void vet_limits(const Family& family, const std::map<Route, std::set<Target>>& possible,
                const std::set<Target>& known) {
  const auto vet = [&](const ExpectationSet& set) {
    if (set.line == 0) return;  // it has no limits
    for (const Target target : set.targets.only) {
      if (!known.contains(target))
        throw Error(Exit::usage, "{}:{}: there is no target {}", family.file, set.line, target);
    }
    for (const auto& [route, targets] : possible) {
      if (std::ranges::any_of(targets, [&](Target target) { return set.applies(route, target); })) return;
    }
    Strings routes;
    for (const auto& [route, targets] : possible) {
      routes.push_back(targets.empty() ? fmt::format("the {} route is taken on none of the project's targets", route)
                                       : fmt::format("the {} route can be taken from {} to {}", route, *targets.begin(),
                                                     *targets.rbegin()));
    }
    throw Error(Exit::usage, "{}:{}: this table applies to no capture, so it checks nothing: {}", family.file, set.line,
                fmt::join(routes, ", and "));
  };
  for (const Probe& probe : family.probes) {
    std::ranges::for_each(probe.expectations, vet);
    vet(probe.runtime_failure);
  }
}

}  // namespace evidence
