#include "project/project.hpp"

#include "probe/lookup.hpp"

#include <algorithm>

namespace evidence {

std::optional<fs::path> Project::find_root(const fs::path& start) {
  for (fs::path folder = fs::canonical(start);; folder = folder.parent_path()) {
    if (fs::exists(folder / "evidence.toml")) return folder;
    if (folder == folder.root_path()) return std::nullopt;
  }
}

Project::Project(const fs::path& start) {
  const auto root = find_root(start);
  if (!root) {
    throw Error(Exit::usage, "there is no evidence.toml in {} or above it; `evidence init` starts a project",
                fs::canonical(start).string());
  }
  root_ = *root;
  const Document document = parse_toml(read_text(root_ / "evidence.toml", limits::toml_bytes), "evidence.toml");
  const Field settings(document);
  settings.allow({"toolchains", "targets", "capture_floors"});
  captures_floors_ = settings.flag("capture_floors");
  for (const Field& name : settings.at("toolchains").items()) {
    if (!std::ranges::contains(toolchains_, name.name())) toolchains_.push_back(name.name());
  }
  if (toolchains_.empty()) settings.at("toolchains").fail("name at least one toolchain");
  for (const Field& target : settings.at("targets").items()) targets_.push_back(read_target(target));

  for (const fs::path& path : list_folder(root_ / "probes")) {
    if (lower(path.extension().string()) != ".toml") continue;
    if (!family_files_.try_emplace(path.stem().string(), path).second) {
      throw Error(Exit::usage, "two files in probes/ are both the family '{}'", path.stem().string());
    }
  }
}

Strings Project::family_names() const {
  Strings names;
  for (const auto& [name, path] : family_files_) names.push_back(name);
  return names;
}

bool name_selected(const Strings& globs, const std::string& name) {
  return globs.empty() ||
         std::ranges::any_of(globs, [&](const std::string& glob) { return glob_matches(lower(glob), lower(name)); });
}

namespace {

// Those of these families whose text is wanted.
std::vector<FamilyPtr> read_families(const Project& project, const Strings& names, const Workers& workers,
                                     const std::function<bool(std::string_view)>& is_wanted) {
  std::vector<FamilyPtr> families(names.size());
  workers.for_each("reading families", names.size(), [&](std::size_t i) {
    const fs::path& path = project.family_path(names[i]);
    const std::string text = read_text(path, limits::toml_bytes);
    if (is_wanted(text))
      families[i] = std::make_shared<const Family>(parse_family(names[i], text, "probes/" + path.filename().string()));
  });
  std::erase(families, nullptr);
  return families;
}

}  // namespace

std::vector<FamilyPtr> Project::families(const Strings& globs, const Workers& workers) const {
  Strings names = family_names();
  std::erase_if(names, [&](const std::string& name) { return !name_selected(globs, name); });
  return read_families(*this, names, workers, [](std::string_view /*unused*/) { return true; });
}

std::vector<FamilyPtr> Project::families_that_may_have(const Strings& names, const Workers& workers) const {
  return read_families(*this, family_names(), workers,
                       [&](std::string_view text) { return may_have_name(text, names); });
}

Pins Project::pins(const std::string& name) const {
  return load_pins(root_ / "ledger/toolchains", name.empty() ? toolchains_.front() : name);
}

std::set<Target> Project::real_targets() const {
  std::set<Target> targets(documented_targets().begin(), documented_targets().end());
  for (const std::string& name : toolchain_names(root_ / "ledger/toolchains")) {
    if (std::ranges::contains(toolchains_, lower(name), lower)) targets.merge(pins(name).abilities.targets());
  }
  return targets;
}

FamilyModule Project::module(const FamilyPtr& family, Route route, const Pins& pins) const {
  return module_of(family, route, fixture(*family, dialect_for(route, pins)));
}

std::optional<std::string> Project::family_using(const std::string& file) const {
  const std::string name = fs::path(file).filename();
  for (const auto& [family, path] : family_files_) {
    const std::string text = read_text(path, limits::toml_bytes);
    if (!text.contains("fixture")) continue;
    const Document document = parse_toml(text, "probes/" + path.filename().string());
    const auto named = Field(document).find("fixture");
    for (const std::string& fixture : named ? read_fixture_names(*named) : Strings()) {
      std::error_code absent;
      if (fixture == name || fs::equivalent(root_ / "fixtures" / fixture, root_ / file, absent)) return family;
    }
  }
  return std::nullopt;
}

Fixture Project::fixture(const Family& family, Dialect dialect) const {
  if (family.rendered()) return render_fixture(all_probes(family), dialect);
  std::vector<Fixture> modules;
  for (const std::string& file : family.fixtures) {
    if (!fs::exists(root_ / "fixtures" / file))
      throw Error(Exit::usage, "{} names the fixture fixtures/{}, which does not exist", family.file, file);
    modules.push_back(read_fixture(root_ / "fixtures" / file));
  }
  return Fixture::of(std::move(modules));
}

std::map<std::string, std::optional<std::string>> Project::rendered_files(const Family& family,
                                                                          const Pins& pins) const {
  if (!family.rendered()) return {};
  Strings texts;
  for (const auto& [route, floor] : family.routes) {
    texts.push_back(fixture(family, dialect_for(route, pins)).module.bytes());
  }
  return {{fmt::format("fixtures/{}.ll", family.name), texts.front()},
          {fmt::format("fixtures/{}.nvvm.ll", family.name),
           texts.back() == texts.front() ? std::nullopt : std::optional(texts.back())}};
}

Strings toolchain_names(const fs::path& folder) {
  Strings names;
  for (const fs::path& path : list_folder(folder)) {
    if (path.extension() == ".json") names.push_back(path.stem().string());
  }
  return names;
}

Pins load_pins(const fs::path& folder, const std::string& name) {
  const Strings names = toolchain_names(folder);
  auto found = std::ranges::find(names, name);
  if (found == names.end()) found = std::ranges::find(names, lower(name), lower);
  if (found == names.end()) {
    throw Error(Exit::usage, "no toolchain is called '{}'; {} holds {}", name, folder.string(),
                names.empty() ? "none" : some_of(names));
  }
  const std::string file = fmt::format("ledger/toolchains/{}.json", *found);
  Pins pins = parse_pins(read_text(folder / (*found + ".json"), limits::toml_bytes), file, Exit::usage);
  if (pins.name != *found)
    throw Error(Exit::usage, "{} holds the toolchain '{}'; the two names must agree", file, pins.name);
  return pins;
}

}  // namespace evidence
