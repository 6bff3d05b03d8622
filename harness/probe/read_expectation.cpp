#include "probe/read_expectation.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "code/opcodes.hpp"

namespace evidence {
namespace {

// 2, "2", ">=1", "<=3" or "1..3".
Expectation read_expectation(Topic topic, const std::string& pattern, const Field& field) {
  Expectation expectation{.topic = topic, .pattern = pattern, .line = field.line()};
  if (topic == Topic::resources) std::ignore = field.with(pattern).choice<Resource>();
  const std::string text = replace_all(field.json().is_string() ? field.text() : json_line(field.json()), " ", "");
  const auto number = [&](const std::string& digits) {
    const auto value = parse_count(digits);
    if (field.json().is_object()) field.fail(fmt::format("put the pattern that starts with '{}.' in quotes", pattern));
    if (!value || *value > 1'000'000'000) {
      field.fail(fmt::format(R"('{}' is not a count such as 1, ">=1", "<=2" or "1..3")", text));
    }
    return static_cast<int>(*value);
  };
  if (text.starts_with(">=")) {
    expectation.least = number(text.substr(2));
  } else if (text.starts_with("<=")) {
    expectation.most = number(text.substr(2));
  } else if (const std::size_t dots = text.find(".."); dots != std::string::npos) {
    expectation.least = number(text.substr(0, dots));
    expectation.most = number(text.substr(dots + 2));
  } else {
    expectation.most = expectation.least = number(text);
  }
  if (expectation.least == 0 && !expectation.most) field.fail("\">=0\" always holds, so it checks nothing");
  if (!expectation.met_by(expectation.least)) field.fail(fmt::format("'{}' can never hold", text));
  return expectation;
}

ExpectationSet read_claims(const Field& field, const Family& family) {
  ExpectationSet set{.instead = field.flag("instead"),
                     .known_failure = field.text("known_failure"),
                     .refused = field.text("refused"),
                     .no_code = field.text("no_code"),
                     .ptx_differs = field.text("ptx_differs")};
  for (const Topic topic : every<Topic>()) {
    const auto table = field.find(name_of(topic));
    if (!table) continue;
    for (const auto& [pattern, count] : table->members())
      set.expectations.push_back(read_expectation(topic, pattern, count));
  }
  if (!set.refused.empty() && (set.known_failure.empty() || !set.expectations.empty()))
    field.at("refused").fail(
        "a refusal is a known failure, and leaves no code to expect anything of: give this table `known_failure`, and "
        "no expectation");
  const auto has_words = [](const std::string& glob) {
    return std::ranges::count_if(glob, [](unsigned char c) { return std::isalnum(c) != 0; }) >= 4;
  };
  if (!set.refused.empty() && !std::ranges::all_of(alternatives_of(set.refused), has_words))
    field.at("refused").fail("this would take any failure for the known one; quote some words of the tool's message");
  if (set.expectations.empty() && set.refused.empty() && !set.known_failure.empty())
    field.fail("a known failure needs the expectation that fails");
  if (!set.ptx_differs.empty() && !family.ptx_is_asm)
    field.at("ptx_differs").fail("this excuses nothing, since the family does not say `ptx_is_asm = true`");
  return set;
}

ReleaseRange read_release_range(const Field& field) {
  // The number 12.10 would be read as 12.1.
  const std::string text = field.json().is_number_integer() ? field.json().dump() : field.text();
  if (const auto range = ReleaseRange::parse(text)) return *range;
  field.fail(
      fmt::format(R"('{}' is not a release or a range of them, such as "22", "<22", ">=13.0" or "12.4..12.9")", text));
}

ExpectationSet limited_by(const Field& field, const Family& family, ExpectationSet set) {
  if (const auto route = field.find("route")) {
    set.route = parse_name<Route>(lower(route->text()));
    if (!set.route || !family.routes.contains(*set.route)) {
      route->fail(fmt::format("the family has no route '{}'", route->text()));
    }
  }
  set.line = field.line();
  Json targets = field.json();
  targets.erase("ptx");
  set.targets = read_floor(field.with(targets));
  if (set.targets.nowhere) field.at("only").fail("give either `min` or a list of targets in `only`");
  set.llvm = field.find("llvm").transform(read_release_range);
  set.cuda = field.find("cuda").transform(read_release_range);
  if (set.llvm && (set.route.value_or(Route::llvm) != Route::llvm || !family.routes.contains(Route::llvm)))
    field.at("llvm").fail("only the llvm route runs a release of LLVM; libNVVM's is given by `cuda`");
  return set;
}

ExpectationSet read_table(const Field& field, const Family& family) {
  field.allow({"route", "min", "only", "below", "llvm", "cuda", "instead", "ptx", "sass", "resources", "warnings",
               "known_failure", "refused", "no_code", "ptx_differs"});
  ExpectationSet set = read_claims(field, family);
  if (set.expectations.empty() && set.refused.empty() && set.no_code.empty() && set.ptx_differs.empty())
    field.fail("this table expects nothing; give it `ptx`, `sass`, `resources` or `warnings`");
  return limited_by(field, family, std::move(set));
}

Rule read_rule(const Field& field, const Family& family) {
  const Field kernels = field.at("kernels");
  const Strings globs = kernels.json().is_array() ? field.texts("kernels") : Strings{kernels.text()};
  if (globs.empty()) kernels.fail("name at least one glob");
  Json table = field.json();
  table.erase("kernels");
  return {.kernels = globs, .expects = read_table(field.with(table), family)};
}

}  // namespace

std::vector<ExpectationSet> read_expectations(const Field& probe, const Family& family) {
  std::vector<ExpectationSet> sets = {read_claims(probe, family)};
  for (const Field& table : probe.items("expect")) sets.push_back(read_table(table, family));
  return sets;
}

ExpectationSet read_runtime_failure(const Field& field, const Family& family) {
  if (field.json().is_string()) return {.known_failure = field.text()};
  field.allow({"reason", "route", "min", "only", "below", "llvm", "cuda"});
  return limited_by(field, family, {.known_failure = field.at("reason").text()});
}

std::vector<Rule> read_rules(const Field& root, const Family& family) {
  if (root.items("rule").size() > limits::rules_per_family)
    root.at("rule").fail(fmt::format("a file has at most {} rules", limits::rules_per_family));
  std::vector<Rule> rules;
  for (const Field& rule : root.items("rule")) rules.push_back(read_rule(rule, family));
  return rules;
}

}  // namespace evidence
