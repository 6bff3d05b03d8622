// The branches of a capture: runs of stages that do not depend on one another, each with the checks that need no SASS.
#pragma once

#include <cstdint>

#include "code/ptx.hpp"
#include "pipeline/stages.hpp"

namespace evidence {

enum class Branch : std::uint8_t {
  declarations,  // libdevice signatures and, on the llvm route, canonical IR; the same on every target
  assembly,      // to PTX, and through ptxas
  link           // to LTOIR, and through nvJitLink
};

std::vector<Branch> branches_of(const Job& job);

struct BranchRun {
  std::vector<Stage> stages;  // if a tool failed, that stage is the last
  Findings findings;          // of this program's own checks
  std::optional<Blob> ptx_text;
  PtxModule ptx;
  std::map<std::string, Json> intrinsics;  // by probe: the canonical declaration

  [[nodiscard]] const Stage* failed_stage() const;
  [[nodiscard]] bool ok() const { return findings.empty() && failed_stage() == nullptr; }
};

// Without `terminal`, stops at PTX and LTOIR. A tool that cannot be used is an Error.
BranchRun run_branch(Toolbox& toolbox, const Job& job, Branch branch, bool terminal = true);

}  // namespace evidence
