#include "probe/vetting.hpp"

#include <algorithm>
#include <cctype>

#include "base/limits.hpp"
#include "probe/meaning.hpp"
#include "probe/rules.hpp"
#include "probe/vet_pattern.hpp"

namespace evidence {
namespace {

bool is_plain_opcode(const std::string& text) {
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("._: %").contains(static_cast<char>(c));
  };
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0 &&
         std::ranges::all_of(text, allowed);
}

// The claim that the PTX is the `asm`, and each excuse from it, must be about some code.
void vet_asm_claim(const Family& family, const Field& root) {
  const auto has_asm = [](const Probe& probe) { return !probe.operation.assembly.empty(); };
  if (family.ptx_is_asm && std::ranges::none_of(family.probes, has_asm))
    root.at("ptx_is_asm").fail("no probe has an `asm`, so this checks nothing");
  for (const Probe& probe : family.probes) {
    const Operation& operation = probe.operation;
    const bool has_other = !operation.intrinsic.empty() || !operation.body.empty() || !operation.nvvm_body.empty();
    if (set_with(probe.expectations, &ExpectationSet::ptx_differs) != nullptr && !(has_asm(probe) && has_other)) {
      throw Error(
          Exit::usage,
          "{}:{}: `ptx_differs` excuses nothing in {}: it is for a probe with both an `asm` and another spelling",
          family.file, probe.line, probe.id);
    }
  }
}

// What a probe says about its runs must be about some run.
void vet_running(const Family& family, const Probe& probe) {
  if (!probe.asks_to_run && probe.runtime_failure.known_failure.empty() && probe.examples.empty()) return;
  bool runs = false;
  for (const Route route : std::views::keys(family.routes)) {
    const auto meaning = meaning_of(family, probe, {.route = route, .llvm_release = probe.operation.since});
    runs = runs || meaning;
    const std::size_t team =
        meaning && meaning->experiment ? meaning->experiment->program.most(&Semantics::threads) : 1;
    if (std::ranges::any_of(probe.examples,
                            [&](const Example& example) { return example.launch.block[0] % team != 0; }))
      throw Error(Exit::usage, "{}:{}: {} threads do this together, so each example needs `threads = {}`", family.file,
                  probe.line, team, team);
  }
  if (!runs) {
    throw Error(Exit::usage,
                "{}:{}: {} never runs: only a probe that maps values to values, has a model, or has `examples` can run",
                family.file, probe.line, probe.id);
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
      for (const Expectation& expectation : set.expectations) vet_pattern(family, probe, set, expectation);
    }
  }
  // Only its module says which kernels a rule of a user's family is for.
  for (const Rule& rule : family.rendered() ? std::span<const Rule>() : family.rules) {
    for (const Expectation& expectation : rule.expects.expectations) vet_pattern(family, {}, rule.expects, expectation);
  }
  if (family.rendered()) require_rules_match(family.rules, family.file, family.probes);
  vet_asm_claim(family, root);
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
    vet_running(family, probe);
  }
  std::ranges::for_each(family.rules, vet, &Rule::expects);
}

}  // namespace evidence
