// Whether a probe's facts bear out its claims.
#pragma once

#include "pipeline/facts.hpp"
#include "pipeline/job.hpp"

namespace evidence {

// Checks the expectations that apply to this job, and notes the known failures in `facts`. When `facts` has no cubins,
// only what the PTX decides is checked.
Findings check_expectations(const Probe& probe, const Job& job, ProbeFacts& facts);

// Whether these opcodes, net of a control, amount to an operation.
bool adds_ptx(const Opcodes& net);
// The same for machine code, against its control or an empty function.
bool adds_sass(const Opcodes& own, const Opcodes& baseline);

}  // namespace evidence
