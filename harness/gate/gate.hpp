// `evidence gate`: whether the evidence supports some operations on a target. It runs no compiler.
#pragma once

#include "project/current.hpp"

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
  std::vector<Route> routes;             // on which it is supported
  std::optional<RuntimeStatus> runtime;  // on the route where least is known
  std::optional<Target> assembled_for;
  Findings findings;
};

struct GateReport {
  std::vector<GateAnswer> answers;  // one for each probe that a name stands for
  std::size_t inline_assembly = 0;  // statements in the modules, which are not looked up
};

// An unknown name is an Error.
GateReport gate(const Project& project, const GateRequest& request, const Workers& workers);

}  // namespace evidence
