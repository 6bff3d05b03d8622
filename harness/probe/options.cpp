#include "probe/options.hpp"

#include <set>

namespace evidence {
namespace {

const StageRule& rule_with_key(const std::string& key, const Field& field) {
  std::set<std::string> keys;
  for (const StageRule& rule : stage_rules()) {
    if (rule.family_key.empty()) continue;
    if (rule.family_key == key) return rule;
    keys.emplace(rule.family_key);
  }
  const std::string hint = suggestion(key, {keys.begin(), keys.end()});
  field.fail(fmt::format("unknown key '{}'{}", key,
                         hint.empty() ? fmt::format("; the keys here are {}", fmt::join(keys, ", ")) : hint));
}

}  // namespace

Options read_options(const Field& family) {
  Options options{.opt = family.text("opt"),
                  .ptx_debug = family.find("ptx_debug").transform(&Field::choice<PtxDebug>),
                  .lto = family.flag("lto", true)};
  if (const auto relocatable = family.find("relocatable")) {
    options.relocatable = family.flag("relocatable");
    if (!family.find("fixture") || family.at("fixture").json().size() > 1)
      relocatable->fail("this is for a family of one module of your own");
  }
  if (const auto pass = forbidden_pass(options.opt)) {
    family.at("opt").fail(fmt::format("the pass '{}' is not allowed; these are: {}", *pass, allowed_passes()));
  }
  const auto table = family.find("options");
  if (!table) return options;
  for (const auto& [key, list] : table->members()) {
    const StageRule& rule = rule_with_key(key, list);
    for (const Field& option : list.items()) {
      if (!is_family_option(rule, option.text())) {
        option.fail(fmt::format(
            "'{}' is not allowed for {}, which takes {}. # is a number, and a value follows its option after a `=`",
            option.text(), key, rule.family_options));
      }
      options.tools[rule.tool.value()].push_back(option.text());
    }
  }
  if (!options.lto && options.tools.contains(Tool::libnvjitlink))
    table->at("nvjitlink").fail("with `lto = false`, nvJitLink compiles nothing");
  return options;
}

}  // namespace evidence
