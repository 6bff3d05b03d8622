#include "pipeline/blame.hpp"

#include <algorithm>

#include "pipeline/culprits.hpp"

namespace evidence {
namespace {

struct Search {
  Toolbox& toolbox;
  const Job& whole;
  Branch branch;
  bool terminal;
  const PartObserver& on_success;
  Findings found;
  std::vector<Probes> pending;  // the sets of probes that are still to be tried, the next one last

  // Each time-out costs the whole time limit, so the first culprit is enough.
  [[nodiscard]] bool waited_enough() const { return std::ranges::contains(found, Exit::unchecked, &Finding::exit); }

  [[nodiscard]] BranchRun run(const Job& job) const {
    return run_branch(toolbox, job, steps_of(toolbox, job), branch, terminal);
  }

  void search() {
    while (!pending.empty() && !waited_enough()) {
      const Job job = narrowed(toolbox, whole, std::move(pending.back()));
      pending.pop_back();
      const BranchRun part = run(job);
      if (part.ok()) {
        if (on_success) on_success(job, part);
      } else if (!take(job, {.refused = named_culprits(toolbox, job, part)})) {
        split(job, part);
      }
    }
  }

  // Whether anything was learnt.
  bool take(const Job& job, const Screening& screening) {
    if (screening.refused.empty() && screening.suspects.empty()) return false;
    append(found, screening.refused);
    std::set<std::string_view> settled;
    for (const Finding& finding : screening.refused) settled.insert(finding.probe);
    for (const Probe* suspect : screening.suspects) {
      settled.insert(suspect->id);
      pending.push_back({suspect});
    }
    Probes rest = job.probes;
    std::erase_if(rest, [&](const Probe* probe) { return settled.contains(probe->id); });
    if (!rest.empty()) pending.push_back(std::move(rest));
    return true;
  }

  void split(const Job& job, const BranchRun& failed) {
    if (job.probes.size() == 1) {
      found.push_back(failed.failure());
      found.back().probe = job.probes.front()->id;
      return;
    }
    const auto middle = job.probes.begin() + (std::ssize(job.probes) / 2);
    pending.emplace_back(middle, job.probes.end());
    pending.emplace_back(job.probes.begin(), middle);
  }
};

}  // namespace

Findings blame(Toolbox& toolbox, const Job& job, Branch branch, const BranchRun& failed, bool terminal,
               const PartObserver& on_success) {
  // Narrowing a user's module leaves its declarations, so what they get wrong would be blamed on every probe.
  if (branch == Branch::declarations && !failed.findings.empty() && !job.rendered()) return failed.findings;
  // A part of the module would not run the recorded steps, and the machine's trouble is no probe's fault.
  const Stage* const stage = failed.failed_stage();
  if (job.recorded || job.probes.empty() || (stage != nullptr && stage->result.outcome == Outcome::interrupted) ||
      worst(failed.findings) == Exit::unchecked) {
    return stage == nullptr ? failed.findings : Findings{failed.failure()};
  }
  Search search{.toolbox = toolbox, .whole = job, .branch = branch, .terminal = terminal, .on_success = on_success};
  if (!search.take(job, screen_with_libllvm(toolbox, job, failed)) &&
      !search.take(job, {.refused = named_culprits(toolbox, job, failed)})) {
    if (job.probes.size() > 1 && !search.run(narrowed(toolbox, job, {})).ok()) return {failed.failure()};
    search.split(job, failed);
  }
  search.search();
  if (search.found.empty()) return {failed.failure()};
  std::ranges::stable_sort(search.found, {}, &Finding::probe);
  return search.found;
}

}  // namespace evidence
