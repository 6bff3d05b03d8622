// The worst error in each range of an oracle, as results state it.
#pragma once

#include "gpu/judge.hpp"
#include "ledger/runtime_facts.hpp"

namespace evidence {

// `range` is the position of one of the oracle's bounds, or one past them for the inputs that must be exact.
std::string bound_text(const Oracle& oracle, std::size_t range);
std::string error_text(const Oracle& oracle, std::size_t range, double error);

// One for each range that had inputs.
std::vector<WorstError> worst_errors(const Oracle& oracle, const Tally& tally);

// Why the row's errors cannot be those of a run against this oracle, with its outcome; nothing if they can.
std::optional<std::string> objection_to_errors(const Oracle& oracle, const RunRow& row);

}  // namespace evidence
