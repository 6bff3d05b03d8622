#include "pipeline/checks.hpp"

#include <algorithm>
#include <ranges>

#include "code/near_miss.hpp"

namespace evidence {
namespace {

// What a pattern misses only by its spelling, and the probe does not expect under another pattern.
Opcodes near_misses(const Expectation& expectation, const Claimant& claimant, const Opcodes& opcodes) {
  Opcodes missed;
  for (const auto& [opcode, count] : opcodes) {
    if (!is_near_miss(expectation.pattern, opcode)) continue;
    const auto expects = [&](const Expectation& other) {
      return other.level == expectation.level && other.most != 0 && other.pattern != "*" &&
             count_matching({{opcode, 1}}, other.pattern) > 0;
    };
    const auto has_one = [&](const ExpectationSet& set) {
      return set.applies(claimant.route, claimant.target) && std::ranges::any_of(set.expectations, expects);
    };
    if (std::ranges::none_of(claimant.probe.expectations, has_one)) missed.emplace(opcode, count);
  }
  return missed;
}

struct Objections {
  Findings unmet;
  Findings misspelt;  // patterns whose count says nothing, since they miss what they were meant to count
};

void check_expectation(const Expectation& expectation, bool known_failure, const Claimant& claimant,
                       const ProbeFacts& facts, const Opcodes& dead, Objections& objections) {
  const auto finding = [&](const std::string& message, Finding::Cause cause = Finding::Cause::other) {
    const std::string place =
        expectation.line == 0 ? "" : fmt::format("{}:{}: ", claimant.family.file, expectation.line);
    return Finding{.cause = cause, .message = place + message, .probe = claimant.probe.id};
  };
  const auto check = [&](const Opcodes& opcodes, const std::string& where) {
    const int count = count_matching(opcodes, expectation.pattern);
    if (!expectation.met_by(count)) {
      objections.unmet.push_back(finding(
          fmt::format("expected {} `{}` in {}, found {}; {} {}", expectation.wanted(), expectation.pattern, where,
                      count, claimant.probe.signature ? "the probe adds" : "the code has", describe(opcodes))));
    }
    // Missing an opcode makes a limit hold, and makes a known failure go on failing.
    const bool gains_by_missing =
        expectation.met_by(count) ? expectation.least == 0 : known_failure && count < expectation.least;
    if (const Opcodes missed = gains_by_missing ? near_misses(expectation, claimant, opcodes) : Opcodes();
        !missed.empty()) {
      objections.misspelt.push_back(
          finding(fmt::format("`{}` matches whole opcodes only, as they are spelled, so it does not count {} in {}; "
                              "make it match, as by a `*` at its end, or expect that opcode too",
                              expectation.pattern, describe(missed), where)));
    }
  };
  if (expectation.level == Level::ptx) {
    check(facts.ptx, "the PTX");
    // A count of all instructions vouches for none of them, and a user's own code may hold a dead one among live ones.
    const int most_needed = claimant.probe.signature ? expectation.least : std::min(expectation.least, 1);
    const int needed = expectation.pattern == "*" ? 0 : most_needed;
    if (!dead.empty() && count_matching(facts.ptx, expectation.pattern) >= needed &&
        count_matching(beyond(facts.ptx, dead), expectation.pattern) < needed) {
      objections.unmet.push_back(
          finding(fmt::format("vacuous: `{}` is in the PTX, but its result is unused or constant, so ptxas drops it",
                              expectation.pattern),
                  Finding::Cause::vacuous));
    }
    return;
  }
  const auto codes = std::views::values(facts.cubins);
  const bool alike = std::ranges::all_of(codes, [&](const CodeFacts& code) { return code.sass == codes.front().sass; });
  for (const auto& [tool, code] : facts.cubins) {
    check(code.sass, alike ? "the SASS" : fmt::format("the SASS from {}", tool));
    if (alike) break;
  }
}

// A move that reads no special register is what a folded constant leaves.
bool is_ptx_operation(const std::string& opcode) { return !opcode.starts_with("mov.") || opcode.contains(' '); }

Opcodes without_nops(Opcodes opcodes) {
  opcodes.erase("NOP");
  return opcodes;
}

bool adds_operation(const MachineMeasurement& code, const SassSummary& control, const Opcodes& ptx) {
  const SassSummary& own = *code.own;
  if (without_nops(sass_beyond(own.opcodes, control.opcodes)).empty()) return false;
  // Many special registers are read by a plain move.
  const auto opcodes = std::views::keys(ptx);
  if (std::ranges::any_of(opcodes, [](const std::string& opcode) { return opcode.contains(' '); })) return true;
  if (own.values.stores_constants && std::ranges::all_of(opcodes, only_gives_result)) return false;
  if (!without_nops(sass_beyond(beyond(own.opcodes, own.values.moves), beyond(control.opcodes, control.values.moves)))
           .empty())
    return true;
  // Moves alone can be the operation, as they are where a value is widened. Another spelling of the control's is not.
  return !own.values.stores_constants &&
         (control.values.stores_constants || total(own.values.moves) > total(control.values.moves));
}

}  // namespace

Findings check_expectations(const Claimant& claimant, ProbeFacts& facts, const Opcodes& dead) {
  Findings findings;
  for (const ExpectationSet& set : claimant.probe.expectations) {
    if (!set.applies(claimant.route, claimant.target)) continue;
    Objections objections;
    for (const Expectation& expectation : set.expectations)
      check_expectation(expectation, !set.known_failure.empty(), claimant, facts, dead, objections);
    if (!claimant.to_the_letter) append(findings, objections.misspelt);
    const Findings& failed = objections.unmet;
    const bool decided =
        !facts.cubins.empty() || !std::ranges::contains(set.expectations, Level::sass, &Expectation::level);
    if (set.known_failure.empty()) {
      append(findings, failed);
    } else if (!failed.empty() || !objections.misspelt.empty()) {
      facts.known_failures.push_back(set.known_failure);
    } else if (decided) {
      findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now passes; remove the mark", set.known_failure),
           .probe = claimant.probe.id});
    }
  }
  return findings;
}

