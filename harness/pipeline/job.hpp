// One capture to make: a family's module on one route and target.
#pragma once

#include "pipeline/stages.hpp"

namespace evidence {

Dialect dialect_for(Route route, const Pins& pins);

struct FamilyModule {
  FamilyPtr family;
  Probes probes;  // all of the family's, unless the module was narrowed
  Fixture fixture;
  Route route = Route::llvm;

  [[nodiscard]] bool rendered() const { return family->rendered(); }
  [[nodiscard]] bool whole() const { return probes.size() == family->probes.size(); }
  [[nodiscard]] const Floor& floor() const { return family->routes.at(route); }
  [[nodiscard]] const Floor& floor_of(const Probe& probe) const { return family->floor_of(probe, route); }
  // Those of its probes that a capture on this target takes.
  [[nodiscard]] Probes admitted_on(Target target) const;
  [[nodiscard]] Dialect dialect(const Pins& pins) const { return dialect_for(route, pins); }
};

FamilyModule module_of(const FamilyPtr& family, Route route, Fixture fixture);

struct Job : FamilyModule {
  Target target;
  std::optional<PtxVersion> ptx;  // overrides the version that the llvm route would ask for
  std::optional<Steps> recorded;  // a ledger's steps, to run in place of today's
  int format = formats::record;   // if older, the facts are also counted as that format did

  bool beyond_floors = false;  // the probes whose floors leave the target out are compiled too
  // It is of a file that no project holds. A kernel that does nothing is then no finding, and the caller names kernels.
  bool in_passing = false;
  bool parse_only = false;  // ptxas checks every kernel of a rendered module, and assembles one control

  [[nodiscard]] Site site(const Pins& pins) const {
    return {.route = route, .target = target, .releases = pins.releases()};
  }
};

Job job_on(FamilyModule module, Target target, std::optional<PtxVersion> ptx = std::nullopt);

Compilation compilation_of(const Job& job, const Pins& pins);
Steps steps_of(Toolbox& toolbox, const Job& job);

// A user's whole module, with a probe for each kernel and exported function that its family does not name. A rule that
// matches none of them all is an Error.
FamilyModule completed(Toolbox& toolbox, const FamilyModule& module);
// The module with only these of its probes in it.
FamilyModule narrowed(Toolbox& toolbox, const FamilyModule& module, Probes probes);
Job narrowed(Toolbox& toolbox, const Job& job, Probes probes);

Key key_of(const Job& job, const Pins& pins);
// A record with its key and sources, and nothing else yet.
Record start_record(Key key, const FamilyModule& module, const Pins& pins);

}  // namespace evidence
