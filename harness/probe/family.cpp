#include "probe/family.hpp"

#include <algorithm>
#include <array>

#include "probe/expand.hpp"
#include "probe/read_probe.hpp"

namespace evidence {
namespace {

constexpr std::array<std::string_view, 3> route_names = {"llvm", "nvvm", "ptx"};

void read_targets(const Field& targets, Family& family, Json& canonical) {
  targets.allow({"llvm", "nvvm", "ptx", "isa"});
  const bool is_ptx = lower(family.fixture).ends_with(".ptx");
  for (const auto& [key, field] : targets.members()) {
    if (!field.json().is_object()) field.fail(fmt::format(R"(write a floor as {} = {{ min = "sm_80" }})", key));
    field.allow({"min", "only", "ptx"});
    const Floor floor = read_floor(field);
    canonical[key] = to_json(floor);
    const auto route = parse_route(key);
    if (!route) {
      family.isa = floor;
      continue;
    }
    if ((*route == Route::ptx) != is_ptx) field.fail("a .ptx fixture takes the route `ptx`, and no other fixture does");
    if (floor.ptx && *route != Route::llvm) field.at("ptx").fail("only the llvm route can ask for a PTX version");
    family.routes[*route] = floor;
  }
  if (family.routes.empty()) targets.fail("name at least one route, such as llvm = { min = \"sm_75\" }");
}

Family read_family(const std::string& name, const Document& document) {
  const Field root(document);
  root.allow({"summary", "targets", "fixture", "opt", "options", "run", "probe"});
  if (!is_safe_name(name) || name.contains('.')) {
    root.fail("a family's name, which is its file's, holds letters, digits, _ and - only");
  }
  Family family{.name = name, .file = document.file, .summary = root.text("summary"), .options = read_options(root)};
  if (const auto fixture = root.find("fixture")) {
    family.fixture = fixture->name();
    const std::string file = lower(family.fixture);
    if (!file.ends_with(".ll") && !file.ends_with(".bc") && !file.ends_with(".ptx")) {
      fixture->fail("a fixture is a .ll, .bc or .ptx file in fixtures/");
    }
  }
  Json canonical = {{"format", format_version}, {"name", name}};
  for (const auto& [key, field] : root.members()) {
    if (key != "probe" && key != "targets") canonical[key] = field.json();
  }
  if (!root.find("targets"))
    root.fail(R"(a family needs a [targets] table, with a route such as llvm = { min = "sm_75" })");
  read_targets(root.at("targets"), family, canonical["targets"]);

  std::map<std::string, std::pair<Probe, Json>> by_id;
  for (Expansion& expansion : expand_probes(root.items("probe"))) {
    Probe probe = read_probe(expansion.origin.with(expansion.probe), family, root.flag("run", true));
    const std::string id = probe.id;
    if (by_id.contains(id)) {
      expansion.origin.fail(fmt::format("the id '{}' is taken by the probe at line {}", id, by_id.at(id).first.line));
    }
    expansion.probe["id"] = id;
    by_id.try_emplace(id, std::move(probe), std::move(expansion.probe));
  }
  if (by_id.empty()) root.fail("the family has no [[probe]], so it claims nothing");
  for (auto& [id, entry] : by_id) {
    family.probes.push_back(std::move(entry.first));
    canonical["probe"].push_back(std::move(entry.second));
  }
  family.source = Blob(json_document(canonical));
  return family;
}

}  // namespace

std::string name_of(Route route) { return std::string(route_names.at(std::to_underlying(route))); }

std::optional<Route> parse_route(std::string_view text) {
  const auto* const found = std::ranges::find(route_names, lower(text));
  if (found == route_names.end()) return std::nullopt;
  return static_cast<Route>(found - route_names.begin());
}

std::string Expectation::wanted() const {
  if (!most) return fmt::format("at least {}", least);
  if (*most == least) return least == 0 ? "no" : fmt::format("exactly {}", least);
  return least == 0 ? fmt::format("at most {}", *most) : fmt::format("{} to {}", least, *most);
}

bool ExpectationSet::applies(Route on_route, Target target) const {
  return route.value_or(on_route) == on_route && targets.admits(target) && (!below || target.number < below->number);
}

const Probe* Family::find(std::string_view id) const {
  const auto found = std::ranges::lower_bound(probes, id, {}, &Probe::id);
  return found != probes.end() && found->id == id ? &*found : nullptr;
}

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

Family parse_family(const std::string& name, std::string_view text, const std::string& file) {
  return read_family(name, parse_toml(text, file));
}

Family stored_family(std::string_view text, const std::string& file) {
  Document document{.file = file, .root = parse_json(text, file, Exit::damaged), .exit = Exit::damaged};
  check_format(document.root, file, Exit::damaged);
  const std::string name = Field(document).at("name").name();
  document.root.erase("name");
  document.root.erase("format");
  return read_family(name, document);
}

}  // namespace evidence
