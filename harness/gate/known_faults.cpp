#include "gate/known_faults.hpp"

#include <algorithm>

#include "code/atomics.hpp"
#include "code/ir.hpp"
#include "code/ir_operations.hpp"

namespace evidence {
namespace {

// The rendered probes of one route, by what they spell there.
struct Spellings {
  std::multimap<std::string, ProbeRef> calls;
  std::multimap<Atomic, ProbeRef> atomics;
  std::vector<std::pair<IrOperation, ProbeRef>> miscomputed;  // the bodies of one operation that are marked as wrong
};

Spellings spellings_in(const std::vector<FamilyPtr>& families, Dialect dialect) {
  Spellings spellings;
  for (const FamilyPtr& family : families) {
    if (!family->rendered() || !family->routes.contains(dialect.route)) continue;
    for (const Probe& probe : family->probes) {
      const ProbeRef ref{.family = family, .probe = &probe};
      const Operation& operation = probe.operation;
      const Spelling spelling = spelling_of(operation, dialect);
      if (spelling == Spelling::assembly) continue;
      if (spelling == Spelling::libdevice) spellings.calls.emplace(operation.libdevice, ref);
      if (spelling != Spelling::nvvm_body) spellings.calls.emplace(operation.intrinsic, ref);
      if (spelling != Spelling::body && spelling != Spelling::nvvm_body) continue;
      const std::string& body = spelling == Spelling::body ? operation.body : operation.nvvm_body;
      const std::vector<IrOperation> operations = read_operations(body);
      if (operations.size() == 1 && !probe.runtime_failure.known_failure.empty())
        spellings.miscomputed.emplace_back(operations.front(), ref);
      const std::set<Atomic> atomics = read_atomics(body);
      if (atomics.size() == 1) spellings.atomics.emplace(*atomics.begin(), ref);
    }
  }
  return spellings;
}

bool is_ordered(const Atomic& atomic) { return atomic.ordering != "monotonic" && atomic.ordering != "unordered"; }

// Whether `used` asks for something that the failing probe's instruction may have lost: an ordering, or the system's
// scope.
bool may_share_fault(const Atomic& used, const Atomic& failing) {
  return used.instruction == failing.instruction &&
         (is_ordered(failing) ? is_ordered(used) : used.scope == failing.scope && !used.in_shared);
}

// Probes that spell one thing differ in their operands. If they disagree, it is not known which the module has.
template <typename Entries>
std::optional<Finding> fault_among(const std::string& what, Entries first, Entries last, const FaultLookup& fault_of) {
  std::optional<Finding> finding;
  bool some_hold = false;
  for (; first != last; ++first) {
    const std::optional<std::string> fault = fault_of(first->second);
    some_hold = some_hold || !fault;
    if (fault && !finding)
      finding = {.message = fmt::format("it has `{}`, and {} is {}", what, first->second.name(), *fault)};
  }
  if (finding && some_hold) {
    finding->exit = Exit::unchecked;
    finding->message += ". With other operands it holds";
  }
  return finding;
}

std::optional<Finding> fault_of_atomic(const Atomic& used, const Spellings& spellings, const FaultLookup& fault_of) {
  const auto [first, last] = spellings.atomics.equal_range(used);
  if (first != last) return fault_among(used.text(), first, last, fault_of);
  for (const auto& [probed, ref] : spellings.atomics) {
    const std::optional<std::string> fault = may_share_fault(used, probed) ? fault_of(ref) : std::nullopt;
    if (!fault) continue;
    return Finding{.exit = Exit::unchecked,
                   .message = fmt::format("no probe has its `{}`. That is like `{}`, and {} is {}", used.text(),
                                          probed.text(), ref.name(), *fault),
                   .next = "write a probe with that instruction as its `body`"};
  }
  return std::nullopt;
}

}  // namespace

Findings known_faults(std::string_view ir, const std::vector<FamilyPtr>& families, Dialect dialect,
                      const FaultLookup& fault_of) {
  const Spellings spellings = spellings_in(families, dialect);
  const Symbols symbols = read_ir(ir).symbols;
  std::set<std::string> called;
  for (const auto& [name, symbol] : symbols) called.insert(symbol.mentions.begin(), symbol.mentions.end());
  Findings findings;
  for (const std::string& name : called) {
    if (name.empty() || find_function(symbols, name) != nullptr) continue;
    const auto [first, last] = spellings.calls.equal_range(name);
    if (const auto finding = fault_among(name, first, last, fault_of)) findings.push_back(*finding);
  }
  const std::vector<IrOperation> used = read_operations(ir);
  for (const auto& [operation, ref] : spellings.miscomputed) {
    if (!std::ranges::contains(used, operation.name, &IrOperation::name)) continue;
    const std::optional<std::string> fault = fault_of(ref);
    if (!fault) continue;
    findings.push_back(
        {.exit = operation.has_free_operands ? Exit::refuted : Exit::unchecked,
         .message = fmt::format("it has `{}`, and {} is {}{}", operation.name, ref.name(), *fault,
                                operation.has_free_operands ? "" : ". With other operands it may hold")});
  }
  for (const Atomic& atomic : read_atomics(ir)) {
    if (const auto finding = fault_of_atomic(atomic, spellings, fault_of)) findings.push_back(*finding);
  }
  return findings;
}

}  // namespace evidence
