// Sides that are compiled for the comparison: files, toolchains and targets.
#pragma once

#include "diff/snapshot.hpp"
#include "project/plan.hpp"

namespace evidence {

struct FileComparison {
  fs::path a;
  fs::path b;
  Selection selection;  // with no target, the one that a .cubin or .ptx file asks for, or else ptxas's lowest
  std::map<std::string, std::string> kernels;  // B's name for a kernel of A
  bool listings = false;
};
Sides compile_files(Toolbox& toolbox, const FileComparison& request);

// Each selection gives its side's toolchain, and may give it another target than the other's.
Sides compile_project(const Project& project, Machine& machine, const Selection& a, const Selection& b, bool listings);

}  // namespace evidence
