// Sides that are files or folders: two modules, or two builds.
#pragma once

#include "diff/snapshot.hpp"
#include "project/plan.hpp"

namespace evidence {

struct FileComparison {
  fs::path a;
  fs::path b;
  // Its targets narrow a binary. Without any, a module is compiled for those of the other side's cubins, or else for
  // the one that a .ptx file asks for, or else for ptxas's lowest.
  Selection selection;
  std::map<std::string, std::string> kernels;  // B's name for a kernel of A
  bool listings = false;
};

// Kernels are known by their stable symbols.
Sides compare_files(Toolbox& toolbox, const FileComparison& request);

}  // namespace evidence
