#include "hunt/bench.hpp"
#include "code/ptx.hpp"

#include <cstring>

namespace evidence {
namespace {

// ptxas is quickest for each program at about this size.
constexpr std::size_t programs_per_kernel = 32;

struct Batch {
  Quizzes quizzes;
  std::size_t threads = 0;
  std::vector<Placed> programs;
  std::size_t rows = 0;

  Batch(Quizzes all, Apart apart) : quizzes(all), threads(all.front()->right.size()), rows(all.size()) {
    for (std::size_t kernel = 0, in_kernel = 0; const Quiz* quiz : quizzes) {
      const bool is_heavy = quiz->sketch.is_heavy();
      if (in_kernel > 0 && (in_kernel == programs_per_kernel || is_heavy != programs.back().sketch->is_heavy() ||
                            apart >= (is_heavy ? Apart::heavy : Apart::all))) {
        ++kernel;
        in_kernel = 0;
      }
      ++in_kernel;
      Placement at{.output = bytes_of_rows(programs.size())};
      for (std::size_t k = 0; k < quiz->sketch.inputs.size(); ++k) at.inputs.push_back(bytes_of_rows(rows++));
      programs.push_back({.sketch = &quiz->sketch, .text = quiz->text, .at = std::move(at), .kernel = kernel});
    }
  }

  [[nodiscard]] Quizzes quizzes_of(std::size_t kernel) const {
    const auto found = std::ranges::equal_range(programs, kernel, {}, &Placed::kernel);
    return quizzes.subspan(found.begin() - programs.begin(), found.size());
  }

  [[nodiscard]] std::size_t bytes_of_rows(std::size_t count) const { return count * threads * sizeof(Bits); }

  // An output starts as the opposite of what is right, so that a missing store shows.
  [[nodiscard]] std::vector<Bits> memory() const {
    std::vector<Bits> words;
    words.reserve(rows * threads);
    for (const Quiz* quiz : quizzes)
      std::ranges::transform(quiz->right, std::back_inserter(words), [](const Value& value) { return ~value.bits; });
    for (const Quiz* quiz : quizzes) {
      const std::size_t count = quiz->sketch.inputs.size();
      for (std::size_t k = 0; k < count; ++k) {
        for (std::size_t thread = 0; thread < threads; ++thread) words.push_back(quiz->inputs[(thread * count) + k]);
      }
    }
    return words;
  }
};

std::shared_ptr<const std::vector<Sketch>> company_of(Quizzes quizzes) {
  return std::make_shared<const std::vector<Sketch>>(quizzes | std::views::transform(&Quiz::sketch) |
                                                     std::ranges::to<std::vector>());
}

// The quiz's simplest wrong result among these outputs.
std::optional<Failure> wrong_result(const Quiz& quiz, std::string_view outputs) {
  const int width = quiz.sketch.output.width;
  std::optional<Failure> simplest;
  std::size_t least = 0;
  std::size_t wrong = 0;
  for (std::size_t thread = 0; thread < quiz.right.size(); ++thread) {
    Bits got = 0;
    std::memcpy(&got, &outputs[thread * sizeof(Bits)], sizeof got);
    got &= low_bits(width == 1 ? 32 : width);
    if (quiz.right[thread].disagreement(got) == 0) continue;
    const auto inputs = std::span(quiz.inputs).subspan(thread * quiz.sketch.inputs.size());
    std::size_t cost = 0;
    for (const auto& [input, value] : std::views::zip(quiz.sketch.inputs, inputs))
      cost += intricacy(value, input.width);
    if (!simplest) simplest = {.sketch = quiz.sketch, .on_witness = thread == 0};
    simplest->is_frequent = 4 * ++wrong >= quiz.right.size();
    if (wrong > 1 && cost >= least) continue;
    for (const auto& [input, value] : std::views::zip(simplest->sketch.inputs, inputs)) input.witness = value;
    simplest->right = quiz.right[thread];
    simplest->got = got;
    least = cost;
  }
  return simplest;
}

Failure tool_failure(const Stage& stage, const Blob& ptx) {
  const ToolResult& result = stage.result;
  if (result.outcome == Outcome::interrupted) throw Error(Exit::unchecked, "{}", stage.failure(result.reason));
  Symptom symptom = result.outcome == Outcome::crashed ? Symptom::crash : Symptom::refusal;
  if (result.outcome == Outcome::timed_out) symptom = Symptom::hang;
  return {.symptom = symptom, .tool = stage.rule->tool.value(), .reason = stage.failure(result.reason), .ptx = ptx};
}

// A tool failed on a module, or one of its kernels did.
struct Breakdown {
  Failure failure;
  Quizzes suspects;
};

class BenchRun {
 public:
  BenchRun(const Bench& bench, const BenchSettings& settings, const Quiz* first)
      : bench_(bench), settings_(settings), first_(first) {}

