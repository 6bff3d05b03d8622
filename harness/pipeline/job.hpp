// One capture to make: a family on one target and route.
#pragma once

#include <optional>

#include "ledger/record.hpp"
#include "pipeline/project.hpp"

namespace evidence {

struct Job {
  FamilyPtr family;
  Probes probes;  // all of the family's, unless the job was narrowed
  Fixture fixture;
  Route route = Route::llvm;
  Target target;
  std::optional<PtxVersion> ptx;  // overrides the version that the llvm route would ask for

  [[nodiscard]] bool rendered() const { return family->fixture.empty(); }
  [[nodiscard]] Dialect dialect(const Pins& pins) const {
    return {.route = route, .llvm_release = pins.llvm_release()};
  }
};

// A job for the whole family, whose target is still to be set.
Job job_for(const FamilyPtr& family, Route route, Fixture fixture);
Job job_for(const Project& project, const FamilyPtr& family, Route route, const Pins& pins);

Key key_of(const Job& job, const Pins& pins);
Sources sources_of(const Job& job, const Pins& pins);
std::map<InputName, Blob> inputs_of(const Job& job, const Pins& pins);
// The command that makes this record, or makes it again.
std::string command_for(const Key& key);

// Where a route of a family applies: within its declared floor, and within what its module allows.
class Applicability {
 public:
  explicit Applicability(const Job& job);
  // Why the route does not apply on this target; nothing if it does.
  [[nodiscard]] std::optional<std::string> obstacle(Target target) const;
  // The target that a PTX module with no declared floor is written for.
  [[nodiscard]] std::optional<Target> own_target() const { return ptx_target_; }

 private:
  Floor floor_;
  bool needs_modern_ir_ = false;
  std::optional<Target> ptx_target_;
};

// The version that the llvm route asks llc for.
PtxVersion ptx_version_for(const Job& job, const Pins& pins);
// Why this toolchain cannot test the job at all; nothing if it can.
std::optional<std::string> untestable(const Job& job, const Pins& pins);

}  // namespace evidence
