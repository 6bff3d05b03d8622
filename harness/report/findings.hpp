// What the evidence shows against the tools.
#pragma once

#include "report/catalog.hpp"

namespace evidence {

enum class FindingKind : std::uint8_t {
  wrong_result,   // on a GPU
  known_failure,  // in the code that was captured
  refusal         // in a table: an intrinsic that llc selects and ptxas does not take, or that compiles nowhere
};
constexpr auto names_in(FindingKind /*unused*/) { return name_list("wrong result", "known failure", "refusal"); }

struct ToolFinding {
  struct Case {
    std::string probe;  // family/id
    std::vector<Target> targets;
    std::string reason;  // on the last of them
    Route route = Route::llvm;
    std::set<Route> routes;  // all on which it shows
  };
  FindingKind kind = FindingKind::refusal;
  std::string cause;  // the family's reason, or else the tool's words without those that differ from probe to probe
  std::vector<Case> cases;
  std::set<std::string> releases;  // that the families say are affected, such as "CUDA 12.6 or newer"

  // The command that writes the bug report of its first case.
  [[nodiscard]] std::string reproducer(const Pins& pins) const;
};

// By kind, and then by cause: those with most probes first.
std::vector<ToolFinding> tool_findings(const Catalog& catalog);

}  // namespace evidence
