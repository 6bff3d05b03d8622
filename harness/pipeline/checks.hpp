// Whether a probe's facts bear out its claims.
#pragma once

#include "code/pattern.hpp"
#include "ledger/facts.hpp"
#include "probe/family.hpp"

namespace evidence {

// A probe in one capture.
struct Claimant {
  const Family& family;
  const Probe& probe;
  Site site;
  // As format 1 checked: a pattern counts the opcodes that it matches, even if it looks misspelt.
  bool to_the_letter = false;
};

// What the checks need beyond the facts that are recorded.
struct Observations {
  Opcodes dead;  // the PTX instructions that cannot meet an expectation, since nothing uses their results
  Sightings ptx;
  std::map<Tool, Sightings> sass;
  Warnings of_module;                         // the diagnostics that name no probe, and so count for each
  bool unplaced_shared = false;               // it is not linked, and reaches shared memory that is not its own
  std::map<Resource, std::string> at_least;   // the amounts that may be higher than they seem, and why
  std::optional<std::string> asm_difference;  // if the family claims that there is none
};

// Checks the expectations that apply there, and notes the known failures in `facts`. When `facts` has no cubins, only
// what the PTX decides is checked.
Findings check_expectations(const Claimant& claimant, ProbeFacts& facts, const Observations& observations = {});

}  // namespace evidence
