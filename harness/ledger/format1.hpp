// All that sets a record of format 1, which release 0.1.0 wrote, apart from today's. Only ledger/ uses this.
//
// Its files have today's shapes. They lack directives, diagnostics, spills and calls. They differ in what was counted,
// in what llc's refusals were called, and in that the stand-in for `__nvvm_reflect` was not stored.
#pragma once

#include "ledger/evidence_file.hpp"

namespace evidence::format1 {

// From what was read to today's meaning.
void upgrade(StageRecord& stage);
void upgrade(Facts& facts);

// The other way, for a floor.
void downgrade(StageRecords& stages, Facts& facts);

// What that release counted, so that its facts can be checked to the digit.
void count_facts(const Measurement& measurement, ProbeFacts& row);

// The stand-in for `__nvvm_reflect` that has this digest, if that release could have written it for the target.
std::optional<Blob> reflect_module(const Digest& digest, Target target);

}  // namespace evidence::format1