  // Whether the module as a whole failed.
  bool test(Quizzes quizzes, Apart apart) {  // NOLINT(misc-no-recursion): each call has fewer programs, or more kernels
    std::optional<Breakdown> broken = test_module(quizzes, apart);
    if (!broken) return false;
    auto& [failure, suspects] = *broken;
    if (bench_.carried != nullptr) {
      result.of_no_program.push_back(std::move(failure));
      return true;
    }
    if (suspects.size() == 1) {
      failure.sketch = suspects.front()->sketch;
      failure.right = suspects.front()->right.front();
      result.failures.insert_or_assign(suspects.front() - first_, std::move(failure));
    } else if (is_of_tool(failure.symptom)) {
      const std::size_t parts = is_slow_to_show(failure.symptom) ? programs_per_kernel : 2;
      bool is_explained = false;
      for (const auto part : quizzes | std::views::chunk((quizzes.size() + parts - 1) / parts))
        is_explained = test(part, apart) || is_explained;
      if (!is_explained) find_accomplices(quizzes, std::move(failure));
    } else if (!test(suspects, Apart::all)) {
      find_accomplices(suspects, std::move(failure));
    }
    std::vector<const Quiz*> others(quizzes.begin(), suspects.begin());
    others.insert(others.end(), suspects.end(), quizzes.end());
    if (!others.empty()) test(others, apart);
    return true;
  }

  BenchResult result;

 private:
  // Leaves out ever smaller runs of programs, as long as the rest still fails.
  void find_accomplices(Quizzes quizzes, Failure whole) {
    std::vector<const Quiz*> needed(quizzes.begin(), quizzes.end());
    const bool is_affordable =
        settings_.names_accomplices && needed.size() <= 2 * programs_per_kernel && !is_slow_to_show(whole.symptom);
    for (std::ptrdiff_t run = std::ssize(needed) / 4; run > 0 && is_affordable; run /= 2) {
      for (std::ptrdiff_t at = 0; at + run <= std::ssize(needed) && run < std::ssize(needed);) {
        std::vector<const Quiz*> rest = needed;
        rest.erase(rest.begin() + at, rest.begin() + at + run);
        if (std::optional<Breakdown> still = test_module(rest, settings_.apart)) {
          whole = std::move(still->failure);
          needed = std::move(rest);
        } else {
          at += run;
        }
      }
    }
    whole.company = company_of(needed);
    result.of_no_program.push_back(std::move(whole));
  }

  std::optional<Breakdown> test_module(Quizzes quizzes, Apart apart) {
    const Batch batch(quizzes, apart);
    const Blob module = bench_.module_of(batch.programs);
    std::optional<Breakdown> broken = compile_and_run(batch, module);
    if (broken) {
      broken->failure.route = bench_.route;
      broken->failure.module = module;
    }
    return broken;
  }

