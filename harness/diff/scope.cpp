#include "diff/scope.hpp"

#include <algorithm>

#include "code/demangle.hpp"

namespace evidence {
namespace {

bool is_raised(const Floor& a, const Floor& b) {
  const std::vector<Target> lowest = a.named_targets().empty() ? std::vector{Target{.number = 10}} : a.named_targets();
  if (a.nowhere) return false;
  return (b.below && (!a.below || b.below < a.below)) || (a.only.empty() && !b.only.empty()) || b.ptx > a.ptx ||
         !std::ranges::all_of(lowest, [&](Target target) { return b.admits(target); });
}

// One family on one route, on one side.
struct Reach {
  std::optional<Floor> declared;
  std::optional<Floor> isa;  // known only if `declared` is
  std::set<std::optional<Target>> targets;
  std::set<std::string> probes;
  std::map<std::string, Floor> floors;  // by probe, where they were read
  bool unchecked = false;
};

std::map<Place, Reach> reaches_of(const Snapshot& side) {
  std::map<Place, Reach> reaches;
  for (const auto& [place, capture] : side.captures) {
    Reach& reach = reaches[{.toolchain = place.toolchain, .family = place.family, .route = place.route}];
    if (capture.declared) std::tie(reach.declared, reach.isa) = std::tie(capture.declared, capture.isa);
    reach.targets.insert(place.target);
    reach.unchecked = reach.unchecked || capture.unchecked.has_value();
    for (const auto& [id, probe] : capture.probes) {
      reach.probes.insert(probe_name(place, id));
      if (probe.floor) reach.floors[probe_name(place, id)] = *probe.floor;
    }
  }
  return reaches;
}

// Those that did not just move with their family's.
void compare_own_floors(const Place& place, const Reach& a, const Reach& b, Comparison& result) {
  std::map<std::pair<Floor, Floor>, Strings> moves;
  for (const auto& [probe, before] : a.floors) {
    const auto after = b.floors.find(probe);
    if (after == b.floors.end() || after->second == before || (before == a.declared && after->second == b.declared))
      continue;
    moves[{before, after->second}].push_back(probe);
    result.probes[probe].insert(Aspect::floor);
  }
  for (const auto& [move, probes] : moves) {
    Strings& lines = is_raised(move.first, move.second) ? result.breaking : result.families;
    lines.push_back(fmt::format("{}, {} route: the floor was {}, and is {}", some_of(probes), place.route_name(),
                                move.first.describe(), move.second.describe()));
  }
}

void compare_reach(const Place& place, const Reach& a, const Reach& b, bool history, Comparison& result) {
  const std::string subject = fmt::format("{}, {} route", place.family, place.route_name());
  const bool moved = a.declared && b.declared && a.declared != b.declared;
  if (moved)
    (is_raised(*a.declared, *b.declared) ? result.breaking : result.families)
        .push_back(
            fmt::format("{}: the floor was {}, and is {}", subject, a.declared->describe(), b.declared->describe()));
  compare_own_floors(place, a, b, result);
  const bool isa_moved = a.declared && b.declared && a.isa != b.isa;
  if (isa_moved) {
    const auto text = [](const Reach& reach) { return reach.isa.transform(&Floor::describe).value_or("not declared"); };
    const std::string line = fmt::format("{}: the ISA floor was {}, and is {}", place.family, text(a), text(b));
    if (!std::ranges::contains(result.families, line)) result.families.push_back(line);
  }
  bool unexplained = false;
  for (const auto& [from, to, verb] : {std::tuple(&b, &a, "gained"), std::tuple(&a, &b, "lost")}) {
    Strings names;
    for (const std::optional<Target>& target : from->targets) {
      if (to->targets.contains(target)) continue;
      names.push_back(target ? target->name() : "the target");
      unexplained = unexplained || !moved || !target ||
                    (to->declared->admits(*target) && !std::ranges::contains(from->declared->named_targets(), *target));
    }
    if (!names.empty() && from == &a) result.loses = true;
    if (!names.empty())
      (history && to->targets.empty() && from == &a ? result.breaking : result.families)
          .push_back(fmt::format("{}: {} {}", subject, verb, fmt::join(names, " ")));
  }
  for (const Reach* const reach : {&a, &b}) {
    for (const std::string& probe : reach->probes) {
      if (moved || isa_moved) result.probes[probe].insert(Aspect::floor);
      if (unexplained) result.probes[probe].insert(Aspect::targets);
    }
  }
}

template <typename Item>
void compare_required(std::string_view key, const std::set<Item>& a, const std::set<Item>& b, Comparison& result) {
  std::vector<Item> dropped;
  std::vector<Item> added;
  std::ranges::set_difference(a, b, std::back_inserter(dropped));
  std::ranges::set_difference(b, a, std::back_inserter(added));
  if (!dropped.empty())
    result.breaking.push_back(fmt::format("evidence.toml: `{}` no longer requires {}", key, fmt::join(dropped, " ")));
  if (!added.empty())
    result.families.push_back(fmt::format("evidence.toml: `{}` now requires {}", key, fmt::join(added, " ")));
}

}  // namespace

void compare_requirements(const Sides& sides, Comparison& result) {
  if (!sides.a.requirements || !sides.b.requirements) return;
  const Requirements& a = *sides.a.requirements;
  const Requirements& b = *sides.b.requirements;
  compare_required("targets", a.targets, b.targets, result);
  compare_required("toolchains", a.toolchains, b.toolchains, result);
  if (a.captures_floors != b.captures_floors)
    result.families.push_back(fmt::format("evidence.toml: `capture_floors` is now {}", b.captures_floors));
}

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
    for (const Tool tool : every<Tool>()) {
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
  for (const std::string& probe : removed) result.probes[probe] = {history ? Aspect::removed : Aspect::only_in_a};
  for (const std::string& probe : added) result.probes[probe] = {history ? Aspect::added : Aspect::only_in_b};
  result.loses = result.loses || !removed.empty();
  if (history && !removed.empty()) result.breaking.insert(result.breaking.begin(), "removed: " + some_of(removed, 40));
}

void compare_kernel_sets(const Sides& sides, Comparison& result) {
  const auto kernels_of = [&](const Snapshot& side) {
    std::set<std::string> kernels = sides.settled;
    for (const SideCapture& capture : std::views::values(side.captures))
      std::ranges::copy(std::views::keys(capture.probes), std::inserter(kernels, kernels.end()));
    return kernels;
  };
  const std::array all = {kernels_of(sides.a), kernels_of(sides.b)};
  for (const std::string& kernel : sides.settled) result.probes.try_emplace(kernel);
  for (const Place& place : keys_of_both(sides.a.captures, sides.b.captures)) {
    static const SideCapture absent;
    const SideCapture& a = sides.a.captures.contains(place) ? sides.a.captures.at(place) : absent;
    const SideCapture& b = sides.b.captures.contains(place) ? sides.b.captures.at(place) : absent;
    // What could not be compiled at all is not missing.
    if (a.unchecked || b.unchecked) continue;
    Strings lost;
    for (const std::string& id : keys_of_both(a.probes, b.probes)) {
      if (a.probes.contains(id) == b.probes.contains(id)) continue;
      const bool gone = a.probes.contains(id);
      const Aspect alone = gone ? Aspect::only_in_a : Aspect::only_in_b;
      result.probes[id].insert(all.at(gone ? 1 : 0).contains(id) ? Aspect::targets : alone);
      const std::string& symbol = gone ? a.probes.at(id).symbol : id;
      if (gone) lost.push_back(stable_name(symbol.empty() ? id : symbol));
    }
    if (&a == &absent) result.families.push_back("gained " + place.label());
    if (&b == &absent) {
      result.lost.push_back(
          fmt::format("{}: the whole target, with {}", place.label(), count_of(lost.size(), "kernel")));
    } else if (!lost.empty()) {
      result.lost.push_back(fmt::format("{}: {}", place.label(), some_of(lost)));
    }
  }
  result.loses = !result.lost.empty();
}

}  // namespace evidence
