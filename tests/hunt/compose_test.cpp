// The programs of a hunt, without running any.
#include "hunt/values.hpp"
#include "support/model_gpu.hpp"
#include "support/sandbox.hpp"
#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

std::unique_ptr<Ground> ground_on(ModelGpu& gpu, Route route, std::uint64_t seed) {
  const Target target = gpu.plan.target;
  return std::make_unique<Ground>(
      Bench{.toolbox = gpu.real(), .route = route, .target = target, .version = newest_ptx_version(gpu.real(), target)},
      seed);
}

}  // namespace

TEST_CASE("a seed gives the same programs, and they take in every pair of operations, every width and every control") {
  ModelGpu gpu;
  const Route route = GENERATE(Route::ptx, Route::llvm);
  const auto ground = ground_on(gpu, route, 5);
  const Composer& composer = ground->composer;
  const Composer again(ground->repertoire, 5);
  const Composer other(ground->repertoire, 6);
  std::set<std::string> features;
  std::size_t differing = 0;
  for (std::size_t number = composer.first_sample(); number < composer.first_sample() + 5000; ++number) {
    const Sketch sketch = composer.compose(number);
    if (!sketch.is_well_formed()) continue;
    REQUIRE(text_of(sketch, route) == text_of(again.compose(number), route));
    const Sketch elsewhere = other.compose(number);
    differing += !elsewhere.is_well_formed() || text_of(sketch, route) != text_of(elsewhere, route) ? 1 : 0;
    features.insert(fmt::format("{} steps", sketch.steps.size()));
    for (const SketchStep& step : sketch.steps) {
      features.insert(
          {fmt::format("control {}", std::to_underlying(step.control)), step.verb->form.type().name, step.verb->kin});
    }
  }
  CHECK(differing > 4900);
  for (const std::string feature :
       {"2 steps", "6 steps", "control 2", "control 3", "memory", "b16", "b64", "f16", "f64"})
    CHECK(features.contains(feature));
  CHECK(features.contains("control 1") == (route == Route::ptx));

  std::map<const Verb*, std::size_t> operation_of_verb;
  const std::vector<Verbs>& operations = ground->repertoire.operations();
  for (const auto& [i, verbs] : std::views::enumerate(operations)) {
    for (const Verb* verb : verbs) operation_of_verb[verb] = i;
  }
  std::vector<bool> met(operations.size() * operations.size());
  for (std::size_t number = composer.first_pair(); number < composer.first_sample(); ++number) {
    const Sketch sketch = composer.compose(number);
    for (const Term& term : sketch.steps.back().operands) {
      if (term.kind != Term::Kind::result) continue;
      met[(operation_of_verb.at(sketch.steps[term.index].verb) * operations.size()) +
          operation_of_verb.at(sketch.steps.back().verb)] = true;
    }
  }
  std::size_t missing = 0;
  for (std::size_t pair = 0; pair < met.size(); ++pair) {
    const Verb& first = *operations[pair / operations.size()].front();
    const auto takes_it = [&](const Slot& slot) { return !slot.is_immediate && slot.width == first.results[0].width; };
    if (!met[pair] && std::ranges::any_of(operations[pair % operations.size()].front()->operands, takes_it)) ++missing;
  }
  CHECK(missing == 0);
}

TEST_CASE("a hunt's programs get no input on which they are undefined") {
  ModelGpu gpu;
  const auto ground = ground_on(gpu, Route::llvm, 1);
  const auto& verbs = ground->repertoire.verbs();
  const Verb& divide = *std::ranges::find(verbs, "sdiv.b32.b32 0 0", &Verb::name);
  Sketch sketch = verb_alone(divide, verbs);
  const Quiz quiz = make_quiz(sketch, Route::llvm, {.threads = 1024}, 3).value();
  for (std::size_t thread = 0; thread < 1024; ++thread) {
    const auto a = static_cast<std::int32_t>(quiz.inputs[2 * thread]);
    const auto b = static_cast<std::int32_t>(quiz.inputs[(2 * thread) + 1]);
    REQUIRE((b != 0 && (b != -1 || a != INT32_MIN)));
    REQUIRE(quiz.right[thread].bits == static_cast<std::uint32_t>(a / b));
  }
  sketch.steps[0].operands[1] = Term::constant(32, 0);
  CHECK(!make_quiz(sketch.pruned(), Route::llvm, {}, 3));
}

TEST_CASE("the real compilers take a sample of a hunt's programs") {
  ModelGpu gpu;
  const Route route = GENERATE(Route::ptx, Route::llvm);
  const auto ground = ground_on(gpu, route, 2);
  std::vector<Quiz> quizzes;
  for (std::size_t number = 0; number < 2 * ground->composer.first_sample(); number += route == Route::ptx ? 40 : 200) {
    Sketch sketch = ground->composer.compose(number);
    std::optional<Quiz> quiz = sketch.is_well_formed() ? make_quiz(std::move(sketch), route, {}, number) : std::nullopt;
    if (quiz) quizzes.push_back(std::move(*quiz));
  }
  CHECK(quizzes.size() > 500);
  const BenchResult result = ground->bench.test_many(quizzes);
  for (const Failure& failure : result.failures | std::views::values)
    FAIL_CHECK(text_of(failure.sketch, route) << '\n' << failure.reason);
  CHECK(result.of_no_program.empty());
}

}  // namespace evidence
