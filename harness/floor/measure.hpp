// `evidence floor`: where each probe really compiles and assembles.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// The measured support of one family on one route.
struct Support {
  std::vector<Target> tested;
  std::map<Target, std::string> untestable;                   // why this toolchain cannot say
  std::map<Target, Target> assembled_for;                     // the tested targets below ptxas's range
  std::map<Target, std::map<std::string, Finding>> failures;  // by probe: a refusal, or a crash
  std::map<std::string, PtxVersion> lowest_ptx;               // llvm route: by probe, on its lowest target
  std::optional<PtxVersion> family_ptx;   // llvm route: for all probes, on the family's lowest target
  std::optional<PtxVersion> emitted_ptx;  // nvvm route

  // The tested targets that take this probe; or with no id, every probe.
  [[nodiscard]] std::vector<Target> targets_of(const std::string& id = "") const;
  // Whether a tool said no to some probe there. A crash says nothing of what the target lacks.
  [[nodiscard]] bool is_refused(Target target) const;
  // The shortest floor that admits exactly these among the tested targets, if a floor can.
  [[nodiscard]] Floor floor_of(const std::vector<Target>& targets) const;
};

// With `among`, only those targets are tried.
Support measure_support(Toolbox& toolbox, const FamilyModule& module, const std::vector<Target>& among = {});

// By probe, the lowest PTX version with which it works on a target that takes them all.
std::map<std::string, PtxVersion> lowest_versions(Toolbox& toolbox, const FamilyModule& module, Target target);

// The branches that decide whether a route takes a probe: nvJitLink refuses some code that ptxas takes.
std::vector<Branch> compiling_branches(const Steps& steps);
// The newest PTX version on the llvm route, with which targets are tried.
std::optional<PtxVersion> newest_version(Route route, const Pins& pins);

}  // namespace evidence
