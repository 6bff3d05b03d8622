#include "hunt/reduce.hpp"

#include <set>

#include "hunt/values.hpp"

namespace evidence {

std::map<std::pair<std::size_t, std::size_t>, Failure> failures_among(const Bench& bench,
                                                                      std::vector<std::vector<Sketch>> candidates,
                                                                      std::size_t round) {
  std::vector<std::vector<Quiz>> each(candidates.size());
  bench.toolbox.workers().for_each("", candidates.size(), [&](std::size_t owner) {
    std::set<std::string> texts;
    for (const auto& [k, sketch] : std::views::enumerate(candidates[owner])) {
      if (!sketch.is_well_formed()) continue;
      std::optional<Quiz> quiz =
          make_quiz(std::move(sketch), bench.route, {.threads = 128, .simplify = true}, mixed_seed(round, k));
      if (!quiz || !texts.insert(quiz->text).second) continue;
      quiz->number = k;
      each[owner].push_back(std::move(*quiz));
    }
  });
  std::vector<Quiz> quizzes;
  std::vector<std::size_t> owners;
  for (std::size_t owner = 0; owner < each.size(); ++owner) {
    std::ranges::move(each[owner], std::back_inserter(quizzes));
    owners.resize(quizzes.size(), owner);
  }
  BenchResult result = bench.test_many(quizzes);
  std::map<std::pair<std::size_t, std::size_t>, Failure> failures;
  for (auto& [position, failure] : result.failures)
    failures.try_emplace({owners[position], quizzes[position].number}, std::move(failure));
  return failures;
}

std::vector<Failure> reduce_failures(const Bench& bench, const Repertoire& repertoire, std::vector<Failure> failures,
                                     EditKind kind, const Shapes& known) {
  // Where each failure costs a time-out, edits are only stripped, and tried one by one from the simplest on.
  std::vector<std::size_t> tried_alone(failures.size());
  std::vector<char> is_active(failures.size(), bench.carried == nullptr ? 1 : 0);
  for (std::size_t round = 0; std::ranges::contains(is_active, 1); ++round) {
    std::vector<Edits> edits(failures.size());
    std::vector<std::vector<Sketch>> candidates(failures.size());
    bench.toolbox.workers().for_each("", failures.size(), [&](std::size_t i) {
      const bool is_slow = is_slow_to_show(failures[i].symptom);
      if (std::exchange(is_active[i], 0) == 0 || known.explain(failures[i]) || (is_slow && kind != EditKind::strip))
        return;
      edits[i] = edits_of(failures[i].sketch, repertoire, kind);
      candidates[i] = std::move(edits[i].sketches);
      if (!is_slow) return;
      std::ranges::stable_sort(candidates[i], {}, cost_of);
      candidates[i] =
          candidates[i] | std::views::drop(tried_alone[i]++) | std::views::take(1) | std::ranges::to<std::vector>();
      is_active[i] = candidates[i].empty() ? 0 : 1;
    });
    for (auto& [key, found] : failures_among(bench, std::move(candidates), round)) {
      const auto [owner, position] = key;
      Failure& best = failures[owner];
      // Another operation may have a fault of its own, which a few of the new inputs then happen to show.
      const bool is_chance = position >= edits[owner].first_foreign && found.symptom == Symptom::wrong &&
                             !found.on_witness && !found.is_frequent;
      if (is_chance || found.symptom != best.symptom || found.tool != best.tool ||
          cost_of(found.sketch) >= cost_of(best.sketch))
        continue;
      best = std::move(found);
      is_active[owner] = 1;
      tried_alone[owner] = 0;
    }
  }
  return failures;
}

}  // namespace evidence
