#include "hunt/triage.hpp"

#include "hunt/company.hpp"
#include "hunt/confirm.hpp"
#include "hunt/lift.hpp"
#include "hunt/reduce.hpp"

namespace evidence {
namespace {

// What the simplest failures teach absorbs most of the others unseen.
constexpr std::size_t wave_size = 512;
constexpr std::size_t most_variants = 12;

void keep_simplest(std::map<std::string, const Failure*>& leaders, const std::string& cause, const Failure& failure) {
  const Failure*& best = leaders.try_emplace(cause, &failure).first->second;
  if (cost_of(failure.sketch) < cost_of(best->sketch)) best = &failure;
}

std::vector<Failure> failures_of(const std::map<std::string, const Failure*>& leaders) {
  std::vector<Failure> failures;
  for (const Failure* failure : leaders | std::views::values) failures.push_back(*failure);
  return failures;
}

Strings causes_of_failures(std::span<const Failure* const> failures) {
  Strings causes;
  for (const Failure* failure : failures) causes.push_back(cause_of_failure(*failure));
  return causes;
}

}  // namespace

void Triage::take(Ground& ground, std::vector<Failure> failures) {
  std::ranges::stable_sort(failures, {}, [](const Failure& failure) { return failure.sketch.steps.size(); });
  const auto is_absorbed = [&](const Failure& failure) {
    const std::optional<std::size_t> group =
        failure.route == ground.bench.route ? ground.shapes.explain(failure) : std::nullopt;
    if (group) ++groups[*group].failures;
    return group.has_value();
  };
  while (true) {
    std::erase_if(unconfirmed, is_absorbed);
    std::erase_if(failures, is_absorbed);
    if (failures.empty()) return;
    const auto end = failures.begin() + std::min<std::ptrdiff_t>(std::ssize(failures), wave_size);
    const std::vector<Failure> wave(std::make_move_iterator(failures.begin()), std::make_move_iterator(end));
    failures.erase(failures.begin(), end);
    take_wave(ground, wave);
    observer_.on_shapes(ground);
  }
}

void Triage::take_wave(Ground& ground, const std::vector<Failure>& wave) {
  std::vector<Failure> contained;
  std::vector<const Failure*> origins;
  std::vector<std::optional<Failure>> again = self_contained(ground.bench, ground.repertoire, wave);
  for (const auto& [origin, failure] : std::views::zip(wave, again)) {
    if (failure) {
      contained.push_back(std::move(*failure));
      origins.push_back(&origin);
    } else {
      unconfirmed.push_back(origin);
    }
  }
  const Verdicts verdicts = settle(ground, contained);
  for (const auto& [origin, group] : std::views::zip(origins, verdicts)) {
    if (group) {
      ++groups[*group].failures;
      // Reduction may have changed its verbs, so that it does not contain what it was reduced to.
      if (!origin->sketch.steps.empty() && origin->sketch.steps.size() <= 2) ground.shapes.add(*origin, *group);
    } else {
      unconfirmed.push_back(*origin);
    }
  }
}

// NOLINTBEGIN(misc-no-recursion): failures of IR go on to PTX, and no further
Triage::Verdicts Triage::settle(Ground& ground, const std::vector<Failure>& failures) {
  const std::vector<Failure> stripped =
      reduce_failures(ground.bench, ground.repertoire, failures, EditKind::strip, ground.shapes);
  Verdicts verdicts = ground.bench.route == Route::ptx ? Verdicts(stripped.size()) : settle_in_ptx(stripped);
  std::vector<const Failure*> open;
  for (const auto& [failure, group] : std::views::zip(stripped, verdicts)) {
    if (!group) group = ground.shapes.explain(failure);
    if (!group) open.push_back(&failure);
  }

  // Swapping tries a hundred programs for each step, so it is done once for each cause.
  const Strings causes = ground.bench.carried == nullptr ? causes_of_failures(open) : causes_of_unreduced(open);
  Leaders leaders;
  for (const auto& [failure, cause] : std::views::zip(open, causes)) {
    if (!by_cause_.contains(cause)) keep_simplest(leaders, cause, *failure);
  }
  place_causes(ground, leaders);
  for (const auto& [failure, cause] : std::views::zip(open, causes)) {
    if (by_cause_.contains(cause)) verdicts[failure - stripped.data()] = by_cause_.at(cause);
  }

  for (const auto& [failure, group] : std::views::zip(stripped, verdicts)) {
    if (!group || ground.shapes.explain(failure)) continue;
    ground.shapes.add(failure, *group);
    if (groups[*group].variants.size() < most_variants)
      groups[*group].variants.push_back(text_of(failure.sketch, failure.route));
  }
  return verdicts;
}

Triage::Verdicts Triage::settle_in_ptx(const std::vector<Failure>& failures) {
  Verdicts verdicts(failures.size());
  if (ptx_ == nullptr) return verdicts;
  std::vector<std::vector<Sketch>> lifted(failures.size());
  ptx_->bench.toolbox.workers().for_each("", failures.size(), [&](std::size_t i) {
    if (failures[i].symptom != Symptom::wrong || failures[i].tool != Tool::ptxas) return;
    if (std::optional<Sketch> sketch = lift_from_ptx(failures[i], ptx_->repertoire)) lifted[i] = {std::move(*sketch)};
  });
  auto in_ptx = failures_among(ptx_->bench, std::move(lifted), 0);
  std::erase_if(in_ptx, [](const auto& found) { return !found.second.on_witness; });
  const Verdicts settled = settle(*ptx_, in_ptx | std::views::values | std::ranges::to<std::vector>());
  for (const auto& [key, group] : std::views::zip(in_ptx | std::views::keys, settled)) verdicts[key.first] = group;
  return verdicts;
}
// NOLINTEND(misc-no-recursion)

// Each cause joins the group that its simplest program belongs to, or founds one.
void Triage::place_causes(Ground& ground, const Leaders& leaders) {
  const std::vector<Failure> simplest =
      reduce_failures(ground.bench, ground.repertoire, failures_of(leaders), EditKind::swap, ground.shapes);
  Leaders fresh;
  for (const Failure& failure : simplest) {
    const std::string cause = cause_of_failure(failure);
    if (!ground.shapes.explain(failure) && !by_cause_.contains(cause)) keep_simplest(fresh, cause, failure);
  }
  found_groups(ground, fresh);
  for (const auto& [cause, failure] : std::views::zip(leaders | std::views::keys, simplest)) {
    const auto found = by_cause_.find(cause_of_failure(failure));
    const std::optional<std::size_t> group = found == by_cause_.end() ? ground.shapes.explain(failure) : found->second;
    if (group) by_cause_.try_emplace(cause, *group);
  }
}

void Triage::found_groups(Ground& ground, const Leaders& fresh) {
  const std::vector<Failure> rough = failures_of(fresh);
  const std::vector<Failure> polished = reduce_failures(ground.bench, ground.repertoire, rough, EditKind::polish);
  std::vector<std::optional<Confirmed>> confirmed(rough.size());
  ground.bench.toolbox.workers().for_each("", rough.size(), [&](std::size_t i) {
    const Repertoire* const ptx = ptx_ == nullptr ? nullptr : &ptx_->repertoire;
    confirmed[i] = confirm_alone(ground.bench, polished[i], ptx).or_else([&] {
      return confirm_alone(ground.bench, rough[i], ptx);
    });
  });
  for (const auto& [rough_cause, alone] : std::views::zip(fresh | std::views::keys, confirmed)) {
    if (!alone) continue;
    const std::string cause = cause_of_failure(alone->failure);
    const auto [group, is_new] = by_cause_.try_emplace(cause, groups.size());
    by_cause_.try_emplace(rough_cause, group->second);
    ground.shapes.add(alone->failure, group->second);
    if (!is_new) continue;
    groups.push_back({.cause = cause,
                      .example = alone->failure,
                      .stage = alone->stage,
                      .is_reduced = ground.bench.carried == nullptr,
                      .pinned = probe_that_pins(alone->failure, pinned_)});
    observer_.on_group(groups.back(), ground.bench);
  }
}

}  // namespace evidence
