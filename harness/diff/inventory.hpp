// Every kernel of a build with a fingerprint of its code, which takes no disassembly and little memory.
#pragma once

#include "diff/files.hpp"
#include "project/build.hpp"

namespace evidence {

// A kernel in one part. A template's instance is in each object that uses it, and two sources may each have an internal
// kernel of one name.
struct Instance {
  Place place;  // embedded PTX has the route `ptx`
  const Part* part = nullptr;
  std::size_t namesakes = 0;          // that come before it in its cubin
  std::size_t spelling = 0;           // a hash of its symbol as the file spells it
  std::optional<Digest> fingerprint;  // a module has none, and is always compared in full
};

struct Inventory {
  std::shared_ptr<const UnpackedBuild> build;
  std::map<std::string, std::vector<Instance>> kernels;  // by stable symbol, each in the order of the build
  std::map<Place, std::multiset<Digest>> images;
  std::map<std::pair<const Part*, Place>, SideCapture> modules;
  Findings findings;

  [[nodiscard]] std::set<Target> cubin_targets() const;
  [[nodiscard]] bool has_cubin(const std::string& kernel, Target target) const;
};

// Reads its cubins and embedded PTX. `selected` narrows them, if it has any target.
Inventory list_binaries(Toolbox& toolbox, const fs::path& path, const std::vector<Target>& selected);
// Compiles its modules for these targets, or with none for each one's own.
void add_modules(Toolbox& toolbox, const FileComparison& request, const std::set<Target>& targets,
                 Inventory& inventory);

}  // namespace evidence
