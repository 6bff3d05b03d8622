// `evidence gate`: whether some operations, or a module, are supported on a target. Names are answered from the
// evidence, with no compiler.
#pragma once

#include "project/current.hpp"

namespace evidence {

struct GateRequest {
  Target target;
  std::optional<PtxVersion> ptx;  // the newest that the caller may emit
  std::vector<Route> routes;      // each must hold; with none, all that claim the target must
  std::string toolchain;
  Strings names;  // of probes, intrinsics, instructions and modules
};

struct GateAnswer {
  std::string asked;
  std::string probe;
  std::vector<Route> routes;             // on which it is supported
  std::optional<RuntimeStatus> runtime;  // on the route where least is known
  std::optional<Target> assembled_for;
  std::vector<Route> asm_only;  // those of `routes` that compiled the probe's asm, and not its intrinsic
  bool only_lacking = false;    // it fails only because the target lacks it, and nothing is wrong with it
  Strings other_forms;          // the probes of the same name that the target lacks
  std::optional<PtxVersion> last_ptx;
  bool compiled = false;  // it is about a module, which was compiled just now
  Strings unresolved;     // what that module uses and does not define
  Findings findings;
};

// One answer for each module, and for each probe that a name stands for. An unknown name is an Error.
std::vector<GateAnswer> gate(const Project& project, const GateRequest& request, Machine& machine);

}  // namespace evidence
