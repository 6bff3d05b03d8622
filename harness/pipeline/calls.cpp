#include "pipeline/calls.hpp"

#include <algorithm>

#include "code/ptx.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

// These only inform the optimiser.
bool is_hint(const std::string& name) {
  constexpr auto hints = name_list("llvm.assume", "llvm.dbg.", "llvm.expect", "llvm.experimental.", "llvm.invariant.",
                                   "llvm.is.constant", "llvm.lifetime.", "llvm.nvvm.reflect", "llvm.objectsize");
  return std::ranges::any_of(hints, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

bool compiles(Toolbox& toolbox, Compilation compilation, std::span<const IntrinsicCall> calls) {
  compilation.fixture = render_calls(calls);
  const Stages stages = assemble(toolbox, compilation);
  const Stage& last = stages.back();
  if (!is_conclusive(last.result.outcome)) throw Error(Exit::unchecked, "{}", last.failure(last.result.reason));
  return last.result.succeeded() && read_ptx(ptx_modules(compilation.fixture, stages)).externals().empty();
}

// Most modules need one run. One that fails is halved.
std::set<std::string> those_that_compile(Toolbox& toolbox, const Compilation& compilation,
                                         std::span<const IntrinsicCall> all) {
  std::set<std::string> names;
  for (std::vector pending = {all}; !pending.empty();) {
    const std::span<const IntrinsicCall> calls = pending.back();
    pending.pop_back();
    if (compiles(toolbox, compilation, calls)) {
      for (const IntrinsicCall& call : calls) names.insert(call.name);
    } else if (calls.size() > 1) {
      pending.insert(pending.end(), {calls.first(calls.size() / 2), calls.subspan(calls.size() / 2)});
    }
  }
  return names;
}

}  // namespace

std::map<std::string, Strings> compiled_calls(Toolbox& toolbox, const Job& job) {
  if (job.rendered() || job.route == Route::ptx) return {};
  const Fixture text = as_text(toolbox, job.fixture);
  std::vector<IntrinsicCall> calls;
  for (const Fixture& one : text.modules()) {
    for (IntrinsicCall& call : read_intrinsic_calls(one.module.bytes())) {
      if (!is_hint(call.name) && !std::ranges::contains(calls, call.name, &IntrinsicCall::name))
        calls.push_back(std::move(call));
    }
  }
  if (calls.empty()) return {};
  const Compilation whole = compilation_of(job, toolbox.pins());
  const std::set<std::string> compiled = those_that_compile(
      toolbox, {.route = job.route, .target = job.target, .ptx = whole.ptx, .kernels = false, .functions = true},
      calls);

  const Symbols symbols = symbols_of(text);
  std::map<std::string, Strings> by_probe;
  for (const Probe* probe : job.probes) {
    std::set<std::string> mentioned;
    for (const std::string& name : reached_from(symbols, probe->symbol))
      mentioned.insert(symbols.at(name).mentions.begin(), symbols.at(name).mentions.end());
    std::ranges::set_intersection(mentioned, compiled, std::back_inserter(by_probe[probe->id]));
  }
  return by_probe;
}

}  // namespace evidence
