// A seal's stages as steps that can run again, from the ledger alone.
#pragma once

#include "ledger/ledger.hpp"
#include "pipeline/stages.hpp"

namespace evidence {

// Tools, options and file names are those that the ledger's reader checked against the table of routes. An input that
// is neither stored nor made by an earlier stage is an Error.
// `pins` are those that recorded the seal.
Steps recorded_steps(const Ledger& ledger, const Seal& seal, const Pins& pins);

// Runs those steps with none of our checks, and gives them as they would be recorded beside the seal's own. Stages that
// ran no tool stay as they are, and machine code is not read.
StageRecords replay_steps(Toolbox& toolbox, const Ledger& ledger, const Seal& seal, const Pins& pins);

}  // namespace evidence
