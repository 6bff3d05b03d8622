#include "probe/rules.hpp"

#include <algorithm>

#include "code/demangle.hpp"

namespace evidence {
namespace {

Strings names_for_rules(const Probe& probe) {
  Strings names = names_of_symbol(probe.symbol);
  names.push_back(probe.id);
  return names;
}

bool matches_a_name(const std::string& glob, const Strings& names) {
  return std::ranges::any_of(names, [&](const std::string& name) { return name == glob || glob_matches(glob, name); });
}

}  // namespace

void apply_rules(const std::vector<Rule>& rules, Probe& probe) {
  if (rules.empty()) return;
  const Strings names = names_for_rules(probe);
  for (const Rule& rule : rules) {
    if (std::ranges::any_of(rule.kernels, [&](const std::string& glob) { return matches_a_name(glob, names); }))
      probe.expectations.push_back(rule.expects);
  }
}

void require_rules_match(const Family& family) {
  if (family.rules.empty()) return;
  Strings names;
  Strings readable;
  for (const Probe& probe : family.probes) {
    std::ranges::move(names_for_rules(probe), std::back_inserter(names));
    readable.push_back(probe.label());
  }
  for (const Rule& rule : family.rules) {
    for (const std::string& glob : rule.kernels) {
      if (matches_a_name(glob, names)) continue;
      throw Error(Exit::usage, "{}:{}: the rule's '{}' matches no kernel, so it checks nothing. The kernels are: {}",
                  family.file, rule.expects.line, glob, some_of(readable));
    }
  }
}

}  // namespace evidence
