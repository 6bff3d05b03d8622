#include "gate/standing.hpp"

#include <algorithm>

#include "project/applicability.hpp"
#include "project/entry.hpp"

namespace evidence {
namespace {

using Answer = RouteStanding::Answer;

class RouteJudge {
 public:
  RouteJudge(const Project& project, Inquiry& inquiry, const GateRequest& request, const ProbeRef& ref, Route route,
             std::string_view name)
      : project_(project),
        inquiry_(inquiry),
        request_(request),
        ref_(ref),
        name_(name),
        site_{.route = route, .target = request.target, .releases = inquiry.pins().releases()},
        floor_(ref.family->floor_of(*ref.probe, route)),
        capture_(inquiry.capture_of(ref.family, route, request.target)),
        facts_(capture_ == nullptr ? nullptr : capture_->row(ref.probe->id)),
        table_(inquiry.table_of(ref.family, route)),
        row_(table_.row(ref.probe->id)),
        cell_(row_ == nullptr ? nullptr : row_->on(request.target)) {}

  RouteStanding judge(Spelling spelling) {
    if (auto lacking = lack_of_target()) return *lacking;
    if (auto lacking = lack_of_version(spelling)) return *lacking;
    if (auto other = other_operation()) return *other;
    if (const auto fault = inquiry_.known_fault(ref_, site_.route, site_.target))
      return {.answer = Answer::faulty, .reason = *fault};
    if (facts_ == nullptr && (cell_ == nullptr || cell_->support != Support::holds)) return without_evidence();
    return {.asm_only = spelling == Spelling::assembly && !ref_.probe->operation.intrinsic.empty(),
            .runtime = facts_ == nullptr ? RuntimeStatus::unexecuted : capture_->runtime_status(ref_.probe->id),
            .last_ptx = cell_ == nullptr ? std::nullopt : cell_->last_ptx};
  }

 private:
  [[nodiscard]] RouteStanding says(Answer answer, const std::string& reason) const {
    return {.answer = answer, .reason = fmt::format("on the {} route, {}", site_.route, reason)};
  }

  [[nodiscard]] std::string measured() const {
    if (cell_->support == Support::holds)
      return fmt::format("its claims about code were measured to hold on {}", site_.target);
    if (cell_->support == Support::known_failure) return "it was measured to be a known failure there";
    return (cell_->support == Support::fails ? "it compiles there, and fails a check: " : "") +
           cell_->reason_on(site_.target);
  }

  [[nodiscard]] std::optional<RouteStanding> lack_of_target() const {
    const Pins& pins = inquiry_.pins();
    if (cell_ != nullptr && inquiry_.is_inconclusive(name_, ref_, site_.route, site_.target, *cell_))
      return says(ref_.instruction.empty() ? Answer::unknown : Answer::unshown, measured());
    if (!floor_.admits(site_.target)) {
      // A measured floor leaves out what could not be measured.
      if (row_ != nullptr && !pins.abilities.assembly_target(site_.target)) return without_evidence();
      if (row_ != nullptr && cell_ == nullptr && !ref_.instruction.empty())
        return says(Answer::unshown, "it cannot be tested there");
      return says(Answer::outside,
                  fmt::format("the project admits {}{}", floor_.describe(), cell_ == nullptr ? "" : "; " + measured()));
    }
    if (cell_ != nullptr && !cell_->works()) return says(Answer::outside, measured());
    if (!ref_.family->rendered() &&
        Applicability(project_.module(ref_.family, site_.route, pins)).obstacle(site_.target))
      return says(Answer::outside, "it has a module that this target cannot take");
    return std::nullopt;
  }

