#include "pipeline/shipped.hpp"

#include <algorithm>
#include <ranges>

#include "pipeline/sightings.hpp"

namespace evidence {
namespace {

// A call by pointer may go to any function whose address is taken.
std::set<std::string> reached_by_pointer(const Cubin& cubin, const std::string& name) {
  const auto calls_pointer = [&](const std::string& other) { return cubin.functions.at(other).calls_pointer; };
  std::set<std::string> reached;
  if (!calls_pointer(name) && std::ranges::none_of(callees_in(cubin, name, {}), calls_pointer)) return reached;
  for (const auto& [other, function] : cubin.functions) {
    if (function.address_taken && !function.kernel) reached.insert(other);
  }
  return reached;
}

// Itself and its callees.
std::vector<const MachineFunction*> functions_of(const CubinToList& shipped, const std::string& name) {
  std::vector<const MachineFunction*> functions = {&shipped.cubin.functions.at(name)};
  for (const std::string& callee : callees_in(shipped.cubin, name, shipped.reached.at(name)))
    functions.push_back(&shipped.cubin.functions.at(callee));
  return functions;
}

}  // namespace

CubinToList read_shipped(Blob bytes) {
  CubinToList shipped{.cubin = read_cubin(bytes.bytes(), Naming::stable)};
  shipped.bytes = std::move(bytes);
  const Cubin& cubin = shipped.cubin;
  std::set<std::string> covered;
  for (const auto& [name, function] : cubin.functions) {
    if (!function.kernel) continue;
    shipped.reached[name] = reached_by_pointer(cubin, name);
    covered.merge(callees_in(cubin, name, shipped.reached.at(name)));
  }
  for (const auto& [name, function] : cubin.functions) {
    const bool of_ptxas = name.starts_with("__cuda_") || name.starts_with("__internal_");
    if (cubin.relocatable && !function.kernel && !covered.contains(name) && !of_ptxas)
      shipped.reached[name] = reached_by_pointer(cubin, name);
  }
  return shipped;
}

Digest fingerprint(const CubinToList& shipped, const std::string& function) {
  Hasher hasher;
  for (const MachineFunction* const part : functions_of(shipped, function)) hasher.digest(part->own);
  return code_digest(hasher.finish(), shipped.cubin.addresses, {.indexes_addresses = true});
}

Strings imports_of(const CubinToList& shipped, const std::string& function) {
  std::set<std::string> names;
  for (const MachineFunction* const part : functions_of(shipped, function))
    names.insert(part->imports.begin(), part->imports.end());
  return {names.begin(), names.end()};
}

ShippedCode::ShippedCode(const CubinToList& shipped, const std::string& function, bool with_instructions,
                         Disassembler& disassembler)
    : layout_(shipped.cubin.functions.at(function).layout), marks_spills_(shipped.cubin.cuda >= first_to_mark_spills) {
  const Cubin& cubin = shipped.cubin;
  const std::vector<const MachineFunction*> parts = functions_of(shipped, function);
  const MachineFunction& own = *parts.front();
  called_from_ = own.kernel ? own.subroutines : 0;
  recursive_ = own.recursive || own.callees.contains(function);
  has_instructions_ = with_instructions || called_from_ || parts.size() > 1 || own.resources.stack > 0;
  if (!has_instructions_) {
    code_.measurement.with_callees = own.resources;
    return;
  }
  code_ = measure_code(cubin, std::make_shared<const AddressTable>(cubin.addresses), function,
                       shipped.reached.at(function), disassembler);
}

std::optional<std::uint64_t> ShippedCode::recursive_stack() const {
  if (!has_instructions_) return std::nullopt;
  const MachineMeasurement& code = code_.measurement;
  std::uint64_t bytes = frame_bytes(*code.own);
  const bool hides_frames = called_from_ && bytes > code.with_callees.stack;
  if (!recursive_ && !hides_frames) return std::nullopt;
  for (const SassSummary* const callee : code.callees) bytes += frame_bytes(*callee);
  return std::max(bytes, code.with_callees.stack);
}

ProbeFacts ShippedCode::facts() const {
  ProbeFacts facts;
  facts.cubins[Tool::ptxas] =
      has_instructions_ ? code_facts(code_.finished()) : CodeFacts{.resources = code_.measurement.with_callees};
  if (const auto stack = recursive_stack()) facts.cubins.at(Tool::ptxas).resources.stack = *stack;
  for (const std::string& directive : layout_) ++facts.directives[directive];
  return facts;
}

Observations ShippedCode::observe(const std::vector<ExpectationSet>& sets) const {
  Observations observations{.unplaced_shared = code_.unplaced_shared};
  if (!has_instructions_) return observations;
  const MachineMeasurement code = code_.finished();
  observations.sass[Tool::ptxas] = sight_sass(sets, code);
  const auto stores_locally = [](const SassSummary* function, std::size_t first) {
    return std::ranges::contains(function->instructions | std::views::drop(first), "STL", &Instruction::mnemonic);
  };
  const bool callees_store =
      (called_from_ && stores_locally(code.own, instruction_at(code_.target, *called_from_))) ||
      std::ranges::any_of(code.callees, [&](const SassSummary* callee) { return stores_locally(callee, 0); });
  if (!callees_store && !stores_locally(code.own, 0)) return observations;
  constexpr std::string_view way_out = "; limit `stack` instead, or check its PTX as a module";
  if (callees_store)
    observations.at_least[Resource::spills] =
        fmt::format("a cubin does not mark the registers that a called function saves{}", way_out);
  if (!marks_spills_)
    observations.at_least[Resource::spills] = fmt::format("CUDA marks them in a cubin only from 12.6 on{}", way_out);
  if (recursive_stack()) observations.at_least[Resource::stack] = "it recurses, so its stack has no bound";
  return observations;
}

}  // namespace evidence
