// Whether a probe's facts bear out its claims.
#pragma once

#include "ledger/facts.hpp"
#include "probe/family.hpp"

namespace evidence {

// A probe in one capture.
struct Claimant {
  const Family& family;
  const Probe& probe;
  Route route;
  Target target;
  bool to_the_letter = false;  // a pattern counts what it matches, even if it looks misspelt
};

// Checks the expectations that apply there, and notes the known failures in `facts`. When `facts` has no cubins, only
// what the PTX decides is checked. `dead` are the PTX instructions that cannot meet an expectation, since nothing uses
// their results.
Findings check_expectations(const Claimant& claimant, ProbeFacts& facts, const Opcodes& dead = {});

// Why the probe's code holds no operation; nothing if it holds one. `baselines` are its controls or empty functions.
std::optional<Finding> check_vacuity(const Claimant& claimant, const Measurement& measurement, const Opcodes& dead,
                                     const std::map<Tool, const SassSummary*>& baselines);

}  // namespace evidence
