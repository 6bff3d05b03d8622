#include "pipeline/checks.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {
namespace {

// The opcodes that a bare mnemonic, such as FLO, misses only by their modifiers, and that the probe does not expect.
Opcodes near_misses(const Expectation& expectation, const Claimant& claimant, const Opcodes& opcodes) {
  Opcodes missed;
  if (expectation.least > 0) return missed;  // it found what it asks for
  const Strings globs = alternatives_of(expectation.pattern);
  for (const auto& [opcode, count] : opcodes) {
    if (!std::ranges::contains(globs, opcode.substr(0, opcode.find('.')))) continue;
    const Opcodes alone = {{opcode, count}};
    if (count_matching(alone, expectation.pattern) > 0) continue;
    const auto expects = [&](const Expectation& other) {
      return other.level == expectation.level && other.most != 0 && count_matching(alone, other.pattern) > 0;
    };
    const auto has_one = [&](const ExpectationSet& set) {
      return set.applies(claimant.route, claimant.target) && std::ranges::any_of(set.expectations, expects);
    };
    if (std::ranges::none_of(claimant.probe.expectations, has_one)) missed.emplace(opcode, count);
  }
  return missed;
}

Findings unmet(const Expectation& expectation, const Claimant& claimant, const ProbeFacts& facts, const Opcodes& dead) {
  Findings findings;
  const auto complain = [&](const std::string& message, Finding::Cause cause = Finding::Cause::other) {
    const std::string place =
        expectation.line == 0 ? "" : fmt::format("{}:{}: ", claimant.family.file, expectation.line);
    findings.push_back({.cause = cause, .message = place + message, .probe = claimant.probe.id});
  };
  const auto check = [&](const Opcodes& opcodes, const std::string& where) {
    const int count = count_matching(opcodes, expectation.pattern);
    if (!expectation.met_by(count)) {
      complain(fmt::format("expected {} `{}` in {}, found {}; {} {}", expectation.wanted(), expectation.pattern, where,
                           count, claimant.probe.signature ? "the probe adds" : "the code has", describe(opcodes)));
    } else if (const Opcodes missed = near_misses(expectation, claimant, opcodes); !missed.empty()) {
      complain(fmt::format(
          "`{}` matches whole opcodes only, so it does not limit {} in {}; end it with `*`, or expect that opcode too",
          expectation.pattern, describe(missed), where));
    }
  };
  if (expectation.level == Level::ptx) {
    check(facts.ptx, "the PTX");
    // A count of all instructions is about the size of the PTX, and vouches for none of them.
    if (findings.empty() && !dead.empty() && expectation.pattern != "*" &&
        count_matching(beyond(facts.ptx, dead), expectation.pattern) < expectation.least) {
      complain(fmt::format("vacuous: `{}` is in the PTX, but nothing uses its result, so ptxas drops it",
                           expectation.pattern),
               Finding::Cause::vacuous);
    }
    return findings;
  }
  const auto codes = std::views::values(facts.cubins);
  const bool alike = std::ranges::all_of(codes, [&](const CodeFacts& code) { return code.sass == codes.front().sass; });
  for (const auto& [tool, code] : facts.cubins) {
    check(code.sass, alike ? "the SASS" : fmt::format("the SASS from {}", tool));
    if (alike) break;
  }
  return findings;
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
    Findings failed;
    for (const Expectation& expectation : set.expectations) append(failed, unmet(expectation, claimant, facts, dead));
    const bool decided =
        !facts.cubins.empty() || !std::ranges::contains(set.expectations, Level::sass, &Expectation::level);
    if (set.known_failure.empty()) {
      append(findings, failed);
    } else if (!failed.empty()) {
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
    return vacuous(fmt::format("nothing uses the result of {}, so ptxas drops it", describe(beyond(ptx, live))));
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
