#include "pipeline/engine.hpp"

#include <algorithm>

#include "code/demangle.hpp"
#include "pipeline/blame.hpp"
#include "pipeline/checks.hpp"
#include "pipeline/inspect.hpp"
#include "pipeline/own_versions.hpp"
#include "pipeline/refusals.hpp"
#include "pipeline/sightings.hpp"
#include "pipeline/vacuity.hpp"

namespace evidence {
namespace {

struct BranchTask {
  const Job* job = nullptr;
  const Steps* steps = nullptr;
  Branch branch = Branch::assembly;
  Inspection inspection;
  Stages artifacts;
};

// What is known of a capture while it runs.
struct Work {
  Job whole;  // with the probes that are known to be refused
  Steps steps;
  std::map<Branch, BranchTask*> tasks;
};

void run_task(Toolbox& toolbox, BranchTask& task, EngineOptions options, Disassembler& disassembler) {
  const Findings faults = findings_of([&] {
    const BranchRun run = run_branch(toolbox, *task.job, *task.steps, task.branch, options.terminal);
    if (options.keep_artifacts) task.artifacts = run.stages;
    for (const Stage& stage : run.stages) task.inspection.stages.push_back(record_of(stage, toolbox.pins()));
    if (run.ok()) {
      task.inspection = inspect(toolbox, *task.job, run, disassembler);
    } else {
      task.inspection.findings = blame(toolbox, *task.job, task.branch, run, options.terminal);
    }
  });
  append(task.inspection.findings, faults);
}

// Joins what the branches know of one probe, checks it, and adds its row.
void conclude(const Probe& probe, const Pins& pins, const Work& work, const Warnings& warnings, CaptureFacts& facts,
              Capture& capture) {
  const Job& job = capture.job;
  ProbeFacts row;
  const auto& intrinsics = work.tasks.at(Branch::declarations)->inspection.intrinsics;
  if (const auto found = intrinsics.find(probe.id); found != intrinsics.end()) row.intrinsic = found->second;
  if (probe.unlisted) row.unlisted = {.symbol = probe.symbol, .device_function = probe.device_function};
  if (probe.signature) {
    row.signature = probe.signature->text();
    row.spelling = spelling_of(probe.operation, job.dialect(pins));
  }
  const InspectedPtx& ptx = work.tasks.at(Branch::assembly)->inspection.ptx.at(probe.id);
  Measurement measurement{.ptx = ptx.reached, .named_ptx = ptx.named};
  std::map<Tool, const SassSummary*> baselines;
  for (const auto& [branch, task] : work.tasks) {
    const auto code = task->inspection.code.find(probe.id);
    if (code == task->inspection.code.end()) continue;
    measurement.cubins[task->inspection.assembler] = code->second.finished();
    baselines[task->inspection.assembler] = job.rendered() ? code->second.measurement.control : code->second.empty;
  }

  const Claimant claimant{.family = *job.family, .probe = probe, .site = job.site(pins)};
  if (capture.as_recorded && !probe.unlisted) {
    ProbeFacts& old = capture.as_recorded->facts.probes[probe.id] = row;
    count_facts(measurement, job.format, old);
    Claimant as_recorded = claimant;
    as_recorded.to_the_letter = true;
    append(capture.as_recorded->findings, check_expectations(as_recorded, old));
  }
  count_facts(measurement, formats::record, row);
  row.directives = ptx.directives;
  row.calls = ptx.calls;
  row.warnings = warnings;
  const std::optional<Finding> vacuous = check_vacuity(claimant, measurement, ptx.dead, baselines);
  if (vacuous && !job.in_passing) capture.findings.push_back(*vacuous);

  const std::vector<ExpectationSet> sets = sets_at(probe.expectations, claimant.site);
  Observations observations{.ptx = ptx.sightings, .of_module = facts.warnings, .asm_difference = ptx.asm_difference};
  if (!vacuous && set_with(sets, &ExpectationSet::no_code) == nullptr) observations.dead = ptx.dead;
  const auto& assembled = work.tasks.at(Branch::assembly)->inspection.code;
  observations.unplaced_shared = assembled.contains(probe.id) && assembled.at(probe.id).unplaced_shared;
  for (const auto& [tool, code] : measurement.cubins) observations.sass[tool] = sight_sass(sets, code);
  append(capture.findings, check_expectations(claimant, row, observations));
  facts.probes[probe.id] = std::move(row);
}

// An id is a mangled name at best, which says little to its reader.
void add_readable_names(const Family& family, Findings& findings) {
  for (Finding& finding : findings) {
    const Probe* const probe = family.find(finding.probe);
    const std::string name = probe == nullptr ? "" : demangled(probe->symbol);
    if (!name.empty()) finding.message += "\nin " + name;
  }
}

void finish(Toolbox& toolbox, const Work& work, const Disassembler& disassembler, bool terminal, Capture& capture) {
  const Pins& pins = toolbox.pins();
  for (const auto& [branch, task] : work.tasks) {
    capture.artifacts.insert(capture.artifacts.end(), task->artifacts.begin(), task->artifacts.end());
    capture.stages.insert(capture.stages.end(), task->inspection.stages.begin(), task->inspection.stages.end());
    // A later branch fails for an earlier one's reason, and would only repeat it.
    if (capture.findings.empty()) capture.findings = task->inspection.findings;
  }
  const Job& job = capture.job;
  const Inspection& assembly = work.tasks.at(Branch::assembly)->inspection;
  CaptureFacts facts{.declared = job.floor(),
                     .assembled_for = assembly.assembled_for.value_or(assembly_target(job.target, pins)),
                     .ptx_version = assembly.ptx_version};
  if (const auto failure = disassembler.failure(facts.assembled_for); failure && capture.findings.empty())
    capture.findings = {*failure};
  if (!capture.findings.empty()) return;

  capture.unoptimized = assembly.unoptimized;
  if (job.format != formats::record) capture.as_recorded = {.facts = facts};
  capture.unresolved = assembly.unresolved;
  if (const auto link = work.tasks.find(Branch::link); link != work.tasks.end())
    std::ranges::set_difference(assembly.variables, link->second->inspection.variables,
                                std::back_inserter(capture.lost_variables));
  Diagnostics diagnostics;
  for (const auto& [branch, task] : work.tasks) add_diagnostics(diagnostics, task->inspection.diagnostics);
  facts.warnings = diagnostics.of_module;
  if (terminal)
    append(capture.findings,
           findings_of([&] { facts.refused = confirm_refusals(toolbox, work.whole, capture.findings); }));
  for (const Probe* probe : job.probes) conclude(*probe, pins, work, diagnostics.by_probe[probe->id], facts, capture);
  if (terminal)
    append(capture.findings, findings_of([&] { append(capture.findings, check_own_versions(toolbox, job, facts)); }));
  Record& record = capture.record.emplace(start_record(capture.key, work.whole, pins));
  for (const Step& step : work.steps) keep_generated(step, record);
  record.stages = capture.stages;
  record.facts = std::move(facts);
}

// Gives each capture its probes and steps, or the reason why this toolchain cannot run it.
void plan_captures(Toolbox& toolbox, std::vector<Capture>& captures, std::vector<Work>& works) {
  const Pins& pins = toolbox.pins();
  Once<std::pair<const Family*, Digest>, FamilyPtr> families;
  Once<Digest, FixtureTraits> traits;
  toolbox.workers().for_each("planning", captures.size(), [&](std::size_t i) {
    Job& job = captures[i].job;
    if (const auto reason = untestable(compilation_of(job, pins), pins)) {
      Finding& finding = captures[i].findings.emplace_back(Finding{.exit = Exit::unchecked, .message = *reason});
      if (std::ranges::contains(job.floor().named_targets(), job.target))
        finding.next = "use a toolchain that can test this floor, or change it in " + job.family->file;
      return;
    }
    captures[i].findings = findings_of([&] {
      if (job.whole() && !job.rendered()) {
        job.family =
            families.get({job.family.get(), job.fixture.digest()}, [&] { return completed(toolbox, job).family; });
        job.probes = all_probes(*job.family);
      }
      works[i].whole = job;
      Probes taken = job.beyond_floors ? job.probes : job.admitted_on(job.target);
      const Probes refused = known_refusals(job, pins);
      std::erase_if(taken, [&](const Probe* probe) { return std::ranges::contains(refused, probe); });
      static_cast<FamilyModule&>(job) = narrowed(toolbox, static_cast<const FamilyModule&>(job), std::move(taken));
      if (job.recorded) {
        works[i].steps = *job.recorded;
        return;
      }
      const FixtureTraits& known = traits.get(job.fixture.digest(), [&] { return traits_of(toolbox, job.fixture); });
      works[i].steps = plan_steps(compilation_of(job, pins), known, pins);
      captures[i].unoptimized_link = std::ranges::contains(branches_of(works[i].steps), Branch::link) &&
                                     std::ranges::any_of(known.modules, &ModuleTraits::line_tables_only);
    });
  });
}

// Marks the captures that need a tool which this machine cannot use.
void check_tools(Toolbox& toolbox, const std::vector<Work>& works, bool terminal, std::vector<Capture>& captures) {
  std::vector<std::set<Tool>> tools(works.size());
  std::set<Tool> needed;
  for (std::size_t i = 0; i < works.size(); ++i) {
    for (const Step& step : works[i].steps) {
      if (is_terminal(step.rule->name) && !terminal) continue;
      if (step.rule->tool) tools[i].insert(*step.rule->tool);
      if (is_terminal(step.rule->name)) tools[i].insert(Tool::nvdisasm);
    }
    needed.insert(tools[i].begin(), tools[i].end());
  }
  const std::map<Tool, std::string> problems = toolbox.check(needed);
  for (std::size_t i = 0; i < works.size(); ++i) {
    for (const Tool tool : tools[i]) {
      if (problems.contains(tool) && captures[i].findings.empty())
        captures[i].findings = {{.exit = Exit::unchecked, .message = problems.at(tool)}};
    }
  }
}

// Captures share a task when it would run the same thing for the same probes, as declarations do on every target.
Digest task_identity(const Job& job, const Steps& steps, Branch branch) {
  Hasher hasher;
  hasher.digest(job.family->source.digest()).digest(job.fixture.digest()).number(job.probes.size());
  hasher.text(name_of(job.route)).text(name_of(branch)).text(branch == Branch::declarations ? "" : job.target.name());
  for (const Step& step : steps) {
    if (step.rule->branch != branch) continue;
    hasher.text(name_of(step.rule->name)).text(step.output).text(shell_words(step.options));
    for (const StepInput& input : step.inputs)
      hasher.text(input.name).digest(input.content ? input.content->digest() : Digest());
  }
  return hasher.finish();
}

}  // namespace

std::vector<Capture> run_captures(Toolbox& toolbox, std::span<const Job> jobs, EngineOptions options) {
  const Pins& pins = toolbox.pins();
  std::vector<Capture> captures;
  for (const Job& job : jobs) captures.push_back({.key = key_of(job, pins), .job = job});
  std::vector<Work> works(jobs.size());
  plan_captures(toolbox, captures, works);
  check_tools(toolbox, works, options.terminal, captures);

  std::map<Digest, BranchTask> tasks;
  std::vector<BranchTask*> order;
  for (std::size_t i = 0; i < works.size(); ++i) {
    if (!captures[i].findings.empty()) continue;
    for (const Branch branch : branches_of(works[i].steps)) {
      const auto [entry, fresh] = tasks.try_emplace(task_identity(captures[i].job, works[i].steps, branch),
                                                    &captures[i].job, &works[i].steps, branch);
      if (fresh) order.push_back(&entry->second);
      works[i].tasks[branch] = &entry->second;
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
  workers.for_each("checking", works.size(), [&](std::size_t i) {
    if (!works[i].tasks.empty()) finish(toolbox, works[i], disassembler, options.terminal, captures[i]);
    if (!captures[i].job.in_passing) add_readable_names(*captures[i].job.family, captures[i].findings);
  });
  return captures;
}

}  // namespace evidence
