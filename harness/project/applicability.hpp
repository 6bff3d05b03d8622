// Where a route of a family applies: within its declared floor, and within what its module allows.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

class Applicability {
 public:
  explicit Applicability(const FamilyModule& module);
  // Why the route does not apply on this target; nothing if it does.
  [[nodiscard]] std::optional<std::string> obstacle(Target target) const;
  // The target that a PTX module with no declared floor is written for.
  [[nodiscard]] std::optional<Target> own_target() const { return ptx_target_; }

 private:
  Floor floor_;
  bool needs_modern_ir_ = false;
  std::optional<Target> ptx_target_;
};

}  // namespace evidence
