#include "probe/read_floors.hpp"

#include "code/target_fields.hpp"

namespace evidence {

Floor read_declared_floor(const std::string& key, const Field& field) {
  if (!field.json().is_object()) field.fail(fmt::format(R"(write a floor as {} = {{ min = "sm_80" }})", key));
  field.allow({"min", "only", "below", "ptx"});
  const Floor floor = read_floor(field);
  for (const Target target : floor.only) {
    if (!floor.admits(target)) field.at("below").fail(fmt::format("this leaves out {}, which `only` names", target));
  }
  if (floor.ptx && parse_name<Route>(key).value_or(Route::llvm) != Route::llvm)
    field.at("ptx").fail("only the llvm route can ask for a PTX version");
  return floor;
}

std::optional<Floor> FloorChooser::choose_among(const std::string& key, const Field& list, const Probe& probe) {
  if (list.items().empty()) list.fail("this list has no floor; to admit no target, write { only = [] }");
  std::optional<Floor> chosen;
  std::optional<Floor> for_the_rest;
  for (const Field& entry : list.items()) {
    Json bare = entry.json();
    if (bare.is_object()) bare.erase("for");
    const Floor floor = read_declared_floor(key, entry.with(bare));
    if (!entry.find("for")) {
      if (for_the_rest) entry.fail("only one floor of a list can be without `for`");
      for_the_rest = floor;
    } else if (entry.items("for").empty()) {
      entry.fail("`for` lists at least one id");
    }
    for (const std::string& glob : entry.texts("for")) {
      bool& matched = matched_[{probe.line, key, glob}];
      if (!glob_matches(probe_id(glob), probe.id)) continue;
      matched = true;
      if (!chosen) chosen = floor;
    }
  }
  return chosen ? chosen : for_the_rest;
}

Json FloorChooser::choose(const Field& targets, const Family& family, Probe& probe) {
  targets.allow({"llvm", "nvvm", "ptx", "isa"});
  Json chosen = Json::object();
  for (const auto& [key, field] : targets.members()) {
    const auto route = parse_name<Route>(key);
    if (route && !family.routes.contains(*route)) field.fail(fmt::format("the family has no route '{}'", key));
    const std::optional<Floor> floor =
        field.json().is_array() ? choose_among(key, field, probe) : read_declared_floor(key, field);
    if (!floor) continue;
    chosen[key] = to_json(*floor);
    if (route) {
      probe.floors[*route] = *floor;
    } else {
      probe.isa = floor;
    }
  }
  return chosen;
}

void FloorChooser::require_all_matched(const Family& family) const {
  for (const auto& [place, matched] : matched_) {
    const auto& [line, key, glob] = place;
    if (!matched)
      throw Error(Exit::usage, "{}:{}: in `targets.{}`, '{}' matches no probe of this table", family.file, line, key,
                  glob);
  }
}

}  // namespace evidence
