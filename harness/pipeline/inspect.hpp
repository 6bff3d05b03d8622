// What is kept of a branch once its artifacts are dropped.
#pragma once

#include "code/pattern.hpp"
#include "pipeline/diagnostics.hpp"
#include "pipeline/machine_code.hpp"

namespace evidence {

struct InspectedPtx {
  PtxTally reached;
  std::optional<PtxTally> named;
  Opcodes dead;  // what a kernel computes for nothing
  Directives directives;
  Sightings sightings;
  std::optional<std::string> asm_difference;
  Strings calls;
};

struct Inspection {
  StageRecords stages;
  Findings findings;
  std::optional<PtxVersion> ptx_version;
  bool unoptimized = false;  // ptxas was given PTX that says `debug`
  std::optional<Target> assembled_for;
  Strings unresolved;
  Diagnostics diagnostics;
  std::set<std::string> variables;  // those that the cubin with its kernels has in global memory
  std::map<std::string, CanonicalIntrinsic> intrinsics;
  std::map<std::string, InspectedPtx> ptx;  // by probe
  Tool assembler = Tool::ptxas;             // the tool that made `code`
  std::map<std::string, PendingCode> code;
};

// Reads the PTX and cubins of a branch that is ok. A probe without code in a cubin is a finding.
Inspection inspect(Toolbox& toolbox, const Job& job, const BranchRun& run, Disassembler& disassembler);

// What the PTX shows of one probe, net of `control`.
InspectedPtx inspect_function(const Probe& probe, const Site& site, const Symbols& symbols,
                              const Opcodes& control = {});

// The digest of a probe's PTX, as its row has it.
std::string ptx_code_of(const Symbols& symbols, const Probe& probe);

// The cubin of a terminal stage. One that cannot be read, or is for another target than was asked for, is an Error.
Cubin cubin_of(const Stage& stage);
// Whether this one of the stages made the cubin that holds the probe. A device function is in the relocatable cubin of
// its module, and a kernel only if there is no linked one. `symbols` are those of the PTX.
bool holds_probe(const Stage& stage, const Stages& stages, const Probe& probe, const Symbols& symbols);
// The tool that made the stage's machine code: linking cubins makes none.
Tool assembler_of(const Stage& stage);

}  // namespace evidence
