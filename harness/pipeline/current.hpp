// A family's current evidence, for the commands that read evidence and run no compiler.
#pragma once

#include "pipeline/runtime_status.hpp"

namespace evidence {

struct CurrentCapture {
  Key key;
  Route route = Route::llvm;
  Target target;
  std::optional<std::string> stale;  // if so, nothing below is filled in
  Digest evidence;
  CaptureFacts facts;
  std::multimap<std::string, RuntimeRow> runtime;  // by probe

  // The weightiest status among its GPU results, or "unexecuted".
  [[nodiscard]] std::string runtime_status(const std::string& probe) const;
};

// Why the probe is known to compile or to compute wrongly there.
Strings known_failures(const Probe& probe, Route route, Target target);

// Every capture of this family that the ledger has, by target and route; or only those on `target`.
std::vector<CurrentCapture> current_captures(const Project& project, const Ledger& ledger, const FamilyPtr& family,
                                             const Pins& pins, std::optional<Target> target = std::nullopt);

}  // namespace evidence
