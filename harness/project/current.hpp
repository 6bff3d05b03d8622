// A family's current evidence, for the commands that read evidence and run no compiler.
#pragma once

#include "project/project.hpp"
#include "project/runtime_status.hpp"

namespace evidence {

struct CurrentCapture {
  Key key;
  Route route = Route::llvm;
  Target target;
  std::optional<Staleness> stale;  // if so, nothing below is filled in
  Digest evidence;
  StageRecords stages;
  CaptureFacts facts;
  std::multimap<std::string, RecordedRun> runs;  // by probe

  // Null if the capture is stale, if the probe is known to be refused, or if the capture is of a format that had no row
  // for a kernel that its family does not name.
  [[nodiscard]] const ProbeFacts* row(const std::string& probe) const;
  // The weightiest status among its GPU results.
  [[nodiscard]] RuntimeStatus runtime_status(const std::string& probe) const;
  // What the GPU results that show the probe to be wrong say.
  [[nodiscard]] Strings failed_runs(const std::string& probe) const;
};

// Why the probe is known to compile or to compute wrongly there.
Strings known_failures(const Probe& probe, const Site& site);

// Every capture of this family that the ledger has, by target and route; or only those on `target`.
std::vector<CurrentCapture> current_captures(const Project& project, const Ledger& ledger, const FamilyPtr& family,
                                             const Pins& pins, std::optional<Target> target = std::nullopt);

// What `floor --record` measured of a family on a route. If it was never recorded, or is stale, there is nothing in it.
struct CurrentTable {
  Key key;
  std::optional<Staleness> stale;
  std::optional<Table> table;
  std::optional<FloorFacts> brief;  // all that a record of format 1 has

  [[nodiscard]] const TableRow* row(const std::string& probe) const;
};
CurrentTable current_table(const Project& project, const Ledger& ledger, const FamilyPtr& family, Route route,
                           const Pins& pins);

// The family with the probes that its evidence has for the kernels and functions that it does not name, and with the
// intrinsics that each calls.
FamilyPtr with_recorded_probes(const FamilyPtr& family, const std::vector<CurrentCapture>& captures);

// Those of the probe's instructions that one of these captures shows it to have. Of a pattern "a|b", that may be one.
Strings instructions_held(const Probe& probe, const std::vector<CurrentCapture>& captures);

}  // namespace evidence
