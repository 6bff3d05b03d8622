#include "probe/family.hpp"

#include <algorithm>
#include <array>

#include "probe/expand.hpp"
#include "probe/read_probe.hpp"
#include "probe/vetting.hpp"

namespace evidence {
namespace {

void read_targets(const Field& targets, Family& family, Json& canonical) {
  targets.allow({"llvm", "nvvm", "ptx", "isa"});
  const bool is_ptx = lower(family.fixture).ends_with(".ptx");
  for (const auto& [key, field] : targets.members()) {
    if (!field.json().is_object()) field.fail(fmt::format(R"(write a floor as {} = {{ min = "sm_80" }})", key));
    field.allow({"min", "only", "ptx"});
    const Floor floor = read_floor(field);
    canonical[key] = to_json(floor);
    const auto route = parse_name<Route>(key);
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
  root.allow({"summary", "targets", "fixture", "opt", "options", "ptx_debug", "opcodes", "run", "probe"});
  if (!is_safe_name(name) || name.contains('.')) {
    root.fail("a family's name, which is its file's, holds letters, digits, _ and - only");
  }
  Family family{.name = name,
                .file = document.file,
                .summary = root.text("summary"),
                .options = read_options(root),
                .opcodes = root.texts("opcodes")};
  if (const auto fixture = root.find("fixture")) {
    family.fixture = fixture->name();
    const std::string file = lower(family.fixture);
    if (!file.ends_with(".ll") && !file.ends_with(".bc") && !file.ends_with(".ptx")) {
      fixture->fail("a fixture is a .ll, .bc or .ptx file in fixtures/");
    }
  }
  Json canonical = {{"format", formats::family}, {"name", name}};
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

Probes all_probes(const Family& family) {
  Probes probes;
  for (const Probe& probe : family.probes) probes.push_back(&probe);
  return probes;
}

std::string control_name(const Probe& probe) {
  std::string name = "control";
  const auto add = [&](const std::vector<ValueGroup>& groups) {
    for (const ValueGroup& group : groups) {
      name += fmt::format("_{}{}", group.role == ValueGroup::Role::out ? "out_" : "", group.type->name);
      if (group.count > 1) name += fmt::format("_{}", group.count);
    }
  };
  add(probe.signature.value().results);
  name += "_of";
  add(probe.signature.value().operands);
  for (const auto& [key, value] : probe.launch) name += fmt::format("_{}{}", key, value);
  return name;
}

Family parse_family(const std::string& name, std::string_view text, const std::string& file) {
  const Document document = parse_toml(text, file);
  Family family = read_family(name, document);
  vet_family(family, Field(document));
  return family;
}

Family stored_family(std::string_view text, const std::string& file) {
  Document document{.file = file, .root = parse_json(text, file, Exit::damaged), .exit = Exit::damaged};
  read_format(document.root, formats::family, file, Exit::damaged);
  const std::string name = Field(document).at("name").name();
  document.root.erase("name");
  document.root.erase("format");
  return read_family(name, document);
}

}  // namespace evidence
