// What is kept of a branch once its artifacts are dropped, and the facts that follow from it.
#pragma once

#include "pipeline/branch.hpp"
#include "pipeline/disassembly.hpp"
#include "pipeline/facts.hpp"

namespace evidence {

// One probe in one cubin, until the disassembler has run.
struct PendingCode {
  Digest own;
  Resources resources;
  const SassSummary* sass = nullptr;
  const SassSummary* baseline = nullptr;  // its control's, or an empty function's
  std::shared_ptr<const AddressTable> addresses;
};

struct Inspection {
  std::vector<Json> stages;
  Findings findings;
  std::string ptx_version;
  std::map<std::string, Json> intrinsics;
  std::map<std::string, ProbeFacts> ptx;  // by probe, with only the PTX facts
  std::string assembler;                  // the tool that made `code`
  std::map<std::string, PendingCode> code;
  Strings unprobed;
};

// Reads the PTX and cubins of a branch that is ok. A probe without code in a cubin is a finding.
Inspection inspect(Toolbox& toolbox, const Job& job, const BranchRun& run, Disassembler& disassembler);

// Once the disassembler has run. The opcodes are net of the baseline if `net`.
CodeFacts code_facts(const PendingCode& code, bool net);

}  // namespace evidence
