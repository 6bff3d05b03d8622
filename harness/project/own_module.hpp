// Making a family of a user's own modules.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

struct OwnModule {
  Fixture fixture;
  std::string family_text;  // TOML
  FamilyPtr family;         // which names the file of each module in fixtures/
  Strings unresolved;       // what it uses, and none of its modules defines
  Strings unrooted;         // the kernels that nvJitLink would drop, since they are not in @llvm.used
};

// Each kernel becomes a probe, and so does each exported device function that no kernel reaches. Only bitcode needs a
// tool. Without `lto`, the family leaves out nvJitLink's link-time optimisation.
OwnModule read_own_module(Toolbox& toolbox, const std::vector<fs::path>& files, const std::string& name,
                          bool lto = true);
// The same, of modules that were read already. `files` only names them.
OwnModule own_module_of(Toolbox& toolbox, const std::vector<fs::path>& files, const std::vector<Fixture>& modules,
                        const std::string& name, bool lto = true);

// The modules in a folder. A build leaves one module in several forms, so of the files that differ only in their
// extension, the one that is furthest from machine code is taken.
std::vector<fs::path> modules_in(const fs::path& folder);
// The files themselves, and the modules in the folders.
std::vector<fs::path> module_files(const Strings& paths);

// A family name made of the name of a file or a folder.
std::string family_name_for(const fs::path& path);

}  // namespace evidence
