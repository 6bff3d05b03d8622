// The gate on a module: whether the pinned tools take it for a target.
#pragma once

#include "gate/gate.hpp"

namespace evidence {

struct GatedModule {
  GateAnswer answer;
  std::vector<Route> routes;  // those that were asked about, whether or not it compiles on them
  Blob ir;                    // as text; empty for PTX
};

// Compiles and assembles it. With no route in the request, it takes each that the module can. A file that is no
// module is an Error.
GatedModule gate_module(Toolbox& toolbox, const GateRequest& request, const std::string& file);

}  // namespace evidence
