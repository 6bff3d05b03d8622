#include "probe/rules.hpp"

#include <algorithm>
#include <ranges>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "code/demangle.hpp"
#include "probe/read_expectation.hpp"
#include "probe/vetting.hpp"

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

void require_rules_match(const std::vector<Rule>& rules, const std::string& file, std::span<const Probe> probes) {
  for (const Rule& rule : rules) {
    for (const std::string& glob : rule.kernels) {
      const auto is_matched = [&](const Probe& probe) { return matches_a_name(glob, names_for_rules(probe)); };
      if (std::ranges::any_of(probes, is_matched)) continue;
      Strings readable;
      std::ranges::transform(probes, std::back_inserter(readable), &Probe::label);
      throw Error(Exit::usage, "{}:{}: the rule's '{}' matches no kernel, so it checks nothing. The kernels are: {}",
                  file, rule.expects.line, glob, some_of(readable));
    }
  }
}

Family read_rules_file(const std::string& file) {
  const Document document = parse_toml(read_text(file, limits::toml_bytes), file);
  const Field root(document);
  root.allow({"opcodes", "rule"});
  Family family{.file = file, .fixtures = {"the kernels"}, .opcodes = root.texts("opcodes")};
  for (const Route route : every<Route>()) family.routes[route] = {};
  family.rules = read_rules(root, family);
  if (family.rules.empty()) root.fail("there is no [[rule]] here, so nothing would be checked");
  for (const auto& [rule, field] : std::views::zip(family.rules, root.items("rule"))) {
    if (rule.expects.expectations.empty() || !rule.expects.no_code.empty())
      field.fail(
          "`refused` and `no_code` are for families; a rule here gives `ptx`, `sass`, `resources` or `warnings`");
  }
  vet_family(family, root);
  return family;
}

}  // namespace evidence
