#include "pipeline/checks.hpp"

#include <algorithm>
#include <ranges>

#include "code/near_miss.hpp"
#include "pipeline/diagnostics.hpp"

namespace evidence {
namespace {

struct Objections {
  Findings unmet;
  Findings unsound;  // expectations whose count says nothing, as when a pattern misses what it was meant to count
};

// What a pattern finds in the PTX, or in one cubin.
struct Tally {
  int count = 0;
  int live = 0;  // without those whose results are unused or constant
  std::map<NearMiss, int> missed;
  std::string instead;  // what is there, for a message
};

std::string listed(const std::map<std::string, int>& texts) {
  Strings quoted;
  for (const auto& [text, count] : texts) quoted.push_back(fmt::format("`{}`", text));
  return quoted.empty() ? "none" : some_of(quoted, 12);
}

std::int64_t amount_of(Resource resource, const CodeFacts& code) {
  switch (resource) {
    case Resource::registers: return static_cast<std::int64_t>(code.resources.registers);
    case Resource::stack: return static_cast<std::int64_t>(code.resources.stack);
    case Resource::spills: return static_cast<std::int64_t>(code.resources.spills);
    case Resource::shared: return static_cast<std::int64_t>(code.resources.shared);
    case Resource::instructions: return code.instructions;
  }
  std::unreachable();
}

class ExpectationCheck {
 public:
  ExpectationCheck(const Claimant& claimant, const ProbeFacts& facts, const Observations& observations,
                   const std::vector<ExpectationSet>& sets, const ExpectationSet& set, const Expectation& expectation,
                   Objections& objections)
      : claimant_(claimant),
        facts_(facts),
        observations_(observations),
        sets_(sets),
        set_(set),
        expectation_(expectation),
        objections_(objections) {}

  void run() {
    switch (expectation_.topic) {
      case Topic::ptx: check_ptx(); break;
      case Topic::sass: check_sass(); break;
      case Topic::resources: check_resource(); break;
      case Topic::warnings: check_warnings(); break;
    }
  }

 private:
  [[nodiscard]] Finding finding(const std::string& message, Finding::Cause cause = Finding::Cause::other) const {
    const std::string place =
        expectation_.line == 0 ? "" : fmt::format("{}:{}: ", claimant_.family.file, expectation_.line);
    return {.cause = cause, .message = place + message, .probe = claimant_.probe.id};
  }

  void check_count(int count, const std::string& where, const std::string& instead) {
    if (expectation_.met_by(count)) return;
    objections_.unmet.push_back(finding(fmt::format("expected {} `{}` in {}, found {}; {}", expectation_.wanted(),
                                                    expectation_.pattern, where, count, instead)));
  }

  [[nodiscard]] bool sees_operands() const {
    return !claimant_.to_the_letter && needs_instructions(expectation_.pattern);
  }

  // Missing an instruction makes a limit hold, and makes a known failure go on failing.
  [[nodiscard]] bool gains_by_missing(int count) const {
    if (claimant_.to_the_letter) return false;
    return expectation_.met_by(count) ? expectation_.least == 0
                                      : !set_.known_failure.empty() && count < expectation_.least;
  }

  [[nodiscard]] std::string summary_of(const Opcodes& opcodes) const {
    return fmt::format("{} {}", claimant_.probe.signature ? "the probe adds" : "the code has", describe(opcodes));
  }

  [[nodiscard]] Tally tally_opcodes(const Opcodes& opcodes, const Opcodes& dead) const {
    const std::string& pattern = expectation_.pattern;
    Tally tally{.count = count_matching(opcodes, pattern)};
    tally.live = dead.empty() ? tally.count : count_matching(beyond(opcodes, dead), pattern);
    if (!expectation_.met_by(tally.count)) tally.instead = summary_of(opcodes);
    if (!gains_by_missing(tally.count)) return tally;
    for (const auto& [opcode, count] : opcodes) {
      if (is_near_miss(pattern, opcode)) tally.missed[{.opcode = opcode}] = count;
    }
    return tally;
  }

  // The control may have other registers, and so other matches. A match that is only scaffolding breaks a limit, and
  // meets nothing.
  [[nodiscard]] Tally tally_sighting(const Sighting& sighting, const Opcodes& added) const {
    Tally tally{.count = total(sighting.matched), .missed = sighting.missed};
    const int vouched = tally.count - total(beyond(sighting.matched, added));
    if (vouched < expectation_.least) tally.count = vouched;
    tally.live = total(beyond(sighting.matched, sighting.dead));
    Strings kin;
    for (const auto& [opcode, texts] : sighting.kin) {
      for (const std::string& text : added.contains(opcode) ? texts : Strings())
        kin.push_back(fmt::format("`{}`", text));
    }
    tally.instead = kin.empty() ? summary_of(added) : "the code has " + some_of(kin);
    return tally;
  }

