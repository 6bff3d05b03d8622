#include "pipeline/blame.hpp"

#include <algorithm>

#include "code/reach.hpp"

namespace evidence {
namespace {

Finding describe_failure(const Stage& stage, const std::string& reason, const std::string& probe) {
  return {.exit = stage.result.exit_or_unchecked(Exit::refuted),
          .cause = stage.result.outcome == Outcome::crashed ? Finding::Cause::crash : Finding::Cause::other,
          .message = stage.failure(reason),
          .probe = probe};
}

// ptxas reports every error at once, as "ptxas module.ptx, line 12; error   : Feature ...".
Findings named_by_ptxas(const Job& job, const BranchRun& run, const Stage& stage) {
  std::map<int, std::string> errors;
  for (const std::string_view line : split(stage.result.log, '\n')) {
    const std::size_t at = line.find(", line ");
    const std::size_t end = line.find("; error", at);
    if (at == std::string_view::npos || end == std::string_view::npos) continue;
    const auto number = parse_count(line.substr(at + 7, end - at - 7));
    if (number) errors.try_emplace(static_cast<int>(*number), trim(line.substr(line.find(':', end) + 1)));
  }
  const Symbols& symbols = run.ptx.value().symbols;
  Findings findings;
  for (const Probe* probe : job.probes) {
    for (const std::string& name : reached_from(symbols, probe->symbol)) {
      const Symbol& function = symbols.at(name);
      const auto error = errors.lower_bound(function.first_line);
      if (function.module != stage.module() || error == errors.end() || error->first > function.last_line) continue;
      findings.push_back(describe_failure(stage, error->second, probe->id));
      break;
    }
  }
  return findings;
}

// The probes that the run itself names, which spares splitting the module.
Findings named_in(const Job& job, const BranchRun& run) {
  Findings findings = run.findings;
  std::erase_if(findings, [](const Finding& finding) { return finding.probe.empty(); });
  const Stage* const stage = run.failed_stage();
  if (stage == nullptr) return findings;
  if (stage->result.outcome != Outcome::refused && stage->rule->tool == Tool::ptxas) return findings;
  if (stage->rule->tool == Tool::ptxas) return named_by_ptxas(job, run, *stage);
  for (const Probe* probe : job.probes) {
    if (stage->result.log.contains(fmt::format("on function '@{}'", probe->symbol))) {
      findings.push_back(describe_failure(*stage, stage->result.reason, probe->id));
    }
  }
  return findings;
}

Finding whole_failure(const BranchRun& run, const std::string& probe) {
  if (const Stage* const stage = run.failed_stage()) return describe_failure(*stage, stage->result.reason, probe);
  return {.exit = run.findings.front().exit, .message = run.findings.front().message, .probe = probe};
}

struct Search {
  Toolbox& toolbox;
  const Job& whole;
  Branch branch;
  bool terminal;
  Findings found;

  // Each time-out costs the whole time limit, so the first culprit is enough.
  [[nodiscard]] bool waited_enough() const { return std::ranges::contains(found, Exit::unchecked, &Finding::exit); }

  void search(std::vector<Probes> pending) {
    while (!pending.empty() && !waited_enough()) {
      const Job job = narrowed(toolbox, whole, std::move(pending.back()));
      pending.pop_back();
      const BranchRun run = run_branch(toolbox, job, steps_of(toolbox, job), branch, terminal);
      if (!run.ok()) examine(job, run, pending);
    }
  }

  // Notes what this failed run shows, and adds the sets of probes that are still to be tried.
  void examine(const Job& job, const BranchRun& run, std::vector<Probes>& pending) {
    if (const Findings named = named_in(job, run); !named.empty()) {
      append(found, named);
      Probes rest = job.probes;
      std::erase_if(rest, [&](const Probe* probe) { return std::ranges::contains(named, probe->id, &Finding::probe); });
      if (!rest.empty()) pending.push_back(std::move(rest));
    } else if (job.probes.size() == 1) {
      found.push_back(whole_failure(run, job.probes.front()->id));
    } else {
      const auto middle = job.probes.begin() + (std::ssize(job.probes) / 2);
      pending.emplace_back(middle, job.probes.end());
      pending.emplace_back(job.probes.begin(), middle);
    }
  }
};

}  // namespace

Findings blame(Toolbox& toolbox, const Job& job, Branch branch, const BranchRun& failed, bool terminal) {
  // Narrowing a user's module leaves its declarations, so what they get wrong would be blamed on every probe.
  if (branch == Branch::declarations && !failed.findings.empty() && !job.rendered()) return failed.findings;
  // A part of the module would not run the recorded steps, and the machine's trouble is no probe's fault.
  const Stage* const stage = failed.failed_stage();
  if (job.recorded || (stage != nullptr && stage->result.outcome == Outcome::interrupted) ||
      worst(failed.findings) == Exit::unchecked) {
    return stage == nullptr ? failed.findings : Findings{whole_failure(failed, "")};
  }
  if (named_in(job, failed).empty() && job.probes.size() > 1) {
    const Job empty = narrowed(toolbox, job, {});
    if (!run_branch(toolbox, empty, steps_of(toolbox, empty), branch, terminal).ok())
      return {whole_failure(failed, "")};
  }
  Search search{.toolbox = toolbox, .whole = job, .branch = branch, .terminal = terminal};
  std::vector<Probes> pending;
  search.examine(job, failed, pending);
  search.search(std::move(pending));
  if (search.found.empty()) return {whole_failure(failed, "")};
  std::ranges::stable_sort(search.found, {}, &Finding::probe);
  return search.found;
}

}  // namespace evidence
