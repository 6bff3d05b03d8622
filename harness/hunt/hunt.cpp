#include "hunt/hunt.hpp"

#include <atomic>
#include <boost/scope/scope_exit.hpp>
#include <boost/scope/scope_fail.hpp>
#include <condition_variable>
#include <future>

#include "base/process.hpp"
#include "hunt/values.hpp"
#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

using HuntClock = std::chrono::steady_clock;

// A program that is undefined on every input is drawn again, so many times in all.
constexpr std::size_t attempts = 4;

// Its threads take one module after another, on each route in turn, and never wait for the triage.
class Search {
 public:
  Search(const HuntPlan& plan, const HuntObserver& observer, std::vector<Ground*> grounds, Hunted& hunted)
      : plan_(plan), observer_(observer), grounds_(std::move(grounds)), hunted_(hunted) {
    for (const Ground* ground : grounds_) steer(*ground);
  }

  void run(const Workers& workers) {
    const boost::scope::scope_exit wake([this] { stop(); });
    workers.for_each("", workers.threads, [this](std::size_t /*thread*/) {
      const boost::scope::scope_fail stop_others([this] { stop(); });
      while (search_next_module()) {
      }
    });
    hunted_.searching = elapsed();
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    has_news_.notify_all();
  }

  // All failures since the last call. It waits for some, and has none only when the search is over.
  std::map<Ground*, std::vector<Failure>> take_failures() {
    std::unique_lock lock(mutex_);
    has_news_.wait(lock, [this] { return is_stopped_ || !failures_.empty(); });
    return std::exchange(failures_, {});
  }

  // From now on, it avoids the shapes that the ground now knows.
  void steer(const Ground& ground) {
    auto shapes = std::make_shared<const Shapes>(ground.shapes);
    const std::scoped_lock lock(mutex_);
    shapes_[&ground] = std::move(shapes);
  }

  [[nodiscard]] std::chrono::duration<double> elapsed() const { return HuntClock::now() - start_; }
  std::atomic<std::size_t> groups = 0;

 private:
  // Those of this shard's next module but so many. A shard has the same modules wherever its hunt starts.
  [[nodiscard]] std::vector<std::size_t> numbers_in(Route route, std::size_t turn) const {
    const std::size_t size = module_size(route);
    const auto [shard, shards] = plan_.shard;
    const std::size_t start = plan_.first / size;
    const std::size_t module = start + ((shard - 1 + shards - (start % shards)) % shards) + (turn * shards);
    if (plan_.carried != nullptr) {
      const auto& modules = plan_.carried->routes.at(route).modules;
      if (module >= modules.size()) return {};
      return std::next(modules.begin(), static_cast<std::ptrdiff_t>(module))->second.second;
    }
    const std::size_t first = std::max(module * size, plan_.first);
    std::size_t end = (module + 1) * size;
    if (plan_.programs) end = std::max(first, std::min(end, plan_.first + *plan_.programs));
    return std::views::iota(first, end) | std::ranges::to<std::vector>();
  }

  bool search_next_module() {
    const std::size_t ticket = next_ticket_++;
    const std::size_t turn = ticket / grounds_.size();
    if (is_stopped_ || was_interrupted() || (plan_.seconds && elapsed() >= *plan_.seconds)) return false;
    Ground& ground = *grounds_[ticket % grounds_.size()];
    const std::vector<std::size_t> numbers = numbers_in(ground.bench.route, turn);
    if (numbers.empty())
      return std::ranges::any_of(plan_.routes, [&](Route route) { return !numbers_in(route, turn).empty(); });
    search_module(ground, numbers);
    return true;
  }

  [[nodiscard]] std::optional<Quiz> quiz_of(const Ground& ground, std::size_t number) const {
    for (std::size_t attempt = 0; attempt < attempts; ++attempt) {
      Sketch sketch = ground.composer.compose(number, attempt);
      if (!sketch.is_well_formed()) continue;
      std::optional<Quiz> quiz = make_quiz(std::move(sketch), ground.bench.route, {}, ~mixed_seed(plan_.seed, number));
      if (!quiz) continue;
      quiz->number = number;
      return quiz;
    }
    return std::nullopt;
  }