  [[nodiscard]] std::optional<RouteStanding> lack_of_version(Spelling spelling) const {
    if (!request_.ptx) return std::nullopt;
    const PtxVersion asked = *request_.ptx;
    const LowestVersions& lowest = inquiry_.pins().abilities.llc;
    std::optional<PtxVersion> needed =
        lowest.contains(site_.target) ? std::optional(lowest.at(site_.target)) : std::nullopt;
    const auto captured = facts_ == nullptr ? std::nullopt : capture_->facts.ptx_version;
    if (cell_ != nullptr) needed = std::max({needed, cell_->first_ptx, table_.table.value().emitted_ptx});
    if (site_.route != Route::llvm) needed = std::max(needed, captured);
    if (cell_ != nullptr && cell_->compiles_earlier && cell_->first_ptx > asked && lowest.at(site_.target) <= asked) {
      return says(is_intrinsic_name(name_) ? Answer::unknown : Answer::outside,
                  fmt::format("its claims hold only from PTX {}, though it compiles with the version before",
                              cell_->first_ptx.value()));
    }
    if (needed > asked) {
      // What llc asks for an intrinsic, or libNVVM for all it emits, may be more than the instruction needs.
      const std::optional<Floor>& isa = ref_.family->isa_of(*ref_.probe);
      const bool shown = ref_.instruction.empty() || (isa && isa->ptx > asked) || site_.route == Route::ptx ||
                         (site_.route == Route::llvm ? spelling == Spelling::assembly : !request_.routes.empty()) ||
                         (lowest.contains(site_.target) && lowest.at(site_.target) > asked);
      return says(shown ? Answer::outside : Answer::unshown,
                  fmt::format("it requires PTX {}, not {}", needed.value(), asked));
    }

    // A true floor has one version for all its targets, so only a higher one admits less than works.
    const bool admits_less = cell_ == nullptr || floor_.ptx > version_for({row_}, admitted_that_work(), lowest);
    if (admits_less && floor_.ptx > asked) {
      return says(Answer::outside,
                  fmt::format("the project admits {}{}", floor_.describe(),
                              cell_ == nullptr ? "" : fmt::format("; it was measured to hold with PTX {}", asked)));
    }
    if (cell_ == nullptr && captured > asked) {
      RouteStanding standing = says(Answer::unknown, fmt::format("it was only tried with PTX {}", captured.value()));
      standing.next = command_for(table_.key);
      return standing;
    }
    if (cell_ == nullptr || !cell_->last_ptx || asked <= *cell_->last_ptx) return std::nullopt;
    return says(cell_->tool.empty() ? Answer::unknown : Answer::outside,
                fmt::format("it holds only up to PTX {}; with the newest, {}", *cell_->last_ptx,
                            cell_->reason_on(site_.target)));
  }

  [[nodiscard]] std::vector<Target> admitted_that_work() const {
    std::vector<Target> targets = row_->targets_that_work();
    std::erase_if(targets, [&](Target target) { return !floor_.admits(target); });
    return targets;
  }

  // A probe can hold without the instruction or the call that it was found by.
  [[nodiscard]] std::optional<RouteStanding> other_operation() const {
    const std::string& instruction = ref_.instruction;
    if (!instruction.empty() && facts_ != nullptr && count_matching(facts_->ptx, instruction) == 0)
      return says(Answer::untried, "the probe's pattern was met with another instruction than " + instruction);
    if (!ref_.call.empty() && facts_ != nullptr && !std::ranges::contains(facts_->calls, ref_.call))
      return says(Answer::untried, "the intrinsic does not compile outside the kernel");
    const bool only_captures_tell =
        !ref_.call.empty() || (!instruction.empty() && !claims_instruction(*ref_.probe, site_, instruction));
    return only_captures_tell && facts_ == nullptr ? std::optional(without_evidence()) : std::nullopt;
  }

  [[nodiscard]] RouteStanding without_evidence() const {
    if (table_.table && table_.table->untestable.contains(site_.target))
      return says(Answer::unknown, "it cannot be tested: " + table_.table->untestable.at(site_.target));
    const bool for_table = capture_ == nullptr && table_.stale;
    const auto& stale = capture_ == nullptr ? table_.stale : capture_->stale;
    RouteStanding standing =
        says(Answer::unknown, "there is no current evidence" + (stale ? " (" + stale->reason + ')' : ""));
    standing.next = command_for(for_table ? table_.key
                                          : Key{.toolchain = inquiry_.pins().name,
                                                .family = ref_.family->name,
                                                .target = site_.target,
                                                .route = site_.route});
    return standing;
  }

  const Project& project_;
  Inquiry& inquiry_;
  const GateRequest& request_;
  const ProbeRef& ref_;
  std::string_view name_;
  Site site_;
  const Floor& floor_;
  const CurrentCapture* capture_;
  const ProbeFacts* facts_;
  const CurrentTable& table_;
  const TableRow* row_;
  const Cell* cell_;
};

}  // namespace

RouteStanding standing_on(const Project& project, Inquiry& inquiry, const GateRequest& request, const std::string& name,
                          const ProbeRef& ref, Route route) {
  const Pins& pins = inquiry.pins();
  if (!ref.family->routes.contains(route))
    return {.answer = Answer::untried, .reason = fmt::format("it was not probed on the {} route", route)};
  if (const auto obstacle = release_obstacle(*ref.family, pins))
    return {.answer = Answer::untried, .reason = *obstacle};
  const Spelling spelling = spelling_of(ref.probe->operation, dialect_for(route, pins));
  if (is_intrinsic_name(name) && ref.call.empty() && !spells_intrinsic(spelling, route)) {
    return {.answer = Answer::untried,
            .reason = fmt::format("the {} route tried only the probe's {}, and not the intrinsic", route, spelling)};
  }
  return RouteJudge(project, inquiry, request, ref, route, name).judge(spelling);
}

}  // namespace evidence
