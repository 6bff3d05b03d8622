// Which captures a command covers, and how each one's record stands.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// An empty part selects everything.
struct Selection {
  std::vector<Target> targets;
  Strings families;  // globs
  std::vector<Route> routes;
  std::string toolchain;

  [[nodiscard]] bool has(Route route) const;
  [[nodiscard]] bool has(const Key& key) const;
};

struct Skipped {
  Key key;
  std::string reason;
};

struct Plan {
  Pins pins;
  std::vector<FamilyPtr> families;
  std::vector<Job> modules;  // one for each selected family and route, with no target
  std::vector<Job> jobs;
  std::vector<Skipped> not_applicable;
  std::map<Key, std::string> obsolete;  // records that no longer apply, each with the reason
  Findings findings;                    // a family that applies nowhere, or not where it was named
};

// Without selected targets: those of the project, those that floors name, and those already captured. PTX that
// takes none of these gets the one that it is written for.
Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, const std::string& toolchain,
               const Workers& workers);

// Refuses a glob that matches no family of the project or its ledger.
void check_family_globs(const Strings& globs, const Project& project, const Ledger& ledger);
// Refuses a target that no tool of the toolchain knows.
void check_target_known(Target target, const Pins& pins);

// Why the ledger has no current record made of these sources; nothing if it has.
std::optional<std::string> staleness(const Ledger& ledger, const Key& key, const Sources& sources);

}  // namespace evidence