  // Whether the probe expects that instruction under another pattern, and so tells the two apart on purpose.
  [[nodiscard]] bool is_expected(const NearMiss& miss) const {
    const auto takes = [&](const std::string& glob) {
      const PatternParts parts = parts_of_pattern(glob);
      if (miss.operands && (!parts.operands || !parts.takes(*miss.operands))) return false;
      return count_matching({{miss.opcode, 1}}, needs_instructions(glob) ? parts.opcode : glob) > 0;
    };
    const auto expects = [&](const Expectation& other) {
      return other.topic == expectation_.topic && other.most != 0 && other.pattern != "*" &&
             std::ranges::any_of(alternatives_of(other.pattern), takes);
    };
    return std::ranges::any_of(
        sets_, [&](const ExpectationSet& set) { return std::ranges::any_of(set.expectations, expects); });
  }

  void check_tally(const Tally& tally, const std::string& where) {
    check_count(tally.count, where, tally.instead);
    if (!gains_by_missing(tally.count)) return;
    Opcodes misspelt;
    for (const auto& [miss, count] : tally.missed) {
      if (is_expected(miss)) continue;
      if (!miss.operands) {
        misspelt[miss.opcode] = count;
        continue;
      }
      objections_.unsound.push_back(finding(fmt::format(
          "`{}` cannot match the {} in {}, which has {}; give it as many, end it with `...`, or expect that form too",
          expectation_.pattern, miss.opcode, where, count_of(*miss.operands, "operand"))));
    }
    if (misspelt.empty()) return;
    objections_.unsound.push_back(
        finding(fmt::format("`{}` matches whole opcodes only, as they are spelled, so it does not count {} in {}; "
                            "make it match, as by a `*` at its end, or expect that opcode too",
                            expectation_.pattern, describe(misspelt), where)));
  }

  void check_ptx() {
    const std::string& pattern = expectation_.pattern;
    if (!claimant_.to_the_letter && is_directive_pattern(pattern)) {
      check_count(count_directives(facts_.directives, pattern, claimant_.probe.symbol), "the PTX",
                  "its directives and declarations are " + listed(facts_.directives));
      return;
    }
    const Tally tally = sees_operands() ? tally_sighting(observations_.ptx.at(pattern), facts_.ptx)
                                        : tally_opcodes(facts_.ptx, observations_.dead);
    check_tally(tally, "the PTX");
    // A count of all instructions vouches for none of them, and a user's own code may hold a dead one among live ones.
    const int most_needed = claimant_.probe.signature ? expectation_.least : std::min(expectation_.least, 1);
    const int needed = pattern == "*" || observations_.dead.empty() ? 0 : most_needed;
    if (tally.count < needed || tally.live >= needed) return;
    objections_.unmet.push_back(finding(
        fmt::format("vacuous: `{}` is in the PTX, but its result is unused or constant, so ptxas drops it", pattern),
        Finding::Cause::vacuous));
  }

  [[nodiscard]] bool cubins_are_alike() const {
    const auto codes = std::views::values(facts_.cubins);
    return std::ranges::all_of(codes, [&](const CodeFacts& code) {
      return expectation_.topic == Topic::sass && !sees_operands() ? code.sass == codes.front().sass
                                                                   : code == codes.front();
    });
  }

  void check_sass() {
    const bool alike = cubins_are_alike();
    for (const auto& [tool, code] : facts_.cubins) {
      check_tally(sees_operands() ? tally_sighting(observations_.sass.at(tool).at(expectation_.pattern), code.sass)
                                  : tally_opcodes(code.sass, {}),
                  alike ? "the SASS" : fmt::format("the SASS from {}", tool));
      if (alike) break;
    }
  }

  // Whether a higher amount could get another verdict.
  [[nodiscard]] bool is_in_doubt(Resource resource, std::int64_t amount) const {
    if (!observations_.at_least.contains(resource)) return false;
    return expectation_.most ? amount <= *expectation_.most : amount < expectation_.least;
  }

