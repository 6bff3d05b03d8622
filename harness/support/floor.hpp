// `evidence floor`: where each probe really compiles and assembles.
#pragma once

#include "pipeline/job.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// The measured support of one family on one route.
struct Support {
  std::vector<Target> tested;
  std::map<Target, std::string> untestable;                       // why this toolchain cannot say
  std::map<Target, Target> assembled_for;                         // the tested targets below ptxas's range
  std::map<Target, std::map<std::string, std::string>> refusals;  // by probe, the tool's reason
  std::map<std::string, PtxVersion> lowest_ptx;                   // llvm route: by probe, on its lowest target
  std::optional<PtxVersion> family_ptx;   // llvm route: for all probes, on the family's lowest target
  std::optional<PtxVersion> emitted_ptx;  // nvvm route

  // The tested targets that take this probe; or with no id, every probe.
  [[nodiscard]] std::vector<Target> targets_of(const std::string& id = "") const;
  // The shortest floor that admits exactly these among the tested targets, if a floor can.
  [[nodiscard]] Floor floor_of(const std::vector<Target>& targets) const;
};

// `module` is a job whose target is ignored. With `among`, only those targets are tried.
Support measure_support(Toolbox& toolbox, const Job& module, const std::vector<Target>& among = {});

// The support, with the stages of its boundary: the success at the floor, and the refusals just below it.
Record support_record(Toolbox& toolbox, const Job& module, const Support& support);
Record floor_record(Toolbox& toolbox, const Job& module);

Json to_json(const Support& support, const Family& family);

}  // namespace evidence
