#include "floor/verdict.hpp"

#include <algorithm>

#include "floor/record.hpp"

namespace evidence {
namespace {

// The probes that have the family's floor, or some that have the same of their own and were measured alike.
class FloorClaim {
 public:
  FloorClaim(const MeasuredTable& measured, const Pins& pins, Floor declared, Probes probes, bool own)
      : table_(measured.table),
        pins_(pins),
        lowest_(lowest_versions(measured.module.route, pins)),
        declared_(std::move(declared)),
        probes_(std::move(probes)),
        own_(own),
        works_(common_targets(table_, rows_of(table_, probes_))) {}

  [[nodiscard]] bool claims_targets(bool complete) const {
    return !declared_.named_targets().empty() || declared_.below || declared_.nowhere || (works_.empty() && complete) ||
           table_.tested.empty();
  }

  [[nodiscard]] Strings held_up_by() const {
    if (works_.empty() || works_.front() == table_.tested.front()) return {};
    const Strings ids = failing_on(*(std::ranges::find(table_.tested, works_.front()) - 1), true);
    return ids.size() == probes_.size() ? Strings() : ids;
  }

  void judge_targets(FloorVerdict& verdict) const {
    std::vector<Target> refused;
    std::vector<Target> locked_out;
    for (const Target target : table_.tested) {
      if (declared_.admits(target) && !failing_on(target, false).empty()) refused.push_back(target);
      if (!declared_.admits(target) && std::ranges::contains(works_, target)) locked_out.push_back(target);
    }
    if (!refused.empty()) {
      const Strings ids = failing_on(refused.front(), false);
      const Cell& cell = *table_.probes.at(ids.front()).on(refused.front());
      verdict.findings.push_back(
          {.message = fmt::format("too low: {} {} on {}. On {}, by {}: {}", subject(),
                                  cell.support == Support::fails ? "fails a check" : "is refused",
                                  some_of(names_of(refused), 12), refused.front(), some_of(ids),
                                  cell.reason_on(refused.front()))});
    }
    if (!locked_out.empty())
      verdict.notes.push_back(
          fmt::format("too high: {} also works on {}", own_ ? subject() : "it", some_of(names_of(locked_out), 12)));
  }

  void judge_version(FloorVerdict& verdict) const {
    std::vector<Target> admitted = works_;
    std::erase_if(admitted, [&](Target target) { return !declared_.admits(target); });
    const auto needed = version_for(rows_of(table_, probes_), admitted, lowest_);
    if (!needed || declared_ == Floor()) return;
    const Target earliest = std::ranges::min(admitted, {}, [&](Target target) { return lowest_.at(target); });
    const PtxVersion claimed = declared_.ptx.value_or(lowest_.at(earliest));
    if (claimed > *needed)
      verdict.notes.push_back(fmt::format("too high: PTX {} is enough{}", *needed, own_ ? " for " + subject() : ""));
    for (const Target target : admitted) {
      if (const auto lack = lack_with(std::max(claimed, lowest_.at(target)), target)) {
        verdict.findings.push_back({.message = *lack});
        return;
      }
    }
    if (claimed < *needed) {
      verdict.findings.push_back(
          {.message = fmt::format("too low: on {}, PTX {} is not enough{}: that target needs PTX {}", earliest, claimed,
                                  own_ ? " for " + subject() : "", *needed)});
    }
  }

  // Where a tool crashed and none refused, the probes do not work, and are not known to lack anything either. A
  // probe's own floor may leave such a target out.
  void judge_crashes(Findings& findings) const {
    for (const Target target : table_.tested) {
      const Strings crashed = failing_on(target, true);
      if (crashed.empty() || !failing_on(target, false).empty() || (own_ && !declared_.admits(target))) continue;
      const bool claimed = !declared_.named_targets().empty() && declared_.admits(target);
      findings.push_back({.exit = claimed ? Exit::refuted : Exit::unchecked,
                          .cause = Finding::Cause::crash,
                          .message = fmt::format("on {}, {}. A crash is no refusal, so the floor is not known", target,
                                                 table_.probes.at(crashed.front()).on(target)->reason_on(target)),
                          .probe = crashed.front(),
                          .next = "evidence floor --write    # gives the probe a floor without that target"});
    }
  }

