#include "pipeline/machine_code.hpp"

#include <algorithm>

namespace evidence {
namespace {

// Relocatable code gives each function its own frame. Linked code counts those of its callees already.
std::uint64_t deepest_stack(const Cubin& cubin, const std::string& name, std::map<std::string, std::uint64_t>& known) {
  const auto function = cubin.functions.find(name);
  if (function == cubin.functions.end() || !known.try_emplace(name).second) return known[name];
  std::uint64_t below = 0;
  for (const std::string& callee : function->second.callees)
    below = std::max(below, deepest_stack(cubin, callee, known));
  return known[name] = function->second.resources.stack + below;
}

}  // namespace

void add_callee(const MachineFunction& callee, bool by_relocation, Disassembler& disassembler, PendingCode& code) {
  MachineMeasurement& measurement = code.measurement;
  measurement.callees.push_back(disassembler.add(code.target, callee.text));
  code.spills.emplace_back(measurement.callees.back(), callee.spill_addresses);
  Resources& all = measurement.with_callees;
  all.registers = std::max(all.registers, callee.resources.registers);
  all.stack = std::max(all.stack, callee.resources.stack);
  if (!by_relocation) measurement.by_pointer.push_back(callee.own);
}

MachineMeasurement PendingCode::finished() const {
  MachineMeasurement done = measurement;
  done.code = code_digest(measurement.code, *addresses, *measurement.own);
  for (const auto& [function, spill_addresses] : spills)
    done.with_callees.spills += stored_bytes(*function, target, spill_addresses);
  return done;
}

std::set<std::string> callees_in(const Cubin& cubin, const std::string& symbol,
                                 const std::set<std::string>& also_reached) {
  std::set<std::string> roots = also_reached;
  roots.insert(symbol);
  std::set<std::string> names;
  for (const std::string& root : roots) {
    const auto found = cubin.functions.find(root);
    if (found == cubin.functions.end()) continue;
    names.insert(root);
    names.insert(found->second.callees.begin(), found->second.callees.end());
  }
  std::erase_if(names, [&](const std::string& name) { return name == symbol || !cubin.functions.contains(name); });
  return names;
}

PendingCode measure_code(const Cubin& cubin, const std::shared_ptr<const AddressTable>& addresses,
                         const std::string& symbol, const std::set<std::string>& also_reached,
                         Disassembler& disassembler) {
  const MachineFunction& function = cubin.functions.at(symbol);
  const SassSummary* const own = disassembler.add(cubin.target, function.text);
  PendingCode code{.measurement = {.code = function.own,
                                   .resources = function.resources,
                                   .with_callees = function.resources,
                                   .reserved_shared = function.reserved_shared,
                                   .own = own},
                   .addresses = addresses,
                   .target = cubin.target,
                   .spills = {{own, function.spill_addresses}}};
  if (std::map<std::string, std::uint64_t> known; cubin.relocatable)
    code.measurement.with_callees.stack = deepest_stack(cubin, symbol, known);
  for (const std::string& name : callees_in(cubin, symbol, also_reached))
    add_callee(cubin.functions.at(name), function.callees.contains(name), disassembler, code);
  return code;
}

}  // namespace evidence
