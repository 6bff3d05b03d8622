// `evidence derive`: families for the NVVM intrinsics of the pinned LLVM that no probe names.
#pragma once

#include "project/project.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

struct Derivation {
  std::size_t intrinsics = 0;                   // that the globs select
  std::size_t named = 0;                        // of those, the ones that had all their probes already
  std::size_t nowhere = 0;                      // the new probes that compile on no target
  std::map<std::string, std::size_t> files;     // each with its number of probes
  std::map<std::string, std::string> left_out;  // by intrinsic, why it can have no probe
};

// With no glob, takes every intrinsic. It only ever adds files.
Derivation derive(const Project& project, Toolbox& toolbox, const Strings& globs);

}  // namespace evidence
