#include "floor/measure.hpp"

#include <algorithm>
#include <ranges>

#include "pipeline/blame.hpp"

namespace evidence {
namespace {

struct Trial {
  std::map<std::string, Finding> failures;  // by probe
  std::optional<PtxVersion> emitted;
};

// Tries the whole module, and splits it only if that fails.
Trial try_module(Toolbox& toolbox, Job job) {
  Trial trial;
  Steps steps = steps_of(toolbox, job);
  for (const Branch branch : compiling_branches(steps)) {
    const BranchRun run = run_branch(toolbox, job, steps, branch);
    if (run.ptx) trial.emitted = run.ptx->version;
    if (run.ok()) continue;
    for (const Finding& finding : blame(toolbox, job, branch, run)) {
      if (finding.exit == Exit::unchecked) throw Error(Exit::unchecked, "on {}: {}", job.target, finding.message);
      for (const Probe* probe : job.probes) {
        if (finding.probe.empty() || finding.probe == probe->id) trial.failures.try_emplace(probe->id, finding);
      }
    }
    Probes rest = job.probes;
    std::erase_if(rest, [&](const Probe* probe) { return trial.failures.contains(probe->id); });
    if (rest.empty()) break;
    job = narrowed(toolbox, job, std::move(rest));
    steps = steps_of(toolbox, job);
  }
  return trial;
}

// A probe that works with one version works with every later one, so sets of probes are searched by halving.
std::map<std::string, PtxVersion> search_versions(Toolbox& toolbox, const FamilyModule& module, const Probes& all,
                                                  Target target) {
  const Abilities& can = toolbox.pins().abilities;
  const std::vector versions(can.ptx.find(can.llc.at(target)), can.ptx.end());
  struct Range {
    Probes probes;
    std::size_t low;
    std::size_t high;  // known to work
  };
  std::map<std::string, PtxVersion> lowest;
  std::vector<Range> pending = {{.probes = all, .low = 0, .high = versions.size() - 1}};
  while (!pending.empty()) {
    const auto [probes, low, high] = std::move(pending.back());
    pending.pop_back();
    if (probes.empty()) continue;
    if (low == high) {
      for (const Probe* probe : probes) lowest[probe->id] = versions[low];
      continue;
    }
    const std::size_t middle = low == 0 ? 0 : (low + high) / 2;  // most need no more than their target does
    const Trial trial = try_module(toolbox, job_on(narrowed(toolbox, module, probes), target, versions[middle]));
    Range works{.low = low, .high = middle};
    Range fails{.low = middle + 1, .high = high};
    for (const Probe* probe : probes) {
      const auto failure = trial.failures.find(probe->id);
      if (failure == trial.failures.end()) {
        works.probes.push_back(probe);
      } else if (failure->second.cause == Finding::Cause::crash) {
        throw Error(Exit::unchecked, "cannot tell whether {} works with PTX {} on {}: {}", probe->id, versions[middle],
                    target, failure->second.message);
      } else {
        fails.probes.push_back(probe);
      }
    }
    pending.insert(pending.end(), {works, fails});
  }
  return lowest;
}

void measure_versions(Toolbox& toolbox, const FamilyModule& module, Support& support) {
  // Each probe on its own lowest target, and all of them on the family's.
  std::map<Target, Probes> groups;
  std::map<std::string, Target> own;
  for (const Probe* probe : module.probes) {
    const std::vector<Target> targets = support.targets_of(probe->id);
    if (targets.empty()) continue;
    own[probe->id] = targets.front();
    groups[targets.front()].push_back(probe);
  }
  const std::vector<Target> common = support.targets_of();
  if (!common.empty()) groups[common.front()] = module.probes;

  const std::vector<std::pair<Target, Probes>> searches(groups.begin(), groups.end());
  std::vector<std::map<std::string, PtxVersion>> found(searches.size());
  toolbox.workers().for_each("searching PTX versions", searches.size(), [&](std::size_t i) {
    found[i] = search_versions(toolbox, module, searches[i].second, searches[i].first);
  });
  for (std::size_t i = 0; i < searches.size(); ++i) {
    for (const auto& [id, version] : found[i]) {
      if (own.at(id) == searches[i].first) support.lowest_ptx[id] = version;
      if (!common.empty() && searches[i].first == common.front())
        support.family_ptx = std::max(support.family_ptx.value_or(version), version);
    }
  }
}

void require_tools(Toolbox& toolbox, const FamilyModule& module) {
  const Steps steps = steps_of(toolbox, job_on(module, Target()));
  std::set<Tool> tools;
  for (const Step& step : steps) {
    if (step.rule->tool) tools.insert(*step.rule->tool);
  }
  toolbox.require(tools);
  // A wrong declaration compiles everywhere, and means nothing anywhere.
  const BranchRun declared = run_branch(toolbox, job_on(module, Target()), steps, Branch::declarations);
  if (!declared.findings.empty()) throw Error(Exit::refuted, "{}", declared.findings.front().message);
}

}  // namespace

std::vector<Branch> compiling_branches(const Steps& steps) {
  std::vector<Branch> branches = branches_of(steps);
  std::erase(branches, Branch::declarations);
  return branches;
}

std::optional<PtxVersion> newest_version(Route route, const Pins& pins) {
  if (route != Route::llvm || pins.abilities.ptx.empty()) return std::nullopt;
  return *pins.abilities.ptx.rbegin();
}

std::vector<Target> Support::targets_of(const std::string& id) const {
  std::vector<Target> targets = tested;
  std::erase_if(targets, [&](Target target) {
    const auto failed = failures.find(target);
    return failed != failures.end() && (id.empty() || failed->second.contains(id));
  });
  return targets;
}

bool Support::is_refused(Target target) const {
  const auto is_refusal = [](const Finding& finding) { return finding.cause != Finding::Cause::crash; };
  return failures.contains(target) && std::ranges::any_of(std::views::values(failures.at(target)), is_refusal);
}

Floor Support::floor_of(const std::vector<Target>& targets) const {
  const auto stays_within = [&](const Floor& floor) {
    return std::ranges::all_of(
        tested, [&](Target target) { return !floor.admits(target) || std::ranges::contains(targets, target); });
  };
  if (targets.empty()) return {};
  Floor from_lowest{.min = targets.front()};
  const bool covers = std::ranges::all_of(targets, [&](Target target) { return from_lowest.admits(target); });
  if (targets.front().variant == Target::Variant::plain && covers && stays_within(from_lowest)) return from_lowest;
  Floor listed;
  for (const Target target : targets) {
    if ((listed.only.empty() || !listed.admits(target)) && stays_within({.only = {target}}))
      listed.only.push_back(target);
  }
  return listed.only.empty() ? Floor{.only = targets} : listed;
}

std::map<std::string, PtxVersion> lowest_versions(Toolbox& toolbox, const FamilyModule& module, Target target) {
  return search_versions(toolbox, module, module.probes, target);
}

Support measure_support(Toolbox& toolbox, const FamilyModule& module, const std::vector<Target>& among) {
  const Pins& pins = toolbox.pins();
  require_tools(toolbox, module);
  const auto job_for = [&](Target target) { return job_on(module, target, newest_version(module.route, pins)); };
  Support support;
  for (const Target target : among.empty() ? pins.abilities.targets() : std::set(among.begin(), among.end())) {
    if (const auto reason = untestable(compilation_of(job_for(target), pins), pins)) {
      support.untestable[target] = *reason;
      continue;
    }
    support.tested.push_back(target);
    if (const Target arch = assembly_target(target, pins); arch != target) support.assembled_for[target] = arch;
  }
  std::vector<Trial> trials(support.tested.size());
  toolbox.workers().for_each("trying targets", trials.size(),
                             [&](std::size_t i) { trials[i] = try_module(toolbox, job_for(support.tested[i])); });
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!trials[i].failures.empty()) support.failures[support.tested[i]] = std::move(trials[i].failures);
    if (module.route == Route::nvvm) support.emitted_ptx = std::max(support.emitted_ptx, trials[i].emitted);
  }
  if (module.route == Route::llvm) measure_versions(toolbox, module, support);
  return support;
}

}  // namespace evidence
