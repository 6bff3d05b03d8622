#include "pipeline/checks.hpp"

#include <algorithm>

namespace evidence {
namespace {

// The opcodes that a bare mnemonic, such as FLO, misses only by their modifiers, and that the probe does not expect.
Opcodes near_misses(const Expectation& expectation, const Probe& probe, const Job& job, const Opcodes& opcodes) {
  Opcodes missed;
  if (expectation.least > 0) return missed;  // it found what it asks for
  const std::vector<std::string_view> globs = split(expectation.pattern, '|');
  for (const auto& [opcode, count] : opcodes) {
    if (!std::ranges::contains(globs, std::string_view(opcode).substr(0, opcode.find('.')), trim)) continue;
    const Opcodes alone = {{opcode, count}};
    if (count_matching(alone, expectation.pattern) > 0) continue;
    const auto expects = [&](const Expectation& other) {
      return other.level == expectation.level && other.most != 0 && count_matching(alone, other.pattern) > 0;
    };
    const auto has_one = [&](const ExpectationSet& set) {
      return set.applies(job.route, job.target) && std::ranges::any_of(set.expectations, expects);
    };
    if (std::ranges::none_of(probe.expectations, has_one)) missed.emplace(opcode, count);
  }
  return missed;
}

Strings unmet(const Expectation& expectation, const Probe& probe, const Job& job, const ProbeFacts& facts) {
  Strings messages;
  const auto complain = [&](const std::string& message) {
    messages.push_back(expectation.line == 0 ? message
                                             : fmt::format("{}:{}: {}", job.family->file, expectation.line, message));
  };
  const auto check = [&](const Opcodes& opcodes, const std::string& where) {
    const int count = count_matching(opcodes, expectation.pattern);
    if (!expectation.met_by(count)) {
      complain(fmt::format("expected {} `{}` in {}, found {}; {} {}", expectation.wanted(), expectation.pattern, where,
                           count, job.rendered() ? "the probe adds" : "the code has", describe(opcodes)));
    } else if (const Opcodes missed = near_misses(expectation, probe, job, opcodes); !missed.empty()) {
      complain(fmt::format(
          "`{}` matches whole opcodes only, so it does not limit {} in {}; end it with `*`, or expect that opcode too",
          expectation.pattern, describe(missed), where));
    }
  };
  if (expectation.level == Level::ptx) {
    check(facts.ptx, "the PTX");
    return messages;
  }
  const bool alike =
      facts.cubins.size() == 2 && facts.cubins.begin()->second.sass == facts.cubins.rbegin()->second.sass;
  for (const auto& [tool, code] : facts.cubins) {
    check(code.sass, alike || facts.cubins.size() == 1 ? "the SASS" : "the SASS from " + tool);
    if (alike) break;
  }
  return messages;
}

}  // namespace

Findings check_expectations(const Probe& probe, const Job& job, ProbeFacts& facts) {
  Findings findings;
  for (const ExpectationSet& set : probe.expectations) {
    if (!set.applies(job.route, job.target)) continue;
    Strings messages;
    for (const Expectation& expectation : set.expectations)
      std::ranges::move(unmet(expectation, probe, job, facts), std::back_inserter(messages));
    const bool decided =
        !facts.cubins.empty() || !std::ranges::contains(set.expectations, Level::sass, &Expectation::level);
    if (set.known_failure.empty()) {
      for (std::string& message : messages) findings.push_back({.message = std::move(message), .probe = probe.id});
    } else if (!messages.empty()) {
      facts.known_failures.push_back(set.known_failure);
    } else if (decided) {
      findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now passes; remove the mark", set.known_failure),
           .probe = probe.id});
    }
  }
  return findings;
}

// A move that reads no special register is what a folded constant leaves.
bool adds_ptx(const Opcodes& net) {
  return std::ranges::any_of(
      net, [](const auto& entry) { return !entry.first.starts_with("mov.") || entry.first.contains(' '); });
}

// ptxas narrows the load of an operand whose high half is unused, so a load of another width is not one load more.
bool adds_sass(const Opcodes& own, const Opcodes& baseline) {
  const auto adds = [&](const auto& entry) {
    return entry.first.starts_with("LDG.") ? count_matching(own, "LDG.*") > count_matching(baseline, "LDG.*")
                                           : entry.first != "NOP";
  };
  return std::ranges::any_of(beyond(own, baseline), adds);
}

}  // namespace evidence
