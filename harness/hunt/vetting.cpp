#include "hunt/vetting.hpp"

#include "code/ptx.hpp"

#include "hunt/compose.hpp"
#include "pipeline/culprits.hpp"

namespace evidence {
namespace {

// ptxas names every line that it refuses, but stops at the first that it cannot parse.
void vet_ptx(const Bench& bench, std::vector<Sketch> sketches, Strings& refused) {
  const std::string head = ptx_header(bench.target, bench.version) + ".func unused() {\n";
  const auto first_line = static_cast<std::size_t>(std::ranges::count(head, '\n') + 1);
  while (!sketches.empty()) {
    std::string text = head;
    for (const Sketch& sketch : sketches) text += ptx_unused_line(sketch);
    const Stage stage = run_step(bench.toolbox, bench.steps_for(Blob(text + "ret; }\n"), Route::ptx, {}).front(), {});
    const std::map<int, std::string> errors = errors_by_line(stage.result.log);
    const std::size_t before = sketches.size();
    for (const int line : errors | std::views::keys | std::views::reverse) {
      const std::size_t position = static_cast<std::size_t>(line) - first_line;
      if (position >= sketches.size()) continue;
      refused.push_back(sketches[position].steps.back().verb->name);
      sketches.erase(sketches.begin() + static_cast<std::ptrdiff_t>(position));
    }
    if (sketches.size() == before) return;
  }
}

void vet_ir(const Bench& bench, const std::vector<Sketch>& sketches, Strings& refused) {
  std::vector<Quiz> quizzes;
  for (const Sketch& sketch : sketches)
    quizzes.push_back({.sketch = sketch, .text = sketch_as_ir(sketch), .right = {Value()}});
  Bench compiling = bench;
  compiling.launch = {};
  const BenchResult result = compiling.test(quizzes, {.options = {.lto = false}});
  for (const Failure& failure : result.failures | std::views::values) {
    // libNVVM takes an intrinsic that it does not know for a function of another module.
    const bool is_left_as_call = !read_ptx(failure.ptx.bytes()).externals().empty();
    if (failure.symptom == Symptom::refusal && (failure.tool == Tool::libnvvm || is_left_as_call))
      refused.push_back(failure.sketch.steps.back().verb->name);
  }
}

}  // namespace

std::set<std::string> refused_verbs(const Bench& bench, const std::vector<Verb>& verbs) {
  if (bench.route == Route::llvm) return {};
  const auto parts = verbs | std::views::chunk(bench.route == Route::ptx ? 1024 : 32);
  std::vector<Strings> refused(parts.size());
  bench.toolbox.workers().for_each("trying each operation", parts.size(), [&](std::size_t i) {
    std::vector<Sketch> sketches;
    for (const Verb& verb : parts[static_cast<std::ptrdiff_t>(i)]) sketches.push_back(verb_alone(verb, verbs));
    if (bench.route == Route::ptx) {
      vet_ptx(bench, std::move(sketches), refused[i]);
    } else {
      vet_ir(bench, sketches, refused[i]);
    }
  });
  return refused | std::views::join | std::ranges::to<std::set>();
}

}  // namespace evidence