  void search_module(Ground& ground, const std::vector<std::size_t>& numbers) {
    const Route route = ground.bench.route;
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const Shapes> shapes = shapes_.at(&ground);
    lock.unlock();
    std::vector<Quiz> quizzes;
    for (const std::size_t number : numbers) {
      std::optional<Quiz> quiz = quiz_of(ground, number);
      if (quiz && (plan_.carried != nullptr || !shapes->are_in(quiz->sketch))) quizzes.push_back(std::move(*quiz));
    }
    BenchResult result = ground.bench.test(
        quizzes,
        {.names_accomplices = true, .on_compiled = [&](const auto&... compiled) { keep(route, compiled...); }});

    lock.lock();
    RouteTally& tally = hunted_.tallies.at(route);
    tally.tried += quizzes.size();
    tally.passed_over += numbers.size() - quizzes.size();
    tally.reached = std::max(tally.reached, std::ranges::max(numbers) + 1);
    for (Failure& failure : result.failures | std::views::values) failures_[&ground].push_back(std::move(failure));
    for (Failure& failure : result.of_no_program) failures_[&ground].push_back(std::move(failure));
    has_news_.notify_all();
    observer_.on_progress(tried_ += quizzes.size(), groups);
  }

  void keep(Route route, Quizzes quizzes, const Blob& module, const FrontOutput& front) {
    if (plan_.launch) return;
    const std::scoped_lock lock(mutex_);
    CarriedRoute& part = hunted_.compiled.routes.at(route);
    part.compiled[module.digest()] = front;
    part.modules[quizzes.front()->number] = {
        module.digest(), quizzes | std::views::transform(&Quiz::number) | std::ranges::to<std::vector>()};
  }

  const HuntPlan& plan_;
  const HuntObserver& observer_;
  std::vector<Ground*> grounds_;
  Hunted& hunted_;
  HuntClock::time_point start_ = HuntClock::now();
  std::atomic<std::size_t> next_ticket_ = 0;
  std::atomic<bool> is_stopped_ = false;

  std::mutex mutex_;
  std::condition_variable has_news_;
  std::map<const Ground*, std::shared_ptr<const Shapes>> shapes_;
  std::map<Ground*, std::vector<Failure>> failures_;
  std::size_t tried_ = 0;
};

Ground& add_ground(Bench bench, const HuntPlan& plan, Hunted& hunted) {
  std::optional<std::set<std::string>> refused;
  if (plan.carried != nullptr && bench.route != Route::ptx) {
    bench.carried = &plan.carried->routes.at(bench.route).compiled;
    refused = plan.carried->routes.at(bench.route).refused;
  }
  return *hunted.grounds.emplace_back(std::make_unique<Ground>(bench, plan.seed, std::move(refused)));
}

}  // namespace

Hunted hunt(Toolbox& toolbox, const HuntPlan& plan, const HuntObserver& observer) {
  Hunted hunted{.compiled = {.seed = plan.seed, .target = plan.target}};
  Bench bench{.toolbox = toolbox,
              .target = plan.target,
              .version = newest_ptx_version(toolbox, plan.target),
              .launch = plan.launch};
  Ground* const ptx = plan.launch ? &add_ground(bench, plan, hunted) : nullptr;
  std::vector<Ground*> grounds;
  for (const Route route : plan.routes) {
    bench.route = route;
    const Ground& ground =
        *grounds.emplace_back(route == Route::ptx && ptx != nullptr ? ptx : &add_ground(bench, plan, hunted));
    hunted.compiled.routes[route].refused = ground.refused;
    hunted.tallies[route] = {.verbs = ground.repertoire.verbs().size(),
                             .refused = ground.refused.size(),
                             .operations = ground.repertoire.operations().size(),
                             .pairs = ground.composer.first_sample() - ground.composer.first_pair(),
                             .reached = plan.first,
                             .first_sample = ground.composer.first_sample()};
  }

  Search search(plan, observer, grounds, hunted);
  Triage triage(ptx, plan.pinned,
                {.on_group =
                     [&](const Group& group, const Bench& on) {
                       ++search.groups;
                       observer.on_group(group, on);
                     },
                 .on_shapes = [&](const Ground& ground) { search.steer(ground); }});
  std::future<void> searching = std::async(std::launch::async, [&] { search.run(toolbox.workers()); });
  const boost::scope::scope_fail stop([&] { search.stop(); });
  for (auto found = search.take_failures(); !found.empty(); found = search.take_failures()) {
    for (auto& [ground, failures] : found) triage.take(*ground, std::move(failures));
  }
  searching.get();
  hunted.reducing = search.elapsed() - hunted.searching;
  hunted.groups = std::move(triage.groups);
  hunted.unconfirmed = std::move(triage.unconfirmed);
  return hunted;
}

}  // namespace evidence
