#include "pipeline/refusals.hpp"

#include <algorithm>

#include "pipeline/diagnostics.hpp"

namespace evidence {
namespace {

const ExpectationSet* refusal_mark(const Probe& probe, const Site& site) {
  const auto found = std::ranges::find_if(
      probe.expectations, [&](const ExpectationSet& set) { return !set.refused.empty() && set.applies(site); });
  return found == probe.expectations.end() ? nullptr : &*found;
}

// Why the module does not compile, in the words of the first tool or check that objects.
std::optional<Finding> first_failure(Toolbox& toolbox, const Job& job) {
  const Steps steps = steps_of(toolbox, job);
  for (const Branch branch : branches_of(steps)) {
    const BranchRun run = run_branch(toolbox, job, steps, branch);
    if (!run.ok()) return run.failure();
  }
  return std::nullopt;
}

}  // namespace

Probes known_refusals(const Job& job, const Pins& pins) {
  Probes probes;
  const Site site = job.site(pins);
  std::ranges::copy_if(job.beyond_floors ? job.probes : job.admitted_on(job.target), std::back_inserter(probes),
                       [&](const Probe* probe) { return refusal_mark(*probe, site) != nullptr; });
  return probes;
}

std::map<std::string, std::string> confirm_refusals(Toolbox& toolbox, const Job& whole, Findings& findings) {
  std::map<std::string, std::string> reasons;
  for (const Probe* probe : known_refusals(whole, toolbox.pins())) {
    const ExpectationSet& mark = *refusal_mark(*probe, whole.site(toolbox.pins()));
    const std::optional<Finding> failure = first_failure(toolbox, narrowed(toolbox, whole, {probe}));
    if (failure) reasons[probe->id] = failure->message;
    if (!failure) {
      findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now compiles; remove the mark", mark.known_failure),
           .probe = probe->id});
    } else if (failure->exit != Exit::refuted || count_warnings({{failure->message, 1}}, mark.refused) == 0) {
      findings.push_back({.exit = failure->exit,
                          .message = fmt::format("{}:{}: expected a refusal that says `{}`, but {}", whole.family->file,
                                                 mark.line, mark.refused, failure->message),
                          .probe = probe->id});
    }
  }
  return reasons;
}

}  // namespace evidence
