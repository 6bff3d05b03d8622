#include "support/floor_verdict.hpp"

#include <algorithm>

namespace evidence {
namespace {

Strings holding_up(const Job& module, const Support& support, Target lowest) {
  const auto at = std::ranges::find(support.tested, lowest);
  if (at == support.tested.begin()) return {};
  Strings ids;
  for (const auto& [id, reason] : support.refusals.at(*(at - 1))) ids.push_back(id);
  return ids.size() == module.probes.size() ? Strings() : ids;
}

void judge_version(const Floor& declared, const Support& support, const Pins& pins, Target lowest,
                   FloorVerdict& result) {
  if (!support.family_ptx || !declared.admits(lowest)) return;
  const PtxVersion asked = std::max(declared.ptx.value_or(PtxVersion()), pins.abilities.llc.at(lowest));
  if (asked > *support.family_ptx)
    result.notes.push_back(fmt::format("too high: PTX {} is enough", support.family_ptx->name()));
  if (asked >= *support.family_ptx) return;
  Strings ids;
  for (const auto& [id, version] : support.lowest_ptx) {
    if (version > asked) ids.push_back(id);
  }
  result.findings.push_back(
      {.message = fmt::format("too low: on {}, PTX {} is not enough: {} need up to PTX {}", lowest.name(), asked.name(),
                              some_of(ids), support.family_ptx->name())});
}

}  // namespace

FloorVerdict judge_floor(const Job& module, const Support& support, const Pins& pins, bool complete) {
  const Floor& declared = module.family->routes.at(module.route);
  const std::vector<Target> targets = support.targets_of();
  FloorVerdict result;
  if (!targets.empty()) result.held_up_by = holding_up(module, support, targets.front());
  if (declared.named_targets().empty() && (!targets.empty() || !complete) && !support.tested.empty()) {
    result.verdict = "not declared";
    return result;
  }

  std::vector<Target> refused;
  std::vector<Target> locked_out;
  for (const Target target : support.tested) {
    const bool works = std::ranges::contains(targets, target);
    if (declared.admits(target) && !works) refused.push_back(target);
    if (!declared.admits(target) && works) locked_out.push_back(target);
  }
  if (!refused.empty()) {
    const auto& reasons = support.refusals.at(refused.front());
    Strings ids;
    for (const auto& [id, reason] : reasons) ids.push_back(id);
    result.findings.push_back({.message = fmt::format("too low: the family is refused on {}. On {}, by {}: {}",
                                                      some_of(names_of(refused), 12), refused.front().name(),
                                                      some_of(ids), reasons.begin()->second)});
  }
  if (!locked_out.empty()) result.notes.push_back("too high: it also works on " + some_of(names_of(locked_out), 12));
  if (!targets.empty() && complete) judge_version(declared, support, pins, targets.front(), result);

  result.verdict = result.notes.empty() ? "right" : "too high";
  if (!result.findings.empty()) {
    result.verdict = "too low";
    return result;
  }
  std::vector<Target> wanted = complete ? declared.named_targets() : std::vector<Target>();
  for (const auto& [target, reason] : support.untestable) {
    if (!complete) wanted.push_back(target);
  }
  for (const Target target : wanted) {
    if (std::ranges::contains(support.tested, target)) continue;
    const auto reason = support.untestable.find(target);
    result.verdict = "unchecked";
    result.findings.push_back(
        {.exit = Exit::unchecked,
         .message = fmt::format(
             "cannot test {}: {}", target.name(),
             reason == support.untestable.end() ? "no tool of " + pins.name + " knows it" : reason->second)});
  }
  return result;
}

}  // namespace evidence
