// Measuring one function of a cubin, with all that it reaches.
#pragma once

#include <memory>

#include "code/measurement.hpp"
#include "pipeline/disassembly.hpp"

namespace evidence {

// One function in one cubin, until the disassembler has run.
struct PendingCode {
  MachineMeasurement measurement;  // its `code` is still the function's own digest
  std::shared_ptr<const AddressTable> addresses;
  Target target;
  std::vector<std::pair<const SassSummary*, std::vector<std::uint32_t>>> spills;  // of each function, by address
  bool unplaced_shared = false;        // it reaches shared memory that only a linker would give it
  const SassSummary* empty = nullptr;  // an empty function's, for code that has no control

  [[nodiscard]] MachineMeasurement finished() const;
};

// Hands the function and its callees to the disassembler. `also_reached` are those that its PTX reaches.
PendingCode measure_code(const Cubin& cubin, const std::shared_ptr<const AddressTable>& addresses,
                         const std::string& symbol, const std::set<std::string>& also_reached,
                         Disassembler& disassembler);

// The functions of the cubin, other than `symbol`, whose code counts as its own.
std::set<std::string> callees_in(const Cubin& cubin, const std::string& symbol,
                                 const std::set<std::string>& also_reached);

// Counts a function as part of the code. If no relocation reaches it, the code's own digest does not cover it yet.
void add_callee(const MachineFunction& callee, bool by_relocation, Disassembler& disassembler, PendingCode& code);

}  // namespace evidence
