#include "pipeline/branch.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/declarations.hpp"

namespace evidence {
namespace {

// llc takes a target or version that it does not know with a warning, and LLVM 20 raises a version silently.
void check_header(const Job& job, const Pins& pins, BranchRun& run) {
  const auto complain = [&](std::string_view directive, const std::string& wanted,
                            const std::optional<std::string>& got) {
    run.findings.push_back({.message = fmt::format("the PTX says `.{} {}`, but {} was asked for", directive,
                                                   got.value_or("nothing"), wanted)});
  };
  if (job.route != Route::ptx && run.ptx.target != job.target)
    complain("target", job.target.name(), run.ptx.target.transform(&Target::name));
  if (job.route == Route::llvm && run.ptx.version != ptx_version_for(job, pins)) {
    complain("version", ptx_version_for(job, pins).name(), run.ptx.version.transform(&PtxVersion::name));
  }
}

void check_externals(const Job& job, BranchRun& run) {
  for (const std::string& name : run.ptx.externals) {
    const bool intrinsic = name.starts_with("llvm.") || name.starts_with("llvm_") || name.starts_with("__nvvm_");
    if (!intrinsic && !name.starts_with("__nv_")) continue;
    Finding finding{.message = fmt::format(
                        "{} was left as an external call: {}", name,
                        intrinsic ? "the compiler does not know this intrinsic" : "libdevice was not linked in")};
    const std::size_t before = run.findings.size();
    for (const Probe* probe : job.probes) {
      finding.probe = probe->id;
      const auto calls = [&](const std::string& function) {
        return run.ptx.functions.at(function).mentions.contains(name);
      };
      if (std::ranges::any_of(reached_from(run.ptx.functions, probe->symbol), calls)) run.findings.push_back(finding);
    }
    if (run.findings.size() == before) run.findings.push_back({.message = finding.message});
  }
}

void check_presence(const Job& job, BranchRun& run) {
  for (const Probe* probe : job.probes) {
    const auto found = run.ptx.functions.find(probe->symbol);
    if (found != run.ptx.functions.end() && found->second.kernel != probe->device_function) continue;
    Strings names;
    for (const auto& [name, function] : run.ptx.functions) {
      if (name != probe->symbol) names.push_back(name);
    }
    run.findings.push_back(
        {.message = fmt::format("the PTX has no {} called {}{}", probe->device_function ? "device function" : "kernel",
                                probe->symbol, job.rendered() ? "" : suggestion(probe->symbol, names)),
         .probe = probe->id});
  }
}

bool has_probes(const Job& job, bool device_functions) {
  return std::ranges::contains(job.probes, device_functions, &Probe::device_function);
}

void run_assembly(StageRunner& runner, const Job& job, const Pins& pins, bool terminal, BranchRun& run) {
  run.ptx_text = runner.ptx();
  if (!run.ptx_text) return;
  const Blob text = *run.ptx_text;
  run.ptx = read_ptx(text.bytes());
  check_header(job, pins, run);
  check_externals(job, run);
  if (run.findings.empty()) check_presence(job, run);
  if (!terminal || !run.findings.empty()) return;
  if ((has_probes(job, false) || job.probes.empty()) && !runner.assemble(text, false)) return;
  if (has_probes(job, true)) runner.assemble(text, true);
}

}  // namespace

std::vector<Branch> branches_of(const Job& job) {
  // nvJitLink keeps kernels only.
  if (job.route == Route::nvvm && has_probes(job, false)) return {Branch::declarations, Branch::assembly, Branch::link};
  return {Branch::declarations, Branch::assembly};
}

const Stage* BranchRun::failed_stage() const {
  return stages.empty() || stages.back().result.succeeded() ? nullptr : &stages.back();
}

BranchRun run_branch(Toolbox& toolbox, const Job& job, Branch branch, bool terminal) {
  BranchRun run;
  StageRunner runner(toolbox, job);
  if (branch == Branch::declarations) {
    run.findings = check_libdevice_imports(toolbox, job);
    if (job.route == Route::nvvm && job.rendered()) append(run.findings, check_overloads(job, toolbox.pins()));
    const auto canonical = job.route == Route::llvm && run.findings.empty() ? runner.canonical_ir() : std::nullopt;
    if (canonical && job.rendered()) run.intrinsics = check_intrinsics(job, toolbox.pins(), *canonical, run.findings);
  } else if (branch == Branch::assembly) {
    run_assembly(runner, job, toolbox.pins(), terminal, run);
  } else if (const auto ltoir = runner.ltoir(); ltoir && terminal) {
    runner.link(*ltoir);
  }
  run.stages = std::move(runner.stages());
  return run;
}

}  // namespace evidence
