#include "check/tally.hpp"

#include <algorithm>
#include <ranges>

#include "code/demangle.hpp"
#include "code/stable_name.hpp"
#include "probe/rules.hpp"

namespace evidence {
namespace {

// A known failure says that its expectations do not all hold, which a part of them cannot show.
ExpectationSet part_on(ExpectationSet set, const Topics& topics) {
  const auto is_elsewhere = [&](const Expectation& expectation) { return !topics.contains(expectation.topic); };
  if (std::erase_if(set.expectations, is_elsewhere) > 0 && !set.known_failure.empty()) set.expectations.clear();
  return set;
}

std::string_view why_unexamined(Topic topic) {
  if (topic == Topic::warnings) return "a binary keeps no diagnostics; check the module instead";
  if (topic == Topic::ptx) return "no PTX is embedded for a target of this rule";
  return "no cubin is there for a target of this rule, or a `known_failure` mixes it with `ptx`";
}

}  // namespace

Probe RuleTally::claims_on(const std::string& symbol, const Site& site, const Topics& topics) {
  const std::string stable = stable_symbol(symbol);
  Probe probe{.id = symbol, .symbol = symbol};
  apply_rules(rules_.rules, probe);
  if (stable.starts_with("_Z") && probe.expectations.size() < rules_.rules.size() && demangled(stable).empty())
    throw Error(Exit::unchecked, "cannot tell which rules are for {:.200}: it cannot be demangled", symbol);

  const std::scoped_lock lock(mutex_);
  Kernel& kernel = kernels_[stable];
  targets_.insert(site.target);
  for (const ExpectationSet& set : probe.expectations) {
    if (set.targets.admits(site.target)) on_their_targets_.insert(set.line);
  }
  for (const ExpectationSet& set : sets_at(probe.expectations, site)) {
    applied_.insert(set.line);
    for (const Expectation& wanted : set.expectations) kernel.wanted.emplace(set.line, wanted.topic);
    for (const Expectation& kept : part_on(set, topics).expectations) kernel.checked.emplace(set.line, kept.topic);
  }
  for (ExpectationSet& set : probe.expectations) set = part_on(std::move(set), topics);
  std::erase_if(probe.expectations, [&](const ExpectationSet& set) {
    return set.expectations.empty() || !set.applies(site.route, site.target);
  });
  return probe;
}

void RuleTally::note_cubin(const std::string& symbol, Target target) {
  const std::scoped_lock lock(mutex_);
  kernels_[stable_symbol(symbol)].cubins.insert(target.number);
}

bool RuleTally::has_cubin(const std::string& symbol, Target target) {
  const std::scoped_lock lock(mutex_);
  const auto found = kernels_.find(stable_symbol(symbol));
  return found != kernels_.end() && found->second.cubins.contains(target.number);
}

void RuleTally::require_rules_apply(bool narrowed) const {
  std::vector<Probe> probes;
  for (const std::string& symbol : std::views::keys(kernels_)) probes.push_back({.id = symbol, .symbol = symbol});
  require_rules_match(rules_.rules, rules_.file, probes);
  for (const Rule& rule : rules_.rules) {
    if (narrowed || on_their_targets_.contains(rule.expects.line)) continue;
    throw Error(Exit::usage,
                "{}:{}: the rule is for {}, where none of its kernels has code, so it checks nothing. There is code "
                "for {}; --arch says that only some targets are meant",
                rules_.file, rule.expects.line, rule.expects.targets.describe(), fmt::join(targets_, " "));
  }
}

Findings RuleTally::unexamined() const {
  std::map<Claim, Strings> missed;
  for (const auto& [symbol, kernel] : kernels_) {
    for (const Claim& claim : kernel.wanted) {
      if (!kernel.checked.contains(claim)) missed[claim].push_back(stable_name(symbol));
    }
  }
  Findings findings;
  for (const auto& [claim, names] : missed)
    findings.push_back({.exit = Exit::unchecked,
                        .message = fmt::format("{}:{}: cannot check `{}` of {}: {}", rules_.file, claim.first,
                                               claim.second, some_of(names, 3), why_unexamined(claim.second))});
  return findings;
}

Strings RuleTally::idle_rules() const {
  Strings places;
  for (const Rule& rule : rules_.rules) {
    if (!applied_.contains(rule.expects.line)) places.push_back(fmt::format("{}:{}", rules_.file, rule.expects.line));
  }
  return places;
}

std::size_t RuleTally::kernels_with_a_rule() const {
  return std::ranges::count_if(std::views::values(kernels_), [](const Kernel& one) { return !one.checked.empty(); });
}

}  // namespace evidence
