#include "project/inquiry.hpp"

#include <algorithm>

namespace evidence {

bool is_intrinsic_name(std::string_view name) { return name.starts_with("llvm.") || name.starts_with("@llvm."); }

Inquiry::Inquiry(const Project& project, Pins pins, const Strings& names, std::optional<Target> target,
                 const Workers& workers)
    : project_(project),
      pins_(std::move(pins)),
      target_(target),
      families_(names.empty() ? std::vector<FamilyPtr>() : project.families_that_may_have(names, workers)),
      index_(families_) {
  std::set<std::string> needed;
  bool all_found = !names.empty();
  for (const std::string& name : names) {
    const std::vector<ProbeRef> found = index_.find(name);
    all_found = all_found && !found.empty();
    for (const ProbeRef& ref : found) needed.insert(ref.family->name);
  }
  if (!all_found) families_ = project.families({}, workers);
  const auto is_present = [&](const std::string& file) { return fs::exists(project.root() / "fixtures" / file); };
  const auto has_modules = [&](const FamilyPtr& family) {
    return !family->rendered() && std::ranges::all_of(family->fixtures, is_present);
  };
  for (const FamilyPtr& family : families_ | std::views::filter(has_modules)) needed.insert(family->name);
  ledger_.emplace(all_found ? Ledger::open_for(project.root(), needed) : Ledger::open(project.root()));

  // Only the evidence says which kernels a user's module has, and what they call.
  for (FamilyPtr& family : families_) {
    if (has_modules(family)) family = with_recorded_probes(family, current_captures(project, *ledger_, family, pins_));
  }
  if (!all_found || std::ranges::any_of(families_, has_modules)) index_ = ProbeIndex(families_);
}

std::vector<ProbeRef> Inquiry::resolve(const std::string& name) {
  std::vector<ProbeRef> found = index_.find(name);
  if (!found.empty() && std::erase_if(found, [&](const ProbeRef& ref) { return is_unmatched_side(ref); }) > 0 &&
      found.empty())
    throw Error(Exit::usage, "no probe's evidence holds '{}': it is only an unmatched side of a pattern", name);
  // Of the probes that have an instruction, the one that is named after it is its plain form.
  const auto plain =
      std::ranges::find(found, lower(probe_id(name)), [](const ProbeRef& ref) { return lower(ref.probe->id); });
  if (name.contains('.') && plain != found.end()) return {*plain};
  if (!found.empty() && !found.front().instruction.empty()) return found;
  // An upgrade to one of LLVM's own intrinsics may add what the name does not say, such as the flag `afn`.
  if (found.empty() && name.starts_with("llvm.nvvm.")) {
    if (std::vector<ProbeRef> renamed = renamed_to(name); !renamed.empty()) return renamed;
  }
  return index_.require(name);
}

// LLVM renames some intrinsics as it reads them, and the evidence has the name that it gave each.
std::vector<ProbeRef> Inquiry::renamed_to(const std::string& intrinsic) const {
  const Ledger& ledger = ledger_.value();
  std::vector<ProbeRef> found;
  for (const Key& key : ledger.keys()) {
    const auto family = std::ranges::find(families_, key.family, &Family::name);
    if (key.kind != Kind::capture || key.toolchain != pins_.name || family == families_.end() ||
        ledger.standing(key).state != Standing::State::sealed ||
        !ledger.evidence_text(key).contains('"' + intrinsic + '"')) {
      continue;
    }
    for (const auto& [id, facts] : ledger.facts<CaptureFacts>(key).probes) {
      if (facts.intrinsic && facts.intrinsic->name == intrinsic && (*family)->find(id) != nullptr)
        found.push_back({.family = *family, .probe = (*family)->find(id)});
    }
    if (!found.empty()) break;
  }
  return found;
}

// Whether the probe was found by an instruction that its evidence shows it not to have, on any target.
bool Inquiry::is_unmatched_side(const ProbeRef& ref) {
  if (ref.instruction.empty() || claims_instruction(*ref.probe, {}, ref.instruction) ||
      std::ranges::contains(instructions_held(*ref.probe, captures_of(ref.family)), ref.instruction))
    return false;
  const std::vector<CurrentCapture> all = current_captures(project_, ledger_.value(), ref.family, pins_);
  const bool known = std::ranges::any_of(all, [](const CurrentCapture& capture) { return !capture.stale; });
  return known && !std::ranges::contains(instructions_held(*ref.probe, all), ref.instruction);
}

const std::vector<CurrentCapture>& Inquiry::captures_of(const FamilyPtr& family) {
  return captures_.get(family->name,
                       [&] { return current_captures(project_, ledger_.value(), family, pins_, target_); });
}

const CurrentCapture* Inquiry::capture_of(const FamilyPtr& family, Route route, Target target) {
  const auto capture = std::ranges::find_if(
      captures_of(family), [&](const CurrentCapture& one) { return one.route == route && one.target == target; });
  return capture == captures_of(family).end() ? nullptr : &*capture;
}

std::optional<std::string> Inquiry::known_fault(const ProbeRef& ref, Route route, Target target) {
  const Site site{.route = route, .target = target, .releases = pins_.releases()};
  if (const Strings reasons = known_failures(*ref.probe, site); !reasons.empty())
    return fmt::format("a known failure on {}, {} route: {}", target, route, reasons.front());
  const CurrentCapture* const capture = capture_of(ref.family, route, target);
  const Strings failures = capture == nullptr ? Strings() : capture->failed_runs(ref.probe->id);
  if (failures.empty()) return std::nullopt;
  return fmt::format("not supported on {}, {} route: {}", target, route, failures.front());
}

bool Inquiry::is_inconclusive(std::string_view name, const ProbeRef& ref, Route route, Target target,
                              const Cell& cell) const {
  if (is_intrinsic_name(name)) return cell.support == Support::fails;
  const std::optional<Floor>& isa = ref.family->isa_of(*ref.probe);
  if (ref.instruction.empty() || cell.works() || cell.tool == name_of(Tool::ptxas) || (isa && !isa->admits(target)))
    return false;
  return spelling_of(ref.probe->operation, dialect_for(route, pins_)) != Spelling::assembly;
}

const CurrentTable& Inquiry::table_of(const FamilyPtr& family, Route route) {
  return tables_.get({family->name, route},
                     [&] { return current_table(project_, ledger_.value(), family, route, pins_); });
}

}  // namespace evidence
