#include "pipeline/job.hpp"

#include "code/reach.hpp"
#include "probe/rules.hpp"
#include "probe/unlisted.hpp"

namespace evidence {

Dialect dialect_for(Route route, const Pins& pins) {
  const Release cuda = pins.releases().cuda;
  return {.route = route,
          .llvm_release = pins.llvm_release(),
          .long_layout = route == Route::nvvm && needs_long_layout(cuda)};
}

FamilyModule module_of(const FamilyPtr& family, Route route, Fixture fixture) {
  return {.family = family, .probes = all_probes(*family), .fixture = std::move(fixture), .route = route};
}

Probes FamilyModule::admitted_on(Target target) const {
  Probes admitted = probes;
  std::erase_if(admitted, [&](const Probe* probe) { return !family->admits(*probe, route, target); });
  return admitted;
}

Job job_on(FamilyModule module, Target target, std::optional<PtxVersion> ptx) {
  return {std::move(module), target, ptx};
}

Compilation compilation_of(const Job& job, const Pins& pins) {
  const auto has_probes = [&](bool functions) {
    return std::ranges::contains(job.probes, functions, &Probe::device_function);
  };
  Compilation compilation{.fixture = job.fixture,
                          .route = job.route,
                          .target = job.target,
                          .ptx = job.ptx,
                          .options = job.family->options,
                          .kernels = has_probes(false) || job.probes.empty(),
                          .functions = has_probes(true)};
  // A user's module that claims nothing may use any instruction of the target, so it gets the newest version.
  const auto lowest = pins.abilities.llc.find(job.target);
  if (job.ptx || lowest == pins.abilities.llc.end()) return compilation;
  // The version is that of the whole capture, however the job was narrowed.
  const bool claimed = job.rendered() || job.floor() != Floor();
  std::optional<PtxVersion> needed = job.rendered() ? std::nullopt : job.floor().ptx;
  for (const Probe& probe : job.family->probes) {
    const Floor& floor = job.floor_of(probe);
    if (floor.admits(job.target)) needed = std::max(needed, floor.ptx);
  }
  if (claimed) compilation.ptx = std::max(needed.value_or(PtxVersion()), lowest->second);
  return compilation;
}

Steps steps_of(Toolbox& toolbox, const Job& job) {
  if (job.recorded) return *job.recorded;
  Steps steps = plan_steps(toolbox, compilation_of(job, toolbox.pins()));
  for (Step& step : steps) {
    if (job.parse_only && job.rendered() && !job.probes.empty() && step.rule->tool == Tool::ptxas)
      step.options.push_back("--entry=" + control_name(*job.probes.front()));
  }
  return steps;
}

FamilyModule completed(Toolbox& toolbox, const FamilyModule& module) {
  if (module.rendered() || !module.whole()) return module;
  const FamilyPtr family = with_unlisted(module.family, entry_points(symbols_of(as_text(toolbox, module.fixture))));
  require_rules_match(family->rules, family->file, family->probes);
  return module_of(family, module.route, module.fixture);
}

FamilyModule narrowed(Toolbox& toolbox, const FamilyModule& module, Probes probes) {
  if (probes == module.probes) return module;
  FamilyModule part = module;
  part.probes = std::move(probes);
  if (module.rendered()) {
    part.fixture = render_fixture(part.probes, module.dialect(toolbox.pins()));
  } else if (!part.whole()) {
    part.fixture = narrow_fixture(as_text(toolbox, module.fixture), part.probes);
  }
  return part;
}

Job narrowed(Toolbox& toolbox, const Job& job, Probes probes) {
  Job part = job_on(narrowed(toolbox, static_cast<const FamilyModule&>(job), std::move(probes)), job.target, job.ptx);
  part.beyond_floors = job.beyond_floors;
  part.in_passing = job.in_passing;
  part.parse_only = job.parse_only;
  return part;
}

Key key_of(const Job& job, const Pins& pins) {
  return {.toolchain = pins.name, .family = job.family->name, .target = job.target, .route = job.route};
}

Record start_record(Key key, const FamilyModule& module, const Pins& pins) {
  Record record{.key = std::move(key)};
  record.sources = {.family = record.keep(module.family->source, FileType::json),
                    .fixture = record.keep(module.fixture.module, module.fixture.type),
                    .pins = record.keep(pins.source, FileType::json)};
  for (const Fixture& other : module.fixture.linked)
    record.sources.linked.push_back(record.keep(other.module, other.type));
  return record;
}

}  // namespace evidence
