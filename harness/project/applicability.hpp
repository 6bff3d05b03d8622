// Where a route of a family applies: within the floor of one of its probes, and within what its module allows.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// Why this toolchain takes the family on no target at all; nothing if it may.
std::optional<std::string> release_obstacle(const Family& family, const Pins& pins);

class Applicability {
 public:
  explicit Applicability(const FamilyModule& module);
  // Why the route does not apply on this target; nothing if it does.
  [[nodiscard]] std::optional<std::string> obstacle(Target target) const;
  // Those that the floors of its probes name.
  [[nodiscard]] std::set<Target> named_targets() const;
  // The target that a PTX module with no declared floor is written for.
  [[nodiscard]] std::optional<Target> own_target() const { return ptx_target_; }

 private:
  std::set<Floor> floors_;
  bool needs_modern_ir_ = false;
  std::optional<Target> ptx_target_;
};

}  // namespace evidence
