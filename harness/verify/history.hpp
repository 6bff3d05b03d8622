// `evidence audit`: replaying what the ledger says that the tools did, whatever this release would have them do.
#pragma once

#include "project/entry.hpp"
#include "project/plan.hpp"
#include "verify/replay.hpp"

namespace evidence {

struct HistoryOptions {
  bool terminal = true;  // captures go on from PTX and LTOIR to cubins
  bool in_full = false;  // a seal of which only the stages can be compared is unchecked
  FloorMaker make_floor;
  std::optional<Pins> other;  // replays with these in place of the pins that recorded each seal
};

// One entry for each seal, in order, whose status is its verdict. No seal may be a retirement or a GPU result.
Entries replay_history(const Ledger& ledger, const Seals& seals, Machine& machine, const HistoryOptions& options);

// The selected seals that can be replayed, in the ledger's order. If there is none, that is an Error.
Seals seals_to_audit(const Project& project, const Ledger& ledger, const Selection& selection);

}  // namespace evidence
