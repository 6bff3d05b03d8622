// What the tables show against the tools: intrinsics that llc selects and ptxas does not take, and those that compile
// nowhere.
#pragma once

#include "report/catalog.hpp"

namespace evidence {

struct ToolFinding {
  struct Case {
    std::string probe;  // family/id
    std::vector<Target> targets;
    std::string reason;  // on the last of them
  };
  std::string cause;  // the tool's words, without those that differ from probe to probe
  std::vector<Case> cases;

  // The command that writes the bug report of its first case.
  [[nodiscard]] std::string reproducer(const Pins& pins) const;
};

// By cause, those with most probes first.
std::vector<ToolFinding> tool_findings(const Catalog& catalog);

}  // namespace evidence
