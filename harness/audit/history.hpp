// `evidence audit`: replaying every capture that was ever recorded.
#pragma once

#include "audit/replay.hpp"
#include "pipeline/plan.hpp"

namespace evidence {

struct HistoryReport {
  Entries entries;  // in the ledger's order
  Json seals;       // for each entry: its seal's hash, line and time, and what superseded it
};

// With `selection.toolchain`, that toolchain replays them; otherwise each one's own pins do.
HistoryReport audit_history(const Project& project, Toolshed& shed, const Selection& selection);

// One line of `evidence log`, and of an audit.
Json describe_seal(const Seal& seal);

}  // namespace evidence
