#include "pipeline/checks.hpp"

#include <algorithm>

namespace evidence {
namespace {

Strings unmet(const Expectation& expectation, const Job& job, const ProbeFacts& facts) {
  Strings messages;
  const auto check = [&](const Opcodes& opcodes, const std::string& where) {
    const int count = count_matching(opcodes, expectation.pattern);
    if (expectation.met_by(count)) return;
    const std::string place = expectation.line == 0 ? "" : fmt::format("{}:{}: ", job.family->file, expectation.line);
    messages.push_back(fmt::format("{}expected {} `{}` in {}, found {}; {} {}", place, expectation.wanted(),
                                   expectation.pattern, where, count,
                                   job.rendered() ? "the probe adds" : "the code has", describe(opcodes)));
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
      std::ranges::move(unmet(expectation, job, facts), std::back_inserter(messages));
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
