// One module, or one piece of embedded PTX, as it is compiled for a comparison of files.
#pragma once

#include "diff/snapshot.hpp"
#include "project/build.hpp"

namespace evidence {

// Its probes are known by their stable symbols. What keeps it from being compiled at all goes into `findings`.
SideCapture compile_module(Toolbox& toolbox, const Part& part, const Job& job, bool listings, Findings& findings);

void rename_probes(SideCapture& capture, const std::map<std::string, std::string>& names);

}  // namespace evidence
