// Compiling many quizzes as one module, running it, and saying which of them fail.
#pragma once

#include "gpu/service.hpp"
#include "hunt/quiz.hpp"
#include "hunt/spelling.hpp"
#include "pipeline/stages.hpp"

namespace evidence {

// The first three are of a kernel, and the others of a tool.
enum class Symptom : std::uint8_t { wrong, faults, never_ends, crash, hang, refusal };
constexpr auto names_in(Symptom /*unused*/) {
  return name_list("wrong result", "kernel fault", "endless kernel", "crash", "hang", "refusal");
}
constexpr bool is_of_tool(Symptom symptom) { return symptom >= Symptom::crash; }
constexpr bool is_slow_to_show(Symptom symptom) { return symptom == Symptom::never_ends || symptom == Symptom::hang; }

struct Failure {
  Route route = Route::ptx;
  Sketch sketch;  // its witness is the simplest input that showed it
  Symptom symptom = Symptom::wrong;
  Tool tool = Tool::ptxas;  // that broke, or that made the cubin
  std::string reason;       // if it is no wrong result
  Value right;
  Bits got = 0;
  bool on_witness = false;   // that the quiz came with
  bool is_frequent = false;  // a quarter of the threads or more were wrong

  // The programs of its kernel. If it has no sketch, the fewest that break a tool together.
  std::shared_ptr<const std::vector<Sketch>> company;
  Blob module;  // that it was seen in
  Blob ptx;
  Placement placement;
};

struct BenchResult {
  std::map<std::size_t, Failure> failures;  // by position
  std::vector<Failure> of_no_program;       // a module failed, and no part of it does. These have no sketch
};

// What the compilers of IR made of a module. ptxas is still to run.
struct FrontOutput {
  Blob ptx;
  std::optional<Blob> linked;  // nvJitLink's cubin
};

// Of the search. This does not depend on the machine, so that shards agree on the modules.
constexpr std::size_t module_size(Route route) { return route == Route::ptx ? 1024 : 256; }

using Quizzes = std::span<const Quiz* const>;

// Which programs get a kernel each. Light ones never share one with heavy ones.
enum class Apart : std::uint8_t { none, heavy, all };

struct BenchSettings {
  Options options;
  Apart apart = Apart::none;
  bool names_accomplices = false;  // of a failure that no single program has
  std::function<void(Quizzes, const Blob& module, const FrontOutput&)> on_compiled;
};

struct Bench {
  Toolbox& toolbox;
  Route route = Route::ptx;
  Target target;
  PtxVersion version;                             // of the ptx route's modules
  std::function<ShotResult(const Shot&)> launch;  // if there is none, modules are only compiled
  // If this is set, no compiler of IR is run, and only the modules with these digests can be tested.
  const std::map<Digest, FrontOutput>* carried = nullptr;

  // All quizzes have one number of threads. A module that fails as a whole is split until the culprits are alone.
  [[nodiscard]] BenchResult test(std::span<const Quiz> quizzes, const BenchSettings& settings = {}) const;
  // The same in several modules, on all cores, and with heavy programs apart.
  [[nodiscard]] BenchResult test_many(std::span<const Quiz> quizzes) const;

  [[nodiscard]] Blob module_of(std::span<const Placed> programs) const;
  [[nodiscard]] Steps steps_for(const Blob& module, Route from, const Options& options) const;
};

}  // namespace evidence
