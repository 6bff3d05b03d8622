#include "probe/family.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "code/demangle.hpp"
#include "code/file_type.hpp"
#include "probe/expand.hpp"
#include "probe/read_expectation.hpp"
#include "probe/read_floors.hpp"
#include "probe/read_probe.hpp"
#include "probe/rules.hpp"
#include "probe/vetting.hpp"

namespace evidence {
namespace {

void read_targets(const Field& targets, Family& family, Json& canonical) {
  targets.allow({"llvm", "nvvm", "ptx", "isa"});
  const bool is_ptx = !family.rendered() && type_of_module(family.fixtures.front()) == FileType::ptx;
  for (const auto& [key, field] : targets.members()) {
    const Floor floor = read_declared_floor(key, field);
    if (floor.nowhere) field.at("only").fail("give either `min` or a list of targets in `only`");
    canonical[key] = to_json(floor);
    const auto route = parse_name<Route>(key);
    if (!route) {
      family.isa = floor;
      continue;
    }
    if ((*route == Route::ptx) != is_ptx) field.fail("a .ptx fixture takes the route `ptx`, and no other fixture does");
    family.routes[*route] = floor;
  }
  if (family.routes.empty()) targets.fail("name at least one route, such as llvm = { min = \"sm_75\" }");
}

Family read_family(const std::string& name, const Document& document) {
  const Field root(document);
  root.allow({"summary", "targets", "fixture", "opt", "options", "ptx_debug", "lto", "relocatable", "opcodes",
              "ptx_is_asm", "derived_from", "run", "probe", "rule"});
  if (!is_safe_name(name) || name.contains('.')) {
    root.fail("a family's name, which is its file's, holds letters, digits, _ and - only");
  }
  Family family{.name = name,
                .file = document.file,
                .summary = root.text("summary"),
                .options = read_options(root),
                .opcodes = root.texts("opcodes"),
                .ptx_is_asm = root.flag("ptx_is_asm")};
  if (const auto fixture = root.find("fixture")) family.fixtures = read_fixture_names(*fixture);
  if (family.ptx_is_asm && !family.rendered())
    root.at("ptx_is_asm").fail("a module of your own has no `asm` to compare with");

  Json canonical = {{"format", formats::family}, {"name", name}};
  for (const auto& [key, field] : root.members()) {
    if (key != "probe" && key != "targets") canonical[key] = field.json();
  }
  if (!root.find("targets"))
    root.fail(R"(a family needs a [targets] table, with a route such as llvm = { min = "sm_75" })");
  read_targets(root.at("targets"), family, canonical["targets"]);

  if (const auto release = root.find("derived_from")) {
    family.derived_from = release->count();
    if (!family.routes.contains(Route::llvm)) release->fail("only the llvm route runs a release of LLVM");
  }
  family.rules = read_rules(root, family);

  std::map<std::string, std::pair<Probe, Json>> by_id;
  FloorChooser floors;
  for (Expansion& expansion : expand_probes(root.items("probe"))) {
    Probe probe = read_probe(expansion.origin.with(expansion.probe), family, read_run_policy(root, RunPolicy::always));
    if (expansion.probe.contains("targets"))
      expansion.probe["targets"] = floors.choose(expansion.origin.with(expansion.probe).at("targets"), family, probe);
    apply_rules(family.rules, probe);
    const std::string id = probe.id;
    if (by_id.contains(id)) {
      expansion.origin.fail(fmt::format("the id '{}' is taken by the probe at line {}", id, by_id.at(id).first.line));
    }
    expansion.probe["id"] = id;
    by_id.try_emplace(id, std::move(probe), std::move(expansion.probe));
  }
  floors.require_all_matched(family);
  if (by_id.empty() && (family.rendered() || family.rules.empty()))
    root.fail("the family has no [[probe]], so it claims nothing");
  for (auto& [id, entry] : by_id) {
    family.probes.push_back(std::move(entry.first));
    canonical["probe"].push_back(std::move(entry.second));
  }
  family.source = Blob(json_document(canonical));
  return family;
}

}  // namespace

Strings read_fixture_names(const Field& field) {
  Strings names;
  const std::vector<Field> items = field.json().is_array() ? field.items() : std::vector{field};
  if (items.empty() || items.size() > limits::modules_per_family)
    field.fail(fmt::format("name from 1 to {} modules", limits::modules_per_family));
  for (const Field& item : items) {
    const auto type = type_of_module(item.name());
    if (!type) item.fail("a fixture is a .ll, .llir, .bc or .ptx file in fixtures/");
    if (std::ranges::contains(names, item.name())) item.fail("this module is named twice");
    names.push_back(item.name());
    if ((type == FileType::ptx) != (type_of_module(names.front()) == FileType::ptx))
      item.fail("the modules of one family are all LLVM IR, or all PTX");
  }
  return names;
}

std::string probe_id(std::string_view name) { return replace_all(replace_all(name, "::", "_"), ".", "_"); }

std::string Probe::label() const {
  const std::string name = stable_name(symbol);
  return name == symbol ? id : name;
}

std::vector<ExpectationSet> Probe::failure_marks(const Site& site) const {
  std::vector<ExpectationSet> marks = sets_at(expectations, site);
  if (runtime_failure.applies(site)) marks.push_back(runtime_failure);
  std::erase_if(marks, [](const ExpectationSet& mark) { return mark.known_failure.empty(); });
  return marks;
}

bool Probe::is_elementwise() const {
  if (!signature || signature->inputs().empty() || signature->outputs().empty() || !launch.empty()) return false;
  const auto is_pointer = [](const ValueGroup& group) { return group.type->is_pointer(); };
  return std::ranges::none_of(signature->operands, is_pointer) && std::ranges::none_of(signature->results, is_pointer);
}

const Probe* Family::find(std::string_view id) const {
  const auto found = std::ranges::lower_bound(probes, id, {}, &Probe::id);
  return found != probes.end() && found->id == id ? &*found : nullptr;
}

const Floor& Family::floor_of(const Probe& probe, Route route) const {
  const auto own = probe.floors.find(route);
  return own == probe.floors.end() ? routes.at(route) : own->second;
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
