// Which captures a command covers.
#pragma once

#include "project/applicability.hpp"
#include "project/project.hpp"
#include "project/staleness.hpp"

namespace evidence {

// An empty part selects everything.
struct Selection {
  std::vector<Target> targets;
  Strings families;  // globs
  std::vector<Route> routes;
  std::string toolchain;

  [[nodiscard]] bool has(Route route) const;
  [[nodiscard]] bool has(Target target) const;
  [[nodiscard]] bool has(const Key& key) const;
  // The selected toolchain, or else all of the project's.
  [[nodiscard]] Strings toolchains(const Project& project) const {
    return toolchain.empty() ? project.toolchains() : Strings{toolchain};
  }
};

struct Skipped {
  Key key;
  std::string reason;
};

// The places of the tables of expectations that no capture is held to.
struct IdleTables {
  Strings other_targets;
  std::set<std::string> other_releases;
  Strings probes;  // those that no capture takes, in a family with no recorded table

  // Leaves those that another toolchain's captures are not held to either.
  void keep_shared_with(const IdleTables& other);
};

struct Plan {
  Pins pins;
  std::vector<FamilyPtr> families;
  std::vector<FamilyModule> modules;  // one for each selected family and route
  std::vector<Job> jobs;
  std::vector<Skipped> not_applicable;
  std::map<Key, std::string> obsolete;  // records that no longer apply, each with the reason
  Findings findings;                    // a family that applies nowhere, or not where it was named
  IdleTables idle_tables;               // only with no target or route selected

  // Null if the plan has no such module.
  [[nodiscard]] const FamilyModule* module_for(const std::string& family, std::optional<Route> route) const;
};

// Without selected targets: those of the project, those that floors name, and those already captured. PTX that
// takes none of these gets the one that it is written for.
Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, const std::string& toolchain,
               const Workers& workers);
Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, Pins pins,
               const Workers& workers);

// The targets that floors name, which must have a capture. For a probe's own floor, the family's table does instead.
std::set<Target> claimed_targets(const FamilyModule& module, bool has_table);

// For each of the plan's jobs, why it has no current record, if it has none.
std::vector<std::optional<Staleness>> staleness_of(const Plan& plan, const Ledger& ledger, const Workers& workers);

// Refuses a glob that matches no family of the project or its ledger.
void check_family_globs(const Strings& globs, const Project& project, const Ledger& ledger);
// Refuses a target that no tool of the toolchain knows.
void check_target_known(Target target, const Pins& pins);
// Also refuses one that is below ptxas's range, whose code would be that of a newer target.
void require_machine_code(Target target, const Pins& pins);

}  // namespace evidence
