#include "cli/command.hpp"

#include <algorithm>
#include <cstdio>

#include "cli/entries.hpp"

namespace evidence {

std::string Arguments::choice(const std::string& name, const Strings& choices) const {
  if (!has(name)) return choices.front();
  if (std::ranges::contains(choices, lower(text(name)))) return lower(text(name));
  throw Error(Exit::usage, "{} takes one of {}, not '{}'", name, fmt::join(choices, ", "), text(name));
}

Selection Arguments::selection() const {
  Selection selection{.families = texts("--family"), .toolchain = text("--toolchain")};
  for (const std::string& name : texts("--arch")) {
    if (!std::ranges::contains(selection.targets, Target::named(name)))
      selection.targets.push_back(Target::named(name));
  }
  for (const std::string& name : texts("--route")) {
    const auto route = parse_route(name);
    if (!route)
      throw Error(Exit::usage, "'{}' is not a route; the routes are llvm, nvvm and, for a PTX fixture, ptx", name);
    selection.routes.push_back(*route);
  }
  return selection;
}

void Result::report(const Findings& findings) {
  exit = worst(exit, worst(findings));
  for (const Finding& finding : findings) problems += finding_text(finding, "");
  Json& list = json["findings"];
  if (list.is_null()) list = Json::array();
  for (Json& item : to_json(findings)) list.push_back(std::move(item));
}

Parameters selecting(const Parameters& more) {
  Parameters parameters = {
      {"--arch", Parameter::Form::list, "TARGET", "Only these targets: sm_75, 75, 7.5 or compute_75"},
      {"--family", Parameter::Form::list, "GLOB", "Only these families"},
      {"--route", Parameter::Form::list, "ROUTE", "Only these routes: llvm, nvvm, ptx"},
  };
  parameters.insert(parameters.end(), more.begin(), more.end());
  return parameters;
}

Pins pins_here(const std::string& name) {
  if (Project::find_root(".")) return Project(".").pins(name);
  return load_pins(built_in_folder() / "toolchains", name.empty() ? std::string(default_toolchain) : name);
}

void announce(const std::string& text) { fmt::print(stderr, "evidence: {}\n", printable(text)); }

}  // namespace evidence
