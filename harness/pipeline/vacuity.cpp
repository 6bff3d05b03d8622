#include "pipeline/vacuity.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {
namespace {

// A move that reads no special register is what a folded constant leaves.
bool is_ptx_operation(const std::string& opcode) { return !opcode.starts_with("mov.") || opcode.contains(' '); }

Opcodes without_nops(Opcodes opcodes) {
  opcodes.erase("NOP");
  return opcodes;
}

bool adds_operation(const MachineMeasurement& code, const SassSummary& control, const Opcodes& ptx) {
  const SassSummary& own = *code.own;
  if (without_nops(sass_beyond(own.opcodes, control.opcodes)).empty()) return false;
  // Many special registers are read by a plain move.
  const auto opcodes = std::views::keys(ptx);
  if (std::ranges::any_of(opcodes, [](const std::string& opcode) { return opcode.contains(' '); })) return true;
  if (own.values.stores_constants && std::ranges::all_of(opcodes, only_gives_result)) return false;
  if (!without_nops(sass_beyond(beyond(own.opcodes, own.values.moves), beyond(control.opcodes, control.values.moves)))
           .empty())
    return true;
  // Moves alone can be the operation, as they are where a value is widened. Another spelling of the control's is not.
  return !own.values.stores_constants &&
         (control.values.stores_constants || total(own.values.moves) > total(control.values.moves));
}

}  // namespace

std::optional<Finding> check_vacuity(const Claimant& claimant, const Measurement& measurement, const Opcodes& dead,
                                     const std::map<Tool, const SassSummary*>& baselines) {
  const Probe& probe = claimant.probe;
  const auto vacuous = [&](const std::string& why) {
    return Finding{.cause = Finding::Cause::vacuous, .message = "vacuous: " + why, .probe = probe.id};
  };
  const bool excused = set_with(sets_at(probe.expectations, claimant.site), &ExpectationSet::no_code) != nullptr;
  const Opcodes& ptx = measurement.ptx.opcodes;
  if (probe.signature && (excused ? ptx.empty() : std::ranges::none_of(std::views::keys(ptx), is_ptx_operation))) {
    return vacuous("its PTX is that of its control: the operation was optimised away");
  }
  if (excused) return std::nullopt;
  if (const Opcodes live = beyond(ptx, dead);
      probe.signature && std::ranges::none_of(std::views::keys(live), is_ptx_operation)) {
    return vacuous(
        fmt::format("the result of {} is unused or constant, so ptxas drops it", describe(beyond(ptx, live))));
  }
  for (const auto& [tool, code] : measurement.cubins) {
    const SassSummary& baseline = *baselines.at(tool);
    if (probe.signature ? adds_operation(code, baseline, ptx)
                        : !without_nops(beyond(code.own->opcodes, baseline.opcodes)).empty())
      continue;
    return vacuous(fmt::format("{} gave it {}. If that is right, say why with `no_code` in {}{}", tool,
                               probe.signature ? "no machine instruction beyond its control's, or only ones that make "
                                                 "a constant: the operation was optimised away"
                                               : "no more machine instructions than an empty function",
                               probe.unlisted ? "a [[probe]] or a [[rule]] for it in " : "", claimant.family.file));
  }
  return std::nullopt;
}

}  // namespace evidence
