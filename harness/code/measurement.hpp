// What was found of one probe in the artifacts of one capture. Each format of the ledger draws its facts from this.
#pragma once

#include <optional>

#include "code/cubin.hpp"
#include "code/tool.hpp"

namespace evidence {

struct PtxTally {
  Opcodes opcodes;   // net of the control, if there is one
  std::string code;  // a short digest of the instructions, whatever their registers are called
};

struct MachineMeasurement {
  Digest code;                     // of all that its relocations and address slots reach
  std::vector<Digest> by_pointer;  // of the functions that it reaches only by calling a pointer
  Resources resources;             // its own
  Resources with_callees;
  std::uint64_t reserved_shared = 0;
  const SassSummary* own = nullptr;
  std::vector<const SassSummary*> callees;  // those with a section of their own, as under `-c` and `-g`
  const SassSummary* control = nullptr;
};

struct Measurement {
  PtxTally ptx;                       // of all that it reaches
  std::optional<PtxTally> named_ptx;  // of the functions that instructions name, if those are fewer
  std::map<Tool, MachineMeasurement> cubins;
};

}  // namespace evidence
