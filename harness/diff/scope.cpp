#include "diff/scope.hpp"

#include <algorithm>

namespace evidence {
namespace {

bool is_raised(const Floor& a, const Floor& b) {
  const std::vector<Target> lowest = a.named_targets().empty() ? std::vector{Target{.number = 10}} : a.named_targets();
  return (a.only.empty() && !b.only.empty()) || b.ptx > a.ptx ||
         !std::ranges::all_of(lowest, [&](Target target) { return b.admits(target); });
}

// One family on one route, on one side.
struct Reach {
  std::optional<Floor> declared;
  std::set<std::optional<Target>> targets;
  std::set<std::string> probes;
  bool unchecked = false;
};

std::map<Place, Reach> reaches_of(const Snapshot& side) {
  std::map<Place, Reach> reaches;
  for (const auto& [place, capture] : side.captures) {
    Reach& reach = reaches[{.toolchain = place.toolchain, .family = place.family, .route = place.route}];
    if (capture.declared) reach.declared = capture.declared;
    reach.targets.insert(place.target);
    reach.unchecked = reach.unchecked || capture.unchecked;
    for (const auto& [id, probe] : capture.probes) reach.probes.insert(probe_name(place, id));
  }
  return reaches;
}

void compare_reach(const Place& place, const Reach& a, const Reach& b, bool history, Comparison& result) {
  const std::string subject = fmt::format("{}, {} route", place.family, place.route);
  const bool moved = a.declared && b.declared && a.declared != b.declared;
  if (moved)
    (is_raised(*a.declared, *b.declared) ? result.breaking : result.families)
        .push_back(
            fmt::format("{}: the floor was {}, and is {}", subject, a.declared->describe(), b.declared->describe()));
  bool unexplained = false;
  for (const auto& [from, to, verb] : {std::tuple(&b, &a, "gained"), std::tuple(&a, &b, "lost")}) {
    Strings names;
    for (const std::optional<Target>& target : from->targets) {
      if (to->targets.contains(target)) continue;
      names.push_back(target ? target->name() : "the target");
      unexplained = unexplained || !moved || !target ||
                    (to->declared->admits(*target) && !std::ranges::contains(from->declared->named_targets(), *target));
    }
    if (!names.empty())
      (history && to->targets.empty() && from == &a ? result.breaking : result.families)
          .push_back(fmt::format("{}: {} {}", subject, verb, fmt::join(names, " ")));
  }
  for (const Reach* const reach : {&a, &b}) {
    for (const std::string& probe : reach->probes) {
      if (moved) result.probes[probe].insert("floor");
      if (unexplained) result.probes[probe].insert("targets");
    }
  }
}

}  // namespace

void compare_pins(const Sides& sides, Comparison& result) {
  const auto text = [](const Pins& pins, Tool tool) {
    const auto pin = pins.tools.find(tool);
    if (pin == pins.tools.end()) return std::string("absent");
    return std::string(trim(fmt::format("{} {}{}", pin->second.version, pin->second.file.brief(),
                                        pin->second.library ? '+' + pin->second.library->brief() : "")));
  };
  for (const std::string& name : keys_of_both(sides.a.pins, sides.b.pins)) {
    if (!sides.a.pins.contains(name) || !sides.b.pins.contains(name)) {
      if (!name.empty())
        result.pins.push_back(fmt::format("{} was {}", name, sides.a.pins.contains(name) ? "removed" : "added"));
      continue;
    }
    const Pins& a = sides.a.pins.at(name);
    const Pins& b = sides.b.pins.at(name);
    if (a.name != b.name) result.pins.push_back(fmt::format("the default toolchain was {}, and is {}", a.name, b.name));
    if (name.empty() || a.source.digest() == b.source.digest()) continue;
    const std::size_t before = result.pins.size();
    for (const Tool tool : all_tools) {
      const auto digests = [&](const Pins& pins) {
        return pins.tools.contains(tool) ? std::pair(pins.tools.at(tool).file, pins.tools.at(tool).library)
                                         : std::pair<Digest, std::optional<Digest>>();
      };
      if (digests(a) != digests(b))
        result.pins.push_back(
            fmt::format("{}: {} was {}, and is {}", name, name_of(tool), text(a, tool), text(b, tool)));
    }
    if (result.pins.size() == before)
      result.pins.push_back(name + ": the same tools, with other packages, versions or abilities");
  }
}

void compare_families(const Sides& sides, bool history, Comparison& result) {
  std::map<Place, Reach> a = reaches_of(sides.a);
  std::map<Place, Reach> b = reaches_of(sides.b);
  const auto has_family = [](const Snapshot& side, const Place& place) {
    return std::ranges::contains(std::views::keys(side.captures), place.family, &Place::family);
  };
  const auto is_elsewhere = [&](const Snapshot& side, const Place& place) {
    return side.families.contains(place.family) && !has_family(side, place);
  };
  std::set<std::string> before;
  std::set<std::string> after;
  for (const Place& place : keys_of_both(a, b)) {
    const bool moved = is_elsewhere(sides.a, place) || is_elsewhere(sides.b, place);
    if (moved || (has_family(sides.a, place) && has_family(sides.b, place)))
      compare_reach(place, a[place], b[place], history, result);
    // What could not be compiled at all is not missing.
    if (moved || a[place].unchecked || b[place].unchecked) continue;
    before.merge(a[place].probes);
    after.merge(b[place].probes);
  }
  Strings removed;
  Strings added;
  std::ranges::set_difference(before, after, std::back_inserter(removed));
  std::ranges::set_difference(after, before, std::back_inserter(added));
  for (const std::string& probe : removed) result.probes[probe] = {history ? "removed" : "only in A"};
  for (const std::string& probe : added) result.probes[probe] = {history ? "added" : "only in B"};
  if (history && !removed.empty()) result.breaking.insert(result.breaking.begin(), "removed: " + some_of(removed, 40));
}

}  // namespace evidence
