#include "toolchain/pins.hpp"

#include <algorithm>

#include "base/document.hpp"
#include "toolchain/packages.hpp"

namespace evidence {
namespace {

template <typename Value>
Value parsed(const Field& field, std::string_view text, std::string_view what) {
  if (const auto value = Value::parse(text)) return *value;
  field.fail(fmt::format("'{}' is not {}", text, what));
}

std::set<Target> read_target_set(const Field& abilities, const std::string& key) {
  std::set<Target> targets;
  for (const Field& item : abilities.items(key)) targets.insert(parsed<Target>(item, item.text(), "a target"));
  return targets;
}

Abilities read_abilities(const Field& field) {
  field.allow({"llc", "ptx", "ptxas", "libnvvm"});
  Abilities abilities{.ptxas = read_target_set(field, "ptxas"), .libnvvm = read_target_set(field, "libnvvm")};
  for (const Field& item : field.items("ptx"))
    abilities.ptx.insert(parsed<PtxVersion>(item, item.text(), "a PTX version"));
  for (const auto& [target, lowest] : field.at("llc").members()) {
    const auto version = parsed<PtxVersion>(lowest, lowest.text(), "a PTX version");
    if (!abilities.ptx.contains(version)) lowest.fail("this version is not in the list 'ptx'");
    abilities.llc[parsed<Target>(lowest, target, "a target")] = version;
  }
  return abilities;
}

}  // namespace

std::set<Target> Abilities::targets() const {
  std::set<Target> all = ptxas;
  all.insert(libnvvm.begin(), libnvvm.end());
  for (const auto& [target, lowest] : llc) all.insert(target);
  return all;
}

std::optional<Target> Abilities::assembly_target(Target target) const {
  if (ptxas.contains(target)) return target;
  if (!ptxas.empty() && target < *ptxas.begin() && target.assembles_for(*ptxas.begin())) return *ptxas.begin();
  return std::nullopt;
}

int Pins::llvm_release() const {
  constexpr int newest = 1000;
  const Release release = releases().llvm;
  return release.empty() ? newest : std::min(newest, release.front());
}

Releases Pins::releases() const {
  const auto of = [&](Tool tool) { return tools.contains(tool) ? parse_release(tools.at(tool).version) : Release(); };
  return {.llvm = of(Tool::llc), .cuda = of(Tool::ptxas)};
}

bool same_tools(const Pins& a, const Pins& b, const std::set<Tool>& tools) {
  const auto pin = [](const Pins& pins, Tool tool) {
    return pins.tools.contains(tool) ? std::optional(pins.tools.at(tool)) : std::nullopt;
  };
  const auto abilities = [&](const Pins& pins) {
    const Abilities& all = pins.abilities;
    Abilities own;
    if (tools.contains(Tool::llc)) own = {.llc = all.llc, .ptx = all.ptx};
    if (tools.contains(Tool::ptxas)) own.ptxas = all.ptxas;
    // libNVVM is asked about every target that some tool knows, so only ptxas's can be compared.
    if (tools.contains(Tool::libnvvm))
      std::ranges::set_intersection(all.libnvvm, all.ptxas, std::inserter(own.libnvvm, own.libnvvm.end()));
    return own;
  };
  return abilities(a) == abilities(b) &&
         std::ranges::all_of(tools, [&](Tool tool) { return pin(a, tool) == pin(b, tool); });
}

Pins parse_pins(std::string_view text, const std::string& file, Exit exit) {
  const Document document{.file = file, .root = parse_json(text, file, exit), .exit = exit};
  read_format(document.root, formats::pins, file, exit);
  const Field root(document);
  root.allow({"format", "name", "packages", "tools", "abilities"});
  Pins pins{.name = root.at("name").name(),
            .packages = root.texts("packages"),
            .abilities = read_abilities(root.at("abilities"))};
  for (const Field& package : root.items("packages")) {
    try {
      Package::named(package.text());
    } catch (const Error& error) {
      package.fail(error.what());
    }
  }

  for (const auto& [name, field] : root.at("tools").members()) {
    const auto tool = parse_name<Tool>(name);
    if (!tool) field.fail(fmt::format("no tool is called '{}'", name));
    field.allow({"sha256", "libllvm", "version"});
    pins.tools[*tool] = {.file = field.at("sha256").digest_in_any_case(),
                         .library = field.find("libllvm").transform(&Field::digest_in_any_case),
                         .version = field.text("version")};
  }
  return with_source(std::move(pins));
}

Pins with_source(Pins pins) {
  Json tools = Json::object();
  for (const auto& [tool, pin] : pins.tools) {
    Json& entry = tools[name_of(tool)] = {{"sha256", pin.file.hex()}, {"version", pin.version}};
    if (pin.library) entry["libllvm"] = pin.library->hex();
  }
  const Abilities& can = pins.abilities;
  Json abilities = {{"llc", Json::object()},
                    {"ptx", Json::array()},
                    {"ptxas", names_of({can.ptxas.begin(), can.ptxas.end()})},
                    {"libnvvm", names_of({can.libnvvm.begin(), can.libnvvm.end()})}};
  for (const auto& [target, lowest] : can.llc) abilities["llc"][target.name()] = lowest.name();
  for (const PtxVersion version : can.ptx) abilities["ptx"].push_back(version.name());
  pins.source = Blob(json_document({{"format", formats::pins},
                                    {"name", pins.name},
                                    {"packages", pins.packages},
                                    {"tools", tools},
                                    {"abilities", abilities}}));
  return pins;
}

}  // namespace evidence
