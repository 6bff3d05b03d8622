// The verdict on a sealed record, from what its replay gave.
#pragma once

#include "pipeline/engine.hpp"
#include "project/entry.hpp"

namespace evidence {

// `success` if there is no difference and no finding; otherwise diverged, vacuous or unchecked.
Entry verdict_on(const Ledger& ledger, const Seal& seal, Status success, const std::optional<std::string>& difference,
                 Findings findings = {});

// The facts of a capture that has a record, as its job's format counts them.
const CaptureFacts& facts_as_recorded(const Capture& made);

// Runs `replay`, and makes a verdict of an Error that is no sign of damage.
template <typename Replay>
Entry verdict_or_error(const Ledger& ledger, const Seal& seal, Replay replay) {
  try {
    return replay();
  } catch (const Error& error) {
    if (error.exit() == Exit::damaged) throw;
    return verdict_on(ledger, seal, Status::reproduced, std::nullopt,
                      {{.exit = error.exit(), .message = error.what()}});
  }
}

}  // namespace evidence
