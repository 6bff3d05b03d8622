#include "floor/verdict.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {
namespace {

Strings failed_probes(const Support& support, Target target) {
  const auto ids = std::views::keys(support.failures.at(target));
  return {ids.begin(), ids.end()};
}

Strings holding_up(const FamilyModule& module, const Support& support, Target lowest) {
  const auto at = std::ranges::find(support.tested, lowest);
  if (at == support.tested.begin()) return {};
  const Strings ids = failed_probes(support, *(at - 1));
  return ids.size() == module.probes.size() ? Strings() : ids;
}

// A declared version is that of the earliest target that the floor admits, which need not be the lowest in number.
void judge_version(Toolbox& toolbox, const FamilyModule& module, const Support& support, FloorVerdict& result) {
  const Floor& declared = module.floor();
  std::vector<Target> admitted = support.targets_of();
  std::erase_if(admitted, [&](Target target) { return !declared.admits(target); });
  if (module.route != Route::llvm || admitted.empty()) return;
  const auto& first_versions = toolbox.pins().abilities.llc;
  const Target earliest = std::ranges::min(admitted, {}, [&](Target target) { return first_versions.at(target); });
  PtxVersion needed = support.family_ptx.value();
  std::map<std::string, PtxVersion> by_probe = support.lowest_ptx;
  if (earliest != support.targets_of().front()) {
    by_probe = lowest_versions(toolbox, module, earliest);
    needed = std::ranges::max(std::views::values(by_probe));
  }
  const PtxVersion first = first_versions.at(earliest);
  const PtxVersion claimed = declared.ptx.value_or(first);
  if (claimed > needed) result.notes.push_back(fmt::format("too high: PTX {} is enough", needed));
  if (claimed >= needed) return;
  Strings ids;
  for (const auto& [id, version] : by_probe) {
    if (version > std::max(claimed, first)) ids.push_back(id);
  }
  result.findings.push_back(
      {.message = fmt::format("too low: on {}, PTX {} is not enough: {}", earliest, claimed,
                              ids.empty() ? fmt::format("that target needs PTX {}", needed)
                                          : fmt::format("PTX {} is needed, for {}", needed, some_of(ids)))});
}

void judge_targets(const Floor& declared, const Support& support, FloorVerdict& result) {
  std::vector<Target> refused;
  std::vector<Target> locked_out;
  for (const Target target : support.tested) {
    if (declared.admits(target) && support.is_refused(target)) refused.push_back(target);
    if (!declared.admits(target) && !support.failures.contains(target)) locked_out.push_back(target);
  }
  if (!refused.empty()) {
    result.findings.push_back({.message = fmt::format("too low: the family is refused on {}. On {}, by {}: {}",
                                                      some_of(names_of(refused), 12), refused.front(),
                                                      some_of(failed_probes(support, refused.front())),
                                                      support.failures.at(refused.front()).begin()->second.message)});
  }
  if (!locked_out.empty()) result.notes.push_back("too high: it also works on " + some_of(names_of(locked_out), 12));
}

// Where a tool crashed and none refused, the family does not work, and it is not known to lack anything either.
void judge_crashes(const Floor& declared, const Support& support, Findings& findings) {
  for (const auto& [target, failed] : support.failures) {
    if (support.is_refused(target)) continue;
    const bool claimed = !declared.named_targets().empty() && declared.admits(target);
    findings.push_back({.exit = claimed ? Exit::refuted : Exit::unchecked,
                        .cause = Finding::Cause::crash,
                        .message = fmt::format("on {}, {}. A crash is no refusal, so the floor is not known", target,
                                               failed.begin()->second.message),
                        .probe = failed.begin()->first});
  }
}

void judge_untested(const Floor& declared, const Support& support, const Pins& pins, bool complete,
                    Findings& findings) {
  const auto untestable = std::views::keys(support.untestable);
  for (const Target target : complete ? declared.named_targets() : std::vector(untestable.begin(), untestable.end())) {
    if (std::ranges::contains(support.tested, target)) continue;
    const auto reason = support.untestable.find(target);
    findings.push_back(
        {.exit = Exit::unchecked,
         .message = fmt::format(
             "cannot test {}: {}", target,
             reason == support.untestable.end() ? "no tool of " + pins.name + " knows it" : reason->second)});
  }
}

}  // namespace

FloorVerdict judge_floor(Toolbox& toolbox, const FamilyModule& module, const Support& support, bool complete) {
  const Floor& declared = module.floor();
  const std::vector<Target> targets = support.targets_of();
  FloorVerdict result;
  if (!targets.empty()) result.held_up_by = holding_up(module, support, targets.front());
  const bool claims_targets =
      !declared.named_targets().empty() || (targets.empty() && complete) || support.tested.empty();
  if (claims_targets) judge_targets(declared, support, result);
  if (complete && declared != Floor()) judge_version(toolbox, module, support, result);
  if (!result.findings.empty()) {
    result.status = Status::too_low;
    return result;
  }
  judge_crashes(declared, support, result.findings);
  if (claims_targets) judge_untested(declared, support, toolbox.pins(), complete, result.findings);
  if (!result.findings.empty()) {
    result.status = failure_status(result.findings);
  } else if (!result.notes.empty()) {
    result.status = Status::too_high;
  } else {
    result.status = claims_targets ? Status::right : Status::not_declared;
  }
  return result;
}

}  // namespace evidence
