// The engine with a runner of the test's own, which passes on to the real tools all that it does not change.
#include "pipeline/engine.hpp"

#include "project/project.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

using Meddling = std::function<void(const Invocation&, ToolResult&)>;

Capture capture_with(const Meddling& meddle) {
  const Pins pins = load_pins(SOURCE_FOLDER "/ledger/toolchains", "cuda-13.2");
  Machine machine{Workers()};
  Toolbox& real = machine.open(pins);
  Toolbox toolbox(pins, machine.workers(), machine.digests(), [&](const Invocation& invocation) {
    ToolResult result = real.run(invocation);
    meddle(invocation, result);
    return result;
  });
  const auto family = std::make_shared<const Family>(parse_family(
      "f",
      "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'i32 (i32)'\nasm = 'popc.b32 $r, $a;'\nsass = { POPC = 1 }",
      "f.toml"));
  const std::array jobs = {
      job_on(module_of(family, Route::llvm, render_fixture(all_probes(*family), {})), Target::named("sm_90"))};
  return run_captures(toolbox, jobs).front();
}

}  // namespace

TEST_CASE("the engine captures a module with no project, and runs every tool through its runner") {
  std::mutex mutex;
  std::set<Tool> ran;
  const Capture made = capture_with([&](const Invocation& invocation, ToolResult& /*result*/) {
    const std::scoped_lock lock(mutex);
    ran.insert(invocation.tool);
  });
  CHECK(made.findings.empty());
  CHECK(made.facts().probes.at("p").cubins.at(Tool::ptxas).sass.at("POPC") == 1);
  CHECK(ran == std::set{Tool::llvm_as, Tool::llvm_dis, Tool::llc, Tool::ptxas, Tool::nvdisasm});
}

TEST_CASE("a tool's refusal or crash is a false claim, and its interruption is no answer") {
  const auto [outcome, exit] = GENERATE(table<Outcome, Exit>({{Outcome::refused, Exit::refuted},
                                                              {Outcome::crashed, Exit::refuted},
                                                              {Outcome::timed_out, Exit::unchecked},
                                                              {Outcome::interrupted, Exit::unchecked}}));
  const Capture made = capture_with([&](const Invocation& invocation, ToolResult& result) {
    if (invocation.tool == Tool::ptxas) result = {.outcome = outcome, .reason = "as the test asks"};
  });
  CHECK(worst(made.findings) == exit);
  CHECK_FALSE(made.record);
}

TEST_CASE("a cubin for another variant of the target is not taken") {
  const Capture made = capture_with([](const Invocation& invocation, ToolResult& result) {
    if (invocation.tool != Tool::ptxas) return;
    Invocation specific = invocation;
    specific.options = {"-arch=sm_90a"};
    result = invoke(specific, installed_tool(Tool::ptxas), limits::tool_time);
  });
  CHECK(made.findings.at(0).message.contains("for sm_90a, but sm_90 was asked for"));
}

}  // namespace evidence
