// The verdict on a sealed record, given what its sources lead to today.
#pragma once

#include "pipeline/engine.hpp"
#include "pipeline/entry.hpp"

namespace evidence {

struct Replayed {
  bool terminal = true;   // all the way to cubins
  bool same_pins = true;  // with the tools that recorded it
};

// The entry's status is "reproduced", "equivalent", "diverged", "vacuous" or "unchecked".
Entry judge(const Ledger& ledger, const Seal& seal, const Capture& made, Replayed how);

}  // namespace evidence
