#include "project/applicability.hpp"

#include "code/ptx.hpp"

namespace evidence {

Applicability::Applicability(const FamilyModule& module) : floor_(module.floor()) {
  // A target that the floor names is a claim. If the module cannot meet it, the capture must fail, not be skipped.
  if (!floor_.named_targets().empty() || module.rendered()) return;
  if (module.route == Route::nvvm) needs_modern_ir_ = has_opaque_pointers(module.fixture);
  for (const Fixture& one : module.route == Route::ptx ? module.fixture.modules() : std::vector<Fixture>())
    ptx_target_ = std::max(ptx_target_, read_ptx(one.module.bytes()).target);
}

std::optional<std::string> Applicability::obstacle(Target target) const {
  if (!floor_.admits(target)) return "requires " + floor_.describe();
  if (needs_modern_ir_ && target.number < 100)
    return "the module has opaque pointers (`ptr`), which libNVVM reads only for compute_100 and newer";
  if (ptx_target_ && !ptx_target_->assembles_for(target)) return "the PTX is written for " + ptx_target_->name();
  return std::nullopt;
}

}  // namespace evidence
