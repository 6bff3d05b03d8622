#include "code/target_fields.hpp"

#include <algorithm>

namespace evidence {

Target read_target(const Field& field) {
  const std::string text = field.json().is_number() ? field.json().dump() : field.text();
  if (const auto target = Target::parse(text)) return *target;
  field.fail(fmt::format("'{}' is not a target such as sm_75 or sm_90a", text));
}

PtxVersion read_ptx_version(const Field& field) {
  const std::string text = field.json().is_number() ? field.json().dump() : field.text();
  if (const auto version = PtxVersion::parse(text)) return *version;
  field.fail(fmt::format("'{}' is not a PTX version such as \"7.0\"", text));
}

Floor read_floor(const Field& field) {
  Floor floor{.min = field.find("min").transform(read_target), .ptx = field.find("ptx").transform(read_ptx_version)};
  for (const Field& target : field.items("only")) floor.only.push_back(read_target(target));
  std::ranges::sort(floor.only);
  if (field.find("only") && floor.min) field.fail("give either `min` or a list of targets in `only`");
  floor.nowhere = field.find("only") && floor.only.empty();
  floor.below = field.find("below").transform(read_target);
  if (floor.min && floor.below && floor.below->number <= floor.min->number)
    field.at("below").fail("no target is in this range");
  return floor;
}

std::string to_toml(const Floor& floor, std::string_view first_member) {
  Strings members;
  if (!first_member.empty()) members.emplace_back(first_member);
  if (floor.min) members.push_back(fmt::format(R"(min = "{}")", *floor.min));
  if (!floor.only.empty()) members.push_back(fmt::format(R"(only = ["{}"])", fmt::join(floor.only, R"(", ")")));
  if (floor.nowhere) members.emplace_back("only = []");
  if (floor.below) members.push_back(fmt::format(R"(below = "{}")", *floor.below));
  if (floor.ptx) members.push_back(fmt::format(R"(ptx = "{}")", *floor.ptx));
  return members.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(members, ", "));
}

Json to_json(const Floor& floor) {
  Json json = Json::object();
  if (floor.min) json["min"] = floor.min->name();
  if (!floor.only.empty() || floor.nowhere) json["only"] = names_of(floor.only);
  if (floor.below) json["below"] = floor.below->name();
  if (floor.ptx) json["ptx"] = floor.ptx->name();
  return json;
}

}  // namespace evidence
