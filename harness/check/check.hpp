// `evidence check`: the rules of a file, applied to binaries and modules with no project.
#pragma once

#include "project/plan.hpp"

namespace evidence {

enum class CodeForm : std::uint8_t {
  cubin,
  embedded_ptx,
  assembled_ptx,  // embedded PTX that has no cubin beside it, as the pinned ptxas assembles it
  module
};
constexpr auto names_in(CodeForm /*unused*/) { return name_list("cubin", "embedded PTX", "assembled PTX", "module"); }

struct CodePlace {
  std::string origin;
  CodeForm form = CodeForm::cubin;
  std::optional<Route> route;  // of a module of LLVM IR
  Target target;

  auto operator<=>(const CodePlace&) const = default;
  // "sm_90", or "sm_90 embedded PTX".
  [[nodiscard]] std::string label() const;
};

struct CheckedPlace {
  std::size_t kernels = 0;  // that a rule was applied to
  Findings findings;        // each names its kernel by its stable name
};

struct CheckReport {
  std::map<CodePlace, CheckedPlace> places;
  Findings findings;  // about no one place
  Strings idle_rules;
  std::size_t kernels = 0;  // distinct ones, on whatever targets
  std::size_t kernels_with_a_rule = 0;
};

// The selection's targets narrow a binary, and are those that a module is compiled for.
CheckReport check_build(Toolbox& toolbox, const Strings& paths, const Family& rules, const Selection& selection);

}  // namespace evidence
