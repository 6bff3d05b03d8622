// A project on disk: evidence.toml, its families, their fixtures and its pins.
#pragma once

#include <memory>
#include <optional>

#include "base/workers.hpp"
#include "pipeline/job.hpp"

namespace evidence {

class Project {
 public:
  // The project that holds `start`, or a folder above it.
  static std::optional<fs::path> find_root(const fs::path& start);
  explicit Project(const fs::path& start);

  [[nodiscard]] const fs::path& root() const { return root_; }
  // Those that must have evidence. The first toolchain is the default.
  [[nodiscard]] const Strings& toolchains() const { return toolchains_; }
  [[nodiscard]] const std::vector<Target>& targets() const { return targets_; }

  // Whether a capture of chosen targets also takes the declared floors that were never captured.
  [[nodiscard]] bool captures_floors() const { return captures_floors_; }

  [[nodiscard]] Strings family_names() const;
  // The families whose names match one of the globs; all, if there is none.
  [[nodiscard]] std::vector<FamilyPtr> families(const Strings& globs, const Workers& workers) const;
  // Those that may have a probe with one of these names. Most of the others are not even parsed.
  [[nodiscard]] std::vector<FamilyPtr> families_that_may_have(const Strings& names, const Workers& workers) const;
  [[nodiscard]] const fs::path& family_path(const std::string& name) const { return family_files_.at(name); }
  // An empty name is the default toolchain.
  [[nodiscard]] Pins pins(const std::string& name) const;
  // Every target that the PTX manual names, or one of the project's pins knows.
  [[nodiscard]] std::set<Target> real_targets() const;
  [[nodiscard]] FamilyModule module(const FamilyPtr& family, Route route, const Pins& pins) const;
  // The family that has this file of fixtures/ as its own module, if one has.
  [[nodiscard]] std::optional<std::string> family_using(const std::string& file) const;
  // The files of fixtures/ that a rendered family should have, by relative path; nothing for one that should be absent.
  [[nodiscard]] std::map<std::string, std::optional<std::string>> rendered_files(const Family& family,
                                                                                 const Pins& pins) const;

 private:
  [[nodiscard]] Fixture fixture(const Family& family, Dialect dialect) const;

  fs::path root_;
  Strings toolchains_;
  std::vector<Target> targets_;
  bool captures_floors_ = false;
  std::map<std::string, fs::path> family_files_;
};

bool name_selected(const Strings& globs, const std::string& name);

// The pins in a folder of NAME.json files.
Strings toolchain_names(const fs::path& folder);
Pins load_pins(const fs::path& folder, const std::string& name);

}  // namespace evidence
