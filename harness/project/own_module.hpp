// Making a family of a user's own module.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

struct OwnModule {
  Fixture fixture;
  std::string fixture_file;  // its name in fixtures/
  std::string family_text;   // TOML
  FamilyPtr family;
};

// Each kernel becomes a probe, and so does each exported device function that no kernel reaches. Only bitcode needs a
// tool.
OwnModule read_own_module(Toolbox& toolbox, const fs::path& file, const std::string& name);

// A family name made of a file's name.
std::string family_name_for(const fs::path& file);

}  // namespace evidence