  std::optional<Breakdown> compile_and_run(const Batch& batch, const Blob& module) {
    FrontOutput front{.ptx = module};
    if (bench_.carried != nullptr && !bench_.carried->contains(module.digest()))
      throw Error(Exit::unchecked, "the bundle is of other programs than this release composes; export it again");
    if (bench_.carried != nullptr) front = bench_.carried->at(module.digest());
    Stages stages;
    std::vector<std::pair<Tool, Blob>> cubins;
    for (Step& step : bench_.carried == nullptr ? bench_.steps_for(module, bench_.route, settings_.options)
                                                : bench_.steps_for(front.ptx, Route::ptx, settings_.options)) {
      // A hang is waited for many times before its program is reduced, so a small module gets less time.
      step.time_share = std::clamp(
          static_cast<double>(batch.programs.size()) / static_cast<double>(module_size(bench_.route)), 0.1, 1.0);
      stages.push_back(run_step(bench_.toolbox, step, stages));
      const ToolResult& made = stages.back().result;
      if (!made.succeeded())
        return Breakdown{.failure = tool_failure(stages.back(), front.ptx), .suspects = batch.quizzes};
      if (step.rule->name == StageName::backend_codegen) front.ptx = made.output;
      if (step.rule->name == StageName::ptx_assembly) cubins.emplace_back(Tool::ptxas, made.output);
      if (step.rule->name == StageName::device_link) front.linked = made.output;
    }
    if (settings_.on_compiled) settings_.on_compiled(batch.quizzes, module, front);
    if (!bench_.launch) return std::nullopt;
    if (front.linked) cubins.emplace_back(Tool::libnvjitlink, *front.linked);

    const std::vector<Bits> memory = batch.memory();
    std::map<std::size_t, std::shared_ptr<const std::vector<Sketch>>> companies;
    for (const auto& [tool, cubin] : cubins) {
      const ShotResult shot =
          bench_.launch({.image = cubin,
                         .kernels = batch.programs.back().kernel + 1,
                         .threads = batch.threads,
                         .memory = {reinterpret_cast<const char*>(memory.data()), memory.size() * sizeof(Bits)},
                         .wanted = batch.bytes_of_rows(batch.programs.size())});
      if (!shot) {
        const auto& [row, kernel] = shot.error();
        const Symptom symptom = row.outcome == RunOutcome::faulted ? Symptom::faults : Symptom::never_ends;
        return Breakdown{.failure = {.symptom = symptom, .tool = tool, .reason = row.reason},
                         .suspects = batch.quizzes_of(kernel)};
      }
      for (const auto& [i, program] : std::views::enumerate(batch.programs)) {
        std::optional<Failure> wrong =
            wrong_result(*batch.quizzes[i], std::string_view(*shot).substr(program.at.output));
        if (!wrong) continue;
        wrong->route = bench_.route;
        wrong->tool = tool;
        wrong->module = module;
        wrong->ptx = front.ptx;
        wrong->placement = program.at;
        if (!companies.contains(program.kernel))
          companies[program.kernel] = company_of(batch.quizzes_of(program.kernel));
        wrong->company = companies[program.kernel];
        result.failures.try_emplace(batch.quizzes[i] - first_, std::move(*wrong));
      }
    }
    return std::nullopt;
  }

  const Bench& bench_;
  const BenchSettings& settings_;
  const Quiz* first_;
};

}  // namespace

Blob Bench::module_of(std::span<const Placed> programs) const {
  return Blob(route == Route::ptx ? ptx_header(target, version) + ptx_kernels(programs) : ir_module(programs));
}

Steps Bench::steps_for(const Blob& module, Route from, const Options& options) const {
  const Compilation compilation{
      .fixture = {.type = from == Route::ptx ? FileType::ptx : FileType::ll, .module = module},
      .route = from,
      .target = target,
      .options = options};
  Steps steps = plan_steps(compilation, {.modules = {ModuleTraits()}}, toolbox.pins());
  std::erase_if(steps, [](const Step& step) { return step.rule->branch == Branch::declarations; });
  return steps;
}

BenchResult Bench::test(std::span<const Quiz> quizzes, const BenchSettings& settings) const {
  std::vector<const Quiz*> sorted;
  for (const Quiz& quiz : quizzes) sorted.push_back(&quiz);
  std::ranges::stable_partition(sorted, [](const Quiz* quiz) { return !quiz->sketch.is_heavy(); });
  BenchRun run(*this, settings, quizzes.data());
  if (!sorted.empty()) run.test(sorted, settings.apart);
  return std::move(run.result);
}

BenchResult Bench::test_many(std::span<const Quiz> quizzes) const {
  // Enough modules for all cores, and none so small that starting the tools is most of its time.
  const std::size_t size =
      std::clamp<std::size_t>(quizzes.size() / 32, 2 * programs_per_kernel, 16 * programs_per_kernel);
  const auto parts = quizzes | std::views::chunk(size);
  std::vector<BenchResult> results(parts.size());
  toolbox.workers().for_each("", parts.size(), [&](std::size_t i) {
    results[i] = test(parts[static_cast<std::ptrdiff_t>(i)], {.apart = Apart::heavy});
  });
  BenchResult all;
  for (std::size_t i = 0; i < results.size(); ++i) {
    for (auto& [position, failure] : results[i].failures)
      all.failures.emplace((i * size) + position, std::move(failure));
    std::ranges::move(results[i].of_no_program, std::back_inserter(all.of_no_program));
  }
  return all;
}

// Without llc, the pins list no versions. Those of CUDA 11 are 7.x, and each later release has counted on.
}  // namespace evidence
