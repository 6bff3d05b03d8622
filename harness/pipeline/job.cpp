#include "pipeline/job.hpp"

#include "code/ptx.hpp"

namespace evidence {

Job job_for(const FamilyPtr& family, Route route, Fixture fixture) {
  return {.family = family, .probes = all_probes(*family), .fixture = std::move(fixture), .route = route};
}

Job job_for(const Project& project, const FamilyPtr& family, Route route, const Pins& pins) {
  return job_for(family, route, project.fixture(*family, {.route = route, .llvm_release = pins.llvm_release()}));
}

Key key_of(const Job& job, const Pins& pins) {
  return {.toolchain = pins.name, .family = job.family->name, .target = job.target.name(), .route = name_of(job.route)};
}

Sources sources_of(const Job& job, const Pins& pins) {
  return {.family = InputName::of(job.family->source, "json"),
          .fixture = InputName::of(job.fixture.module, job.fixture.extension),
          .pins = InputName::of(pins.source, "json")};
}

std::map<InputName, Blob> inputs_of(const Job& job, const Pins& pins) {
  return {{InputName::of(job.family->source, "json"), job.family->source},
          {InputName::of(job.fixture.module, job.fixture.extension), job.fixture.module},
          {InputName::of(pins.source, "json"), pins.source}};
}

std::string command_for(const Key& key) {
  const std::map<Kind, std::string> commands = {{Kind::capture, "capture"},
                                                {Kind::floor, "floor --record"},
                                                {Kind::libdevice, "libdevice extract"},
                                                {Kind::runtime, "run"}};
  std::string command = "evidence " + commands.at(key.kind);
  if (!key.family.empty()) command += " --family " + key.family;
  if (!key.target.empty()) command += " --arch " + key.target;
  if (!key.route.empty()) command += " --route " + key.route;
  return command + " --toolchain " + key.toolchain;
}

Applicability::Applicability(const Job& job) : floor_(job.family->routes.at(job.route)) {
  if (job.route == Route::nvvm && !job.rendered()) needs_modern_ir_ = has_opaque_pointers(job.fixture);
  if (job.route == Route::ptx) ptx_target_ = read_ptx(job.fixture.module.bytes()).target;
  // A target that the floor names is a claim. If the module cannot meet it, the capture must fail, not be skipped.
  if (!floor_.named_targets().empty()) {
    needs_modern_ir_ = false;
    ptx_target_.reset();
  }
}

std::optional<std::string> Applicability::obstacle(Target target) const {
  if (!floor_.admits(target)) return "requires " + floor_.describe();
  if (needs_modern_ir_ && target.number < 100) {
    return "the module has opaque pointers (`ptr`), which libNVVM reads only for compute_100 and newer";
  }
  if (ptx_target_ && !ptx_target_->assembles_for(target)) return "the PTX is written for " + ptx_target_->name();
  return std::nullopt;
}

PtxVersion ptx_version_for(const Job& job, const Pins& pins) {
  if (job.ptx) return *job.ptx;
  const Floor& floor = job.family->routes.at(job.route);
  // A user's module that claims nothing may use any instruction of the target.
  if (!job.rendered() && floor == Floor()) return *pins.abilities.ptx.rbegin();
  return std::max(floor.ptx.value_or(PtxVersion()), pins.abilities.llc.at(job.target));
}

std::optional<std::string> untestable(const Job& job, const Pins& pins) {
  const Abilities& can = pins.abilities;
  const auto lacking = [&](Tool tool) {
    return pins.tools.contains(tool)
               ? fmt::format("{} of {} does not know {}", name_of(tool), pins.name, job.target.name())
               : fmt::format("the toolchain {} has no {}", pins.name, name_of(tool));
  };
  if (job.route == Route::llvm && !can.llc.contains(job.target)) return lacking(Tool::llc);
  if (job.route == Route::nvvm && !can.libnvvm.contains(job.target)) return lacking(Tool::libnvvm);
  if (pins.tools.contains(Tool::ptxas) && !can.assembly_target(job.target)) return lacking(Tool::ptxas);
  if (job.route == Route::llvm && !can.ptx.contains(ptx_version_for(job, pins))) {
    return fmt::format("the toolchain {} does not know PTX {}", pins.name, ptx_version_for(job, pins).name());
  }
  return std::nullopt;
}

}  // namespace evidence