  void judge_untested(bool complete, Findings& findings) const {
    const auto untestable = std::views::keys(table_.untestable);
    for (const Target target :
         complete ? declared_.named_targets() : std::vector(untestable.begin(), untestable.end())) {
      if (std::ranges::contains(table_.tested, target)) continue;
      const auto reason = table_.untestable.find(target);
      const Finding finding{
          .exit = Exit::unchecked,
          .message = fmt::format(
              "cannot test {}: {}", target,
              reason == table_.untestable.end() ? "no tool of " + pins_.name + " knows it" : reason->second)};
      if (!std::ranges::contains(findings, finding)) findings.push_back(finding);
    }
  }

 private:
  [[nodiscard]] std::string subject() const {
    Strings ids;
    for (const Probe* probe : probes_) ids.push_back(probe->id);
    return own_ ? some_of(ids, 3) : "the family";
  }

  [[nodiscard]] Strings failing_on(Target target, bool with_crashes) const {
    Strings ids;
    for (const Probe* probe : probes_) {
      const Cell& cell = *table_.probes.at(probe->id).on(target);
      if (!cell.works() && (with_crashes || cell.support != Support::crashed)) ids.push_back(probe->id);
    }
    return ids;
  }

  [[nodiscard]] std::optional<std::string> lack_with(PtxVersion version, Target target) const {
    Strings ids;
    PtxVersion needed;
    for (const Probe* probe : probes_) {
      const Cell& cell = *table_.probes.at(probe->id).on(target);
      if (cell.last_ptx && version > *cell.last_ptx)
        return fmt::format("on {}, {} works only up to PTX {}, and not with {}", target, probe->id, *cell.last_ptx,
                           version);
      if (!cell.first_ptx || *cell.first_ptx <= version) continue;
      ids.push_back(probe->id);
      needed = std::max(needed, *cell.first_ptx);
    }
    if (ids.empty()) return std::nullopt;
    return fmt::format("too low: on {}, PTX {} is not enough: PTX {} is needed, for {}", target, version, needed,
                       some_of(ids));
  }

  const Table& table_;
  const Pins& pins_;
  LowestVersions lowest_;
  Floor declared_;
  Probes probes_;
  bool own_;
  std::vector<Target> works_;
};

// A capture has one PTX version for all its probes.
void judge_shared_version(const MeasuredTable& measured, const Pins& pins, Findings& findings) {
  for (const Target target : measured.table.tested) {
    for (const Probe* probe : measured.module.admitted_on(target)) {
      const std::optional<PtxVersion>& last = measured.table.probes.at(probe->id).on(target)->last_ptx;
      if (!last) continue;
      const PtxVersion asked = ptx_version_for(compilation_of(job_on(measured.module, target), pins), pins);
      if (asked <= *last) continue;
      findings.push_back(
          {.message = fmt::format("on {}, it works only up to PTX {}, and the family's capture there asks for {}; "
                                  "move it to a family of its own",
                                  target, *last, asked),
           .probe = probe->id});
      return;
    }
  }
}

}  // namespace

FloorVerdict judge_floors(const MeasuredTable& measured, const Pins& pins, bool complete) {
  const FamilyModule& module = measured.module;
  Probes with_family_floor;
  std::map<std::pair<Floor, Floor>, Probes> with_own;
  for (const Probe* probe : module.probes) {
    if (probe->floors.contains(module.route)) {
      const Floor found =
          true_floor(measured.table, rows_of(measured.table, {probe}), lowest_versions(module.route, pins));
      with_own[{module.floor_of(*probe), found}].push_back(probe);
    } else {
      with_family_floor.push_back(probe);
    }
  }
  FloorVerdict verdict;
  std::vector<FloorClaim> claims;
  if (!with_family_floor.empty())
    verdict.held_up_by = claims.emplace_back(measured, pins, module.floor(), with_family_floor, false).held_up_by();
  for (const auto& [floors, probes] : with_own) claims.emplace_back(measured, pins, floors.first, probes, true);

  for (const FloorClaim& claim : claims) {
    if (claim.claims_targets(complete)) claim.judge_targets(verdict);
    if (complete) claim.judge_version(verdict);
  }
  if (!verdict.findings.empty()) {
    verdict.status = Status::too_low;
    return verdict;
  }
  judge_shared_version(measured, pins, verdict.findings);
  verdict.status = Status::not_declared;
  for (const FloorClaim& claim : claims) {
    claim.judge_crashes(verdict.findings);
    if (!claim.claims_targets(complete)) continue;
    claim.judge_untested(complete, verdict.findings);
    verdict.status = Status::right;
  }
  if (!verdict.notes.empty()) verdict.status = Status::too_high;
  if (!verdict.findings.empty()) verdict.status = failure_status(verdict.findings);
  return verdict;
}

}  // namespace evidence
