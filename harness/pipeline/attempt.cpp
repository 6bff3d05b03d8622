#include "pipeline/attempt.hpp"

#include <algorithm>

#include "pipeline/blame.hpp"
#include "pipeline/inspect.hpp"

namespace evidence {
namespace {

// A table is replayed, so it holds no line of the family's file, which a comment would move.
std::string stable_reason(std::string_view message, const Job& job) {
  constexpr std::size_t longest = 400;
  if (message.starts_with(job.family->file + ':')) message.remove_prefix(message.find(": ") + 2);
  const std::string line(message.substr(0, std::min(message.find('\n'), longest)));
  return replace_all(line, fmt::format("'{}'", job.target), "{target}");
}

void note_fault(const Job& job, const Finding& fault, Attempt& attempt) {
  attempt.faults.push_back({.exit = Exit::unchecked, .message = fmt::format("on {}: {}", job.target, fault.message)});
}

// Notes the probes that got no code, and returns the sets of the others that are still to be tried.
std::vector<Probes> take_failures(const Job& job, const Findings& findings, Attempt& attempt) {
  if (const auto fault = std::ranges::find(findings, Exit::unchecked, &Finding::exit); fault != findings.end()) {
    note_fault(job, *fault, attempt);
    return {};
  }
  // Rendered probes that only fail together are no worse for it alone.
  if (findings.front().probe.empty() && job.rendered() && job.probes.size() > 1) {
    const auto middle = job.probes.begin() + (std::ssize(job.probes) / 2);
    return {{job.probes.begin(), middle}, {middle, job.probes.end()}};
  }
  std::map<std::string_view, const Finding*> by_probe;
  for (const Finding& finding : findings) by_probe.try_emplace(finding.probe, &finding);
  Probes rest;
  for (const Probe* probe : job.probes) {
    const auto found = by_probe.contains(probe->id) ? by_probe.find(probe->id) : by_probe.find("");
    if (found == by_probe.end()) {
      rest.push_back(probe);
      continue;
    }
    const Finding& finding = *found->second;
    attempt.probes[probe].cell = {
        .support = finding.cause == Finding::Cause::crash ? Support::crashed : Support::refused,
        .tool = finding.tool,
        .reason = stable_reason(finding.message, job)};
  }
  return rest.empty() ? std::vector<Probes>() : std::vector<Probes>{rest};
}

void take_checked(const Job& job, const Capture& made, bool checks, Attempt& attempt) {
  const CaptureFacts& facts = made.facts();
  attempt.emitted_ptx = facts.ptx_version;
  for (const Probe* probe : job.probes) {
    Tried& tried = attempt.probes[probe] = {};
    const auto row = facts.probes.find(probe->id);
    if (row != facts.probes.end()) tried.ptx_code = row->second.ptx_code;
    if (!checks) continue;
    const auto objection = std::ranges::find_if(
        made.findings, [&](const Finding& finding) { return finding.probe.empty() || finding.probe == probe->id; });
    if (objection != made.findings.end() && objection->exit == Exit::unchecked) {
      note_fault(job, *objection, attempt);
    } else if (objection != made.findings.end()) {
      tried.cell = {.support = Support::fails, .reason = stable_reason(objection->message, job)};
    } else if (row == facts.probes.end()) {
      tried.cell = {.support = Support::known_failure, .reason = stable_reason(facts.refused.at(probe->id), job)};
    } else if (!row->second.known_failures.empty()) {
      tried.cell = {.support = Support::known_failure, .reason = row->second.known_failures.front()};
    }
  }
}

}  // namespace

std::vector<Attempt> try_in_full(Toolbox& toolbox, const std::vector<Job>& jobs, const AttemptOptions& options) {
  std::vector<Attempt> attempts(jobs.size());
  std::vector<Job> round = jobs;
  std::vector<std::size_t> owners(jobs.size());
  std::ranges::iota(owners, std::size_t{0});
  while (!round.empty()) {
    for (Job& job : round) job.beyond_floors = true;
    const std::vector<Capture> made = run_captures(toolbox, round);
    std::vector<Job> next;
    std::vector<std::size_t> next_owners;
    for (const auto& [job, capture, owner] : std::views::zip(round, made, owners)) {
      if (capture.record) {
        take_checked(job, capture, options.checks, attempts[owner]);
        if (options.observe) options.observe(capture);
        continue;
      }
      for (Probes& rest : take_failures(job, capture.findings, attempts[owner])) {
        next.push_back(narrowed(toolbox, job, std::move(rest)));
        next_owners.push_back(owner);
      }
    }
    round = std::move(next);
    owners = std::move(next_owners);
  }
  return attempts;
}

Attempt try_to_parse(Toolbox& toolbox, Job job) {
  job.parse_only = true;
  Attempt attempt;
  const PartObserver take_parsed = [&](const Job& part, const BranchRun& run) {
    for (const Probe* probe : part.probes)
      attempt.probes[probe] = {.ptx_code = ptx_code_of(run.ptx.value().symbols, *probe)};
  };
  const BranchRun run = run_branch(toolbox, job, steps_of(toolbox, job), Branch::assembly);
  if (run.ok()) {
    take_parsed(job, run);
    return attempt;
  }
  for (Probes& rest : take_failures(job, blame(toolbox, job, Branch::assembly, run, true, take_parsed), attempt)) {
    std::erase_if(rest, [&](const Probe* probe) { return attempt.probes.contains(probe); });
    if (rest.empty()) continue;
    Attempt more = try_to_parse(toolbox, narrowed(toolbox, job, std::move(rest)));
    attempt.probes.merge(more.probes);
    append(attempt.faults, more.faults);
  }
  return attempt;
}

}  // namespace evidence
