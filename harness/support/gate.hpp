// `evidence gate`: whether the evidence supports some operations on a target. It runs no compiler.
#pragma once

#include "pipeline/project.hpp"

namespace evidence {

struct GateRequest {
  Target target;
  std::optional<PtxVersion> ptx;  // the newest that the caller may emit
  std::vector<Route> routes;      // each must hold; with none, all that claim the target must
  std::string toolchain;
  Strings names;  // of probes, intrinsics, instructions and .ll files
};

struct GateAnswer {
  std::string asked;
  std::string probe;
  Strings routes;  // on which it is supported
  std::string runtime;
  Findings findings;
};

// One answer for each probe that a name stands for. An unknown name is an Error.
std::vector<GateAnswer> gate(const Project& project, const GateRequest& request, const Workers& workers);

}  // namespace evidence
