#include "pipeline/branch.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/declarations.hpp"

namespace evidence {
namespace {

// llc takes a target or version that it does not know with a warning, and LLVM 20 raises a version silently.
void check_header(const Job& job, const PtxModule& ptx, BranchRun& run) {
  const auto complain = [&](std::string_view directive, const std::string& wanted,
                            const std::optional<std::string>& got) {
    run.findings.push_back({.message = fmt::format("the PTX says `.{} {}`, but {} was asked for", directive,
                                                   got.value_or("nothing"), wanted)});
  };
  // ptxas would not notice this for a target below its range, whose PTX it assembles for a newer one.
  const bool fits =
      job.route == Route::ptx ? !ptx.target || ptx.target->assembles_for(job.target) : ptx.target == job.target;
  if (!fits) complain("target", job.target.name(), ptx.target.transform(&Target::name));
  for (const Stage& stage : run.stages) {
    const auto version = stage.rule->tool == Tool::llc ? PtxVersion::parse(stage.option("-mattr=")) : std::nullopt;
    if (version && ptx.version != version)
      complain("version", version->name(), ptx.version.transform(&PtxVersion::name));
  }
}

void check_externals(const Job& job, const PtxModule& ptx, Findings& findings) {
  for (const std::string& name : ptx.externals()) {
    const bool intrinsic = name.starts_with("llvm.") || name.starts_with("llvm_") || name.starts_with("__nvvm_");
    if (!intrinsic && !name.starts_with("__nv_")) continue;
    const std::string message =
        fmt::format("{} was left as an external call: {}", name,
                    intrinsic ? "the compiler does not know this intrinsic" : "libdevice was not linked in");
    const std::size_t before = findings.size();
    for (const Probe* probe : job.probes) {
      if (reached_from(ptx.symbols, probe->symbol).contains(name))
        findings.push_back({.message = message, .probe = probe->id});
    }
    if (findings.size() == before) findings.push_back({.message = message});
  }
}

void check_presence(const Job& job, const PtxModule& ptx, Findings& findings) {
  for (const Probe* probe : job.probes) {
    const Symbol* const found = find_function(ptx.symbols, probe->symbol);
    if (found != nullptr && found->is_kernel() != probe->device_function) continue;
    Strings names;
    for (const auto& [name, symbol] : ptx.symbols) {
      if (symbol.has_body() && name != probe->symbol) names.push_back(name);
    }
    findings.push_back(
        {.message = fmt::format("the PTX has no {} called {}{}", probe->device_function ? "device function" : "kernel",
                                probe->symbol, job.rendered() ? "" : suggestion(probe->symbol, names)),
         .probe = probe->id});
  }
}

// The probes of a user's module come from its IR. Should the compiler see a kernel that we did not, nothing checks it.
void check_coverage(const Job& job, const PtxModule& ptx, Findings& findings) {
  if (job.rendered() || !job.whole() || job.recorded) return;
  std::set<std::string> probed;
  for (const Probe* probe : job.probes) probed.insert(probe->symbol);
  for (const auto& [name, symbol] : ptx.symbols) {
    if (!symbol.is_kernel() || probed.contains(name)) continue;
    findings.push_back(
        {.exit = Exit::unchecked,
         .message = fmt::format("the PTX has a kernel {} that the module does not show; give it a [[probe]] in {}",
                                name, job.family->file)});
  }
}

void check_ptx(const Job& job, BranchRun& run) {
  const PtxModule& ptx = run.ptx.emplace(read_ptx(generated_ptx(run.stages).value_or(job.fixture.module).bytes()));
  check_header(job, ptx, run);
  check_externals(job, ptx, run.findings);
  if (run.findings.empty()) check_presence(job, ptx, run.findings);
  if (run.findings.empty()) check_coverage(job, ptx, run.findings);
}

}  // namespace

std::vector<Branch> branches_of(const Steps& steps) {
  std::vector<Branch> branches = {Branch::declarations, Branch::assembly};
  for (const Step& step : steps) {
    if (!std::ranges::contains(branches, step.rule->branch)) branches.push_back(step.rule->branch);
  }
  return branches;
}

const Stage* BranchRun::failed_stage() const {
  return stages.empty() || stages.back().result.succeeded() ? nullptr : &stages.back();
}

BranchRun run_branch(Toolbox& toolbox, const Job& job, const Steps& steps, Branch branch, bool terminal) {
  BranchRun run;
  const auto run_steps = [&](bool to_cubins) {
    for (const Step& step : steps) {
      if (run.ok() && step.rule->branch == branch && is_terminal(step.rule->name) == to_cubins)
        run.stages.push_back(run_step(toolbox, step, run.stages));
    }
  };
  if (branch == Branch::declarations) {
    run.findings = check_libdevice_imports(toolbox, job);
    if (job.route == Route::nvvm && job.rendered()) append(run.findings, check_overloads(job, toolbox.pins()));
  }
  run_steps(false);
  if (run.ok() && branch == Branch::declarations && job.rendered() && !run.stages.empty()) {
    run.intrinsics = check_intrinsics(job, toolbox.pins(), run.stages.back().result.output, run.findings);
  }
  if (run.ok() && branch == Branch::assembly) check_ptx(job, run);
  if (terminal) run_steps(true);
  return run;
}

}  // namespace evidence
