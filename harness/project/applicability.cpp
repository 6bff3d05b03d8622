#include "project/applicability.hpp"

#include <algorithm>

#include "code/ptx.hpp"

namespace evidence {

std::optional<std::string> release_obstacle(const Family& family, const Pins& pins) {
  if (pins.llvm_release() >= family.derived_from) return std::nullopt;
  return fmt::format("it was derived from LLVM {}, and {} has LLVM {}", family.derived_from, pins.name,
                     pins.llvm_release());
}

Applicability::Applicability(const FamilyModule& module) {
  // A user's module may have kernels that its family does not name, which have the family's floor.
  if (!module.rendered()) floors_.insert(module.floor());
  for (const Probe& probe : module.family->probes) floors_.insert(module.floor_of(probe));
  // A target that the floor names is a claim. If the module cannot meet it, the capture must fail, not be skipped.
  if (!module.floor().named_targets().empty() || module.rendered()) return;
  if (module.route == Route::nvvm) needs_modern_ir_ = has_opaque_pointers(module.fixture);
  for (const Fixture& one : module.route == Route::ptx ? module.fixture.modules() : std::vector<Fixture>())
    ptx_target_ = std::max(ptx_target_, read_ptx(one.module.bytes()).target);
}

std::optional<std::string> Applicability::obstacle(Target target) const {
  if (std::ranges::none_of(floors_, [&](const Floor& floor) { return floor.admits(target); })) {
    return floors_.size() == 1 ? "the family admits " + floors_.begin()->describe()
                               : "the floor of no probe admits this target";
  }
  if (needs_modern_ir_ && target.number < 100)
    return "the module has opaque pointers (`ptr`), which libNVVM reads only for compute_100 and newer";
  if (ptx_target_ && !ptx_target_->assembles_for(target)) return "the PTX is written for " + ptx_target_->name();
  return std::nullopt;
}

std::set<Target> Applicability::named_targets() const {
  std::set<Target> targets;
  for (const Floor& floor : floors_) std::ranges::copy(floor.named_targets(), std::inserter(targets, targets.end()));
  return targets;
}

}  // namespace evidence
