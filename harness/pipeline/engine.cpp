#include "pipeline/engine.hpp"

#include <algorithm>

#include "pipeline/blame.hpp"
#include "pipeline/checks.hpp"
#include "pipeline/inspect.hpp"

namespace evidence {
namespace {

struct BranchTask {
  const Job* job = nullptr;
  Branch branch = Branch::assembly;
  Inspection inspection;
  std::vector<Stage> artifacts;
};

void run_task(Toolbox& toolbox, BranchTask& task, EngineOptions options, Disassembler& disassembler) {
  try {
    BranchRun run = run_branch(toolbox, *task.job, task.branch, options.terminal);
    if (options.keep_artifacts) task.artifacts = run.stages;
    if (run.ok()) {
      task.inspection = inspect(toolbox, *task.job, run, disassembler);
    } else {
      task.inspection.findings = blame(toolbox, *task.job, task.branch, run, options.terminal);
    }
  } catch (const Error& error) {
    task.inspection.findings = {{.exit = error.exit(), .message = error.what()}};
  }
}

// Joins what the branches know of one probe, and checks it.
ProbeFacts conclude(const Probe& probe, const Job& job, const Pins& pins, std::span<BranchTask* const> tasks,
                    Findings& findings) {
  ProbeFacts facts = tasks[1]->inspection.ptx.at(probe.id);
  const auto& intrinsics = tasks[0]->inspection.intrinsics;
  if (const auto found = intrinsics.find(probe.id); found != intrinsics.end()) facts.intrinsic = found->second;
  if (probe.signature) {
    facts.signature = probe.signature->text();
    facts.spelling = name_of(spelling_of(probe.operation, job.dialect(pins)));
  }
  std::string vacuous;
  if (job.rendered() && !(probe.no_code.empty() ? adds_ptx(facts.ptx) : !facts.ptx.empty())) {
    vacuous = "its PTX is that of its control: the operation was optimised away";
  }
  for (const BranchTask* task : tasks) {
    const auto code = task->inspection.code.find(probe.id);
    if (code == task->inspection.code.end()) continue;
    facts.cubins[task->inspection.assembler] = code_facts(code->second, job.rendered());
    if (vacuous.empty() && probe.no_code.empty() &&
        !adds_sass(code->second.sass->opcodes, code->second.baseline->opcodes)) {
      vacuous = fmt::format(
          "{} gave it no more machine instructions than {}. If that is right, say why with `no_code` in {}",
          task->inspection.assembler,
          job.rendered() ? "its control: the operation was optimised away" : "an empty function", job.family->file);
    }
  }
  if (!vacuous.empty()) findings.push_back({.message = "vacuous: " + vacuous, .probe = probe.id});
  append(findings, check_expectations(probe, job, facts));
  return facts;
}

void finish(const Job& job, const Pins& pins, std::span<BranchTask* const> tasks, const Disassembler& disassembler,
            Capture& capture) {
  std::vector<Json> stages;
  for (const BranchTask* task : tasks) {
    capture.artifacts.insert(capture.artifacts.end(), task->artifacts.begin(), task->artifacts.end());
    stages.insert(stages.end(), task->inspection.stages.begin(), task->inspection.stages.end());
    // A later branch fails for an earlier one's reason, and would only repeat it.
    if (capture.findings.empty()) capture.findings = task->inspection.findings;
  }
  if (const auto failure = disassembler.failure(assembly_target(job, pins)); failure && capture.findings.empty()) {
    capture.findings = {*failure};
  }
  if (!capture.findings.empty()) return;

  capture.unprobed = tasks[1]->inspection.unprobed;
  Json facts = {{"declared", to_json(job.family->routes.at(job.route))},
                {"assembled_for", assembly_target(job, pins).name()},
                {"ptx_version", tasks[1]->inspection.ptx_version},
                {"probes", Json::object()}};
  for (const Probe* probe : job.probes)
    facts["probes"][probe->id] = to_json(conclude(*probe, job, pins, tasks, capture.findings));
  capture.record = make_record(capture.key, sources_of(job, pins), inputs_of(job, pins), stages, std::move(facts));
}

// Marks the jobs that this toolchain, or this machine, cannot run.
void check_tools(Toolbox& toolbox, std::span<const Job> jobs, bool terminal, std::vector<Capture>& captures) {
  std::set<Tool> needed;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (const auto reason = untestable(jobs[i], toolbox.pins())) {
      captures[i].findings = {{.exit = Exit::unchecked, .message = *reason}};
      const Family& family = *jobs[i].family;
      if (std::ranges::contains(family.routes.at(jobs[i].route).named_targets(), jobs[i].target))
        captures[i].findings.front().next =
            fmt::format("use a toolchain that can test this floor, or change it in {}", family.file);
    } else {
      needed.merge(tools_for(jobs[i], terminal));
    }
  }
  const std::map<Tool, std::string> problems = toolbox.check(needed);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    for (const Tool tool : tools_for(jobs[i], terminal)) {
      if (problems.contains(tool) && captures[i].findings.empty()) {
        captures[i].findings = {{.exit = Exit::unchecked, .message = problems.at(tool)}};
      }
    }
  }
}

}  // namespace

std::vector<Capture> run_captures(Toolbox& toolbox, std::span<const Job> jobs, EngineOptions options) {
  const Pins& pins = toolbox.pins();
  std::vector<Capture> captures;
  for (const Job& job : jobs) captures.push_back({.key = key_of(job, pins)});
  check_tools(toolbox, jobs, options.terminal, captures);

  // Jobs share a task when they would run the same thing: declarations do not depend on the target.
  std::map<std::tuple<Digest, Digest, Route, Branch, Target>, BranchTask> tasks;
  std::vector<std::vector<BranchTask*>> tasks_of(jobs.size());
  std::vector<BranchTask*> order;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const Job& job = jobs[i];
    for (const Branch branch : captures[i].findings.empty() ? branches_of(job) : std::vector<Branch>()) {
      const auto [entry, fresh] =
          tasks.try_emplace({job.family->source.digest(), job.fixture.module.digest(), job.route, branch,
                             branch == Branch::declarations ? Target() : job.target},
                            BranchTask{.job = &job, .branch = branch});
      if (fresh) order.push_back(&entry->second);
      tasks_of[i].push_back(&entry->second);
    }
  }
  // The longest first, so that no core is left alone with a long one at the end.
  std::ranges::stable_sort(order, std::greater(), [](const BranchTask* task) {
    return task->job->fixture.module.bytes().size() / (task->branch == Branch::declarations ? 8 : 1);
  });

  Disassembler disassembler;
  const Workers& workers = toolbox.workers();
  workers.for_each("compiling", order.size(),
                   [&](std::size_t i) { run_task(toolbox, *order[i], options, disassembler); });
  disassembler.run(toolbox);
  workers.for_each("checking", jobs.size(), [&](std::size_t i) {
    if (!tasks_of[i].empty()) finish(jobs[i], pins, tasks_of[i], disassembler, captures[i]);
  });
  return captures;
}

}  // namespace evidence