  void check_resource() {
    const Resource resource = parse_name<Resource>(expectation_.pattern).value();
    const bool in_bytes = resource != Resource::registers && resource != Resource::instructions;
    const bool alike = cubins_are_alike();
    for (const auto& [tool, code] : facts_.cubins) {
      const std::int64_t amount = amount_of(resource, code);
      if (resource == Resource::shared && observations_.unplaced_shared) {
        objections_.unsound.push_back(
            finding("cannot tell its shared memory: it reaches variables that only a linker would place"));
        objections_.unsound.back().exit = Exit::unchecked;
      } else if (is_in_doubt(resource, amount)) {
        objections_.unsound.push_back(
            finding(fmt::format("cannot tell its {}: {}", resource, observations_.at_least.at(resource))));
        objections_.unsound.back().exit = Exit::unchecked;
      } else if (!expectation_.met_by(amount)) {
        objections_.unmet.push_back(
            finding(fmt::format("expected {} {}{}{}, found {}", expectation_.wanted(), in_bytes ? "bytes of " : "",
                                resource, alike ? "" : fmt::format(" in the cubin from {}", tool), amount)));
      }
      if (alike) break;
    }
  }

  void check_warnings() {
    if (facts_.cubins.empty()) return;
    Warnings all = facts_.warnings;
    add_opcodes(all, observations_.of_module);
    const bool unplaced = count_warnings(observations_.of_module, expectation_.pattern) > 0;
    check_count(count_warnings(all, expectation_.pattern), "the tools' diagnostics",
                fmt::format("they are {}{}", listed(all),
                            unplaced ? ". One that names no kernel counts for every kernel of its module" : ""));
  }

  const Claimant& claimant_;
  const ProbeFacts& facts_;
  const Observations& observations_;
  const std::vector<ExpectationSet>& sets_;
  const ExpectationSet& set_;
  const Expectation& expectation_;
  Objections& objections_;
};

// A table for some releases can be neither checked nor passed over if the tool does not name its own.
Findings check_releases_known(const Claimant& claimant) {
  const auto& [route, target, releases] = claimant.site;
  for (const ExpectationSet& set : claimant.probe.expectations) {
    const bool llvm_unknown = set.llvm && releases.llvm.empty();
    if (!set.applies(route, target) || (!llvm_unknown && !(set.cuda && releases.cuda.empty()))) continue;
    return {{.exit = Exit::unchecked,
             .message = fmt::format("{}:{}: cannot tell whether this table applies: the pinned {} names no release",
                                    claimant.family.file, set.line, llvm_unknown ? Tool::llc : Tool::ptxas),
             .probe = claimant.probe.id}};
  }
  return {};
}

Findings check_asm(const Claimant& claimant, const std::vector<ExpectationSet>& sets, const ProbeFacts& facts,
                   const Observations& observations) {
  const Probe& probe = claimant.probe;
  if (!claimant.family.ptx_is_asm || probe.operation.assembly.empty() || claimant.to_the_letter) return {};
  // Where the asm itself was compiled, nothing excuses it.
  const ExpectationSet* const excuse =
      facts.spelling == Spelling::assembly ? nullptr : set_with(sets, &ExpectationSet::ptx_differs);
  if ((excuse != nullptr) == observations.asm_difference.has_value()) return {};
  const std::string message =
      excuse == nullptr
          ? *observations.asm_difference +
                (facts.spelling == Spelling::assembly ? "" : ". If that is right, say why with `ptx_differs`")
          : fmt::format(
                "the PTX is the probe's `asm`, though it says \"{}\"; remove that, or limit it to where it is true",
                excuse->ptx_differs);
  return {{.message = fmt::format("{}:{}: {}", claimant.family.file, probe.line, message), .probe = probe.id}};
}

}  // namespace

Findings check_expectations(const Claimant& claimant, ProbeFacts& facts, const Observations& observations) {
  const std::vector<ExpectationSet> sets = sets_at(claimant.probe.expectations, claimant.site);
  Findings findings = check_releases_known(claimant);
  for (const ExpectationSet& set : sets) {
    Objections objections;
    for (const Expectation& expectation : set.expectations)
      ExpectationCheck(claimant, facts, observations, sets, set, expectation, objections).run();
    append(findings, objections.unsound);
    const bool decided =
        !facts.cubins.empty() || std::ranges::all_of(set.expectations, [](const Expectation& expectation) {
          return expectation.topic == Topic::ptx;
        });
    if (set.known_failure.empty()) {
      append(findings, objections.unmet);
    } else if (!objections.unmet.empty() || !objections.unsound.empty()) {
      facts.known_failures.push_back(set.known_failure);
    } else if (decided) {
      findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now passes; remove the mark", set.known_failure),
           .probe = claimant.probe.id});
    }
  }
  append(findings, check_asm(claimant, sets, facts, observations));
  return findings;
}

}  // namespace evidence
