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
  if (field.find("only") && (floor.min || floor.only.empty()))
    field.fail("give either `min` or a list of targets in `only`");
  return floor;
}

Json to_json(const Floor& floor) {
  Json json = Json::object();
  if (floor.min) json["min"] = floor.min->name();
  if (!floor.only.empty()) json["only"] = names_of(floor.only);
  if (floor.ptx) json["ptx"] = floor.ptx->name();
  return json;
}

}  // namespace evidence