std::optional<Finding> check_vacuity(const Claimant& claimant, const Measurement& measurement, const Opcodes& dead,
                                     const std::map<Tool, const SassSummary*>& baselines) {
  const Probe& probe = claimant.probe;
  const auto vacuous = [&](const std::string& why) {
    return Finding{.cause = Finding::Cause::vacuous, .message = "vacuous: " + why, .probe = probe.id};
  };
  const bool excused = !probe.no_code.empty();
  const Opcodes& ptx = measurement.ptx.opcodes;
  if (probe.signature && (excused ? ptx.empty() : std::ranges::none_of(std::views::keys(ptx), is_ptx_operation))) {
    return vacuous("its PTX is that of its control: the operation was optimised away");
  }
  if (excused) return std::nullopt;
  if (const Opcodes live = beyond(ptx, dead);
      probe.signature && std::ranges::none_of(std::views::keys(live), is_ptx_operation)) {
    return vacuous(
        fmt::format("the result of {} is unused or constant, so ptxas drops it", describe(beyond(ptx, live))));
  }
  for (const auto& [tool, code] : measurement.cubins) {
    const SassSummary& baseline = *baselines.at(tool);
    if (probe.signature ? adds_operation(code, baseline, ptx)
                        : !without_nops(beyond(code.own->opcodes, baseline.opcodes)).empty())
      continue;
    return vacuous(fmt::format("{} gave it {}. If that is right, say why with `no_code` in {}{}", tool,
                               probe.signature ? "no machine instruction beyond its control's, or only ones that make "
                                                 "a constant: the operation was optimised away"
                                               : "no more machine instructions than an empty function",
                               probe.unlisted ? "a [[probe]] for it in " : "", claimant.family.file));
  }
  return std::nullopt;
}

}  // namespace evidence
