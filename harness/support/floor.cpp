#include "support/floor.hpp"

#include <algorithm>

#include "pipeline/blame.hpp"

namespace evidence {
namespace {

struct Trial {
  std::map<std::string, std::string> refusals;  // by probe
  std::optional<PtxVersion> emitted;
};

Job trial_job(const Job& module, Target target, std::optional<PtxVersion> ptx) {
  Job job = module;
  job.target = target;
  job.ptx = ptx;
  return job;
}

// A route supports a probe if a capture would: nvJitLink refuses some code that ptxas takes.
std::vector<Branch> compiling_branches(const Job& job) {
  std::vector<Branch> branches = branches_of(job);
  std::erase(branches, Branch::declarations);
  return branches;
}

// Tries the whole module, and splits it only if that fails.
Trial try_module(Toolbox& toolbox, Job job) {
  Trial trial;
  for (const Branch branch : compiling_branches(job)) {
    const BranchRun run = run_branch(toolbox, job, branch);
    if (branch == Branch::assembly) trial.emitted = run.ptx.version;
    if (run.ok()) continue;
    for (const Finding& finding : blame(toolbox, job, branch, run)) {
      if (finding.exit == Exit::unchecked)
        throw Error(Exit::unchecked, "on {}: {}", job.target.name(), finding.message);
      for (const Probe* probe : job.probes) {
        if (finding.probe.empty() || finding.probe == probe->id) trial.refusals.try_emplace(probe->id, finding.message);
      }
    }
    Probes rest = job.probes;
    std::erase_if(rest, [&](const Probe* probe) { return trial.refusals.contains(probe->id); });
    if (rest.empty()) break;
    job = narrowed(toolbox, job, std::move(rest));
  }
  return trial;
}

// A probe that works with one version works with every later one, so sets of probes are searched by halving.
void search_versions(Toolbox& toolbox, const Job& job, std::span<const PtxVersion> versions,
                     std::map<std::string, PtxVersion>& lowest) {
  struct Range {
    Probes probes;
    std::size_t low;
    std::size_t high;  // known to work
  };
  std::vector<Range> pending = {{.probes = job.probes, .low = 0, .high = versions.size() - 1}};
  while (!pending.empty()) {
    const auto [probes, low, high] = std::move(pending.back());
    pending.pop_back();
    if (probes.empty()) continue;
    if (low == high) {
      for (const Probe* probe : probes) lowest[probe->id] = versions[low];
      continue;
    }
    const std::size_t middle = low == 0 ? 0 : (low + high) / 2;  // most need no more than their target does
    const Trial trial = try_module(toolbox, trial_job(narrowed(toolbox, job, probes), job.target, versions[middle]));
    Range works{.low = low, .high = middle};
    Range fails{.low = middle + 1, .high = high};
    for (const Probe* probe : probes) (trial.refusals.contains(probe->id) ? fails : works).probes.push_back(probe);
    pending.insert(pending.end(), {works, fails});
  }
}

void measure_versions(Toolbox& toolbox, const Job& module, Support& support) {
  // Each probe on its own lowest target, and all of them on the family's.
  std::map<Target, Probes> groups;
  std::map<std::string, Target> own;
  for (const Probe* probe : module.probes) {
    const std::vector<Target> targets = support.targets_of(probe->id);
    if (!targets.empty()) groups[own[probe->id] = targets.front()].push_back(probe);
  }
  const std::vector<Target> common = support.targets_of();
  if (!common.empty()) groups[common.front()] = module.probes;

  const std::vector<std::pair<Target, Probes>> searches(groups.begin(), groups.end());
  std::vector<std::map<std::string, PtxVersion>> found(searches.size());
  const Abilities& can = toolbox.pins().abilities;
  toolbox.workers().for_each("searching PTX versions", searches.size(), [&](std::size_t i) {
    Job job = trial_job(module, searches[i].first, std::nullopt);
    job.probes = searches[i].second;
    search_versions(toolbox, job, std::vector(can.ptx.find(can.llc.at(job.target)), can.ptx.end()), found[i]);
  });
  for (std::size_t i = 0; i < searches.size(); ++i) {
    for (const auto& [id, version] : found[i]) {
      if (own.at(id) == searches[i].first) support.lowest_ptx[id] = version;
      if (!common.empty() && searches[i].first == common.front())
        support.family_ptx = std::max(support.family_ptx.value_or(version), version);
    }
  }
}

std::optional<PtxVersion> newest_version(const Job& module, const Pins& pins) {
  return module.route == Route::llvm && !pins.abilities.ptx.empty() ? std::optional(*pins.abilities.ptx.rbegin())
                                                                    : std::nullopt;
}

// Adds the stages of one run to a boundary, marked with where it ran.
void add_boundary(Toolbox& toolbox, const Job& job, std::string_view side, std::vector<Json>& stages) {
  BranchRun run;
  for (const Branch branch : compiling_branches(job)) {
    if (!run.ok()) break;
    BranchRun next = run_branch(toolbox, job, branch);
    std::ranges::move(next.stages, std::back_inserter(run.stages));
    run.findings = next.findings;
  }
  for (const Stage& stage : run.stages) {
    if (stage.result.outcome == Outcome::timed_out)
      throw Error(Exit::unchecked, "on {}: {}", job.target.name(), stage.result.reason);
    stages.emplace_back(to_json(stage, toolbox.pins())).update({{"boundary", side}, {"at", job.target.name()}});
  }
  if (!run.findings.empty())
    stages.push_back({{"stage", "check"},
                      {"outcome", "refused"},
                      {"reason", run.findings.front().message},
                      {"boundary", side},
                      {"at", job.target.name()}});
}

}  // namespace

std::vector<Target> Support::targets_of(const std::string& id) const {
  std::vector<Target> targets = tested;
  std::erase_if(targets, [&](Target target) {
    const auto refused = refusals.find(target);
    return refused != refusals.end() && (id.empty() || refused->second.contains(id));
  });
  return targets;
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

Support measure_support(Toolbox& toolbox, const Job& module, const std::vector<Target>& among) {
  const Pins& pins = toolbox.pins();
  std::set<Tool> tools = {Tool::ptxas};
  if (module.route != Route::ptx) tools.insert(module.route == Route::llvm ? Tool::llc : Tool::libnvvm);
  if (std::ranges::contains(branches_of(module), Branch::link)) tools.insert(Tool::libnvjitlink);
  toolbox.require(tools);
  // A wrong declaration compiles everywhere, and means nothing anywhere.
  if (const BranchRun declared = run_branch(toolbox, module, Branch::declarations); !declared.findings.empty()) {
    throw Error(Exit::refuted, "{}", declared.findings.front().message);
  }

  Support support;
  const std::set<Target> known = pins.abilities.targets();
  for (const Target target : among.empty() ? known : std::set(among.begin(), among.end())) {
    const Target arch = pins.abilities.assembly_target(target).value_or(target);
    if (const auto reason = untestable(trial_job(module, target, newest_version(module, pins)), pins)) {
      support.untestable[target] = *reason;
      continue;
    }
    support.tested.push_back(target);
    if (arch != target) support.assembled_for[target] = arch;
  }
  std::vector<Trial> trials(support.tested.size());
  toolbox.workers().for_each("trying targets", trials.size(), [&](std::size_t i) {
    trials[i] = try_module(toolbox, trial_job(module, support.tested[i], newest_version(module, pins)));
  });
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!trials[i].refusals.empty()) support.refusals[support.tested[i]] = std::move(trials[i].refusals);
    if (module.route == Route::nvvm) support.emitted_ptx = std::max(support.emitted_ptx, trials[i].emitted);
  }
  if (module.route == Route::llvm) measure_versions(toolbox, module, support);
  return support;
}

Json to_json(const Support& support, const Family& family) {
  Json json = {{"tested", names_of(support.tested)},
               {"untestable", Json::object()},
               {"assembled_for", Json::object()},
               {"probes", Json::object()}};
  for (const auto& [target, reason] : support.untestable) json["untestable"][target.name()] = reason;
  for (const auto& [target, arch] : support.assembled_for) json["assembled_for"][target.name()] = arch.name();
  const auto measured = [&](const std::string& id, std::optional<PtxVersion> ptx) {
    const std::vector<Target> targets = support.targets_of(id);
    Floor floor = support.floor_of(targets);
    floor.ptx = ptx;
    return Json{{"targets", names_of(targets)}, {"floor", targets.empty() ? Json() : to_json(floor)}};
  };
  json["measured"] = measured("", support.family_ptx);
  if (support.emitted_ptx) json["emitted_ptx"] = support.emitted_ptx->name();
  if (family.isa) json["isa"] = to_json(*family.isa);
  for (const Probe& probe : family.probes) {
    const auto lowest = support.lowest_ptx.find(probe.id);
    Json& row = json["probes"][probe.id] =
        measured(probe.id, lowest == support.lowest_ptx.end() ? std::nullopt : std::optional(lowest->second));
    // The refusal nearest below its floor says what it lacks.
    const std::vector<Target> targets = support.targets_of(probe.id);
    for (const auto& [target, refused] : support.refusals) {
      const bool below = targets.empty() || target < targets.front();
      if (refused.contains(probe.id) && (below || !row.contains("refused")))
        row["refused"] = {{"at", target.name()}, {"reason", refused.at(probe.id)}};
    }
  }
  return json;
}

Record support_record(Toolbox& toolbox, const Job& module, const Support& support) {
  const Pins& pins = toolbox.pins();
  const std::vector<Target> targets = support.targets_of();
  std::vector<Json> stages;
  for (const Target target : support.floor_of(targets).named_targets()) {
    add_boundary(
        toolbox,
        trial_job(module, target, target == targets.front() ? support.family_ptx : newest_version(module, pins)),
        "floor", stages);
    const auto at = std::ranges::find(support.tested, target);
    if (at != support.tested.begin() && support.refusals.contains(*(at - 1))) {
      add_boundary(toolbox, trial_job(module, *(at - 1), newest_version(module, pins)), "target below", stages);
    }
  }
  if (support.family_ptx && *support.family_ptx > pins.abilities.llc.at(targets.front())) {
    add_boundary(toolbox, trial_job(module, targets.front(), *std::prev(pins.abilities.ptx.find(*support.family_ptx))),
                 "version below", stages);
  }
  if (stages.empty()) throw Error(Exit::refuted, "no target takes the whole family, so there is no floor to record");
  Json facts = to_json(support, *module.family);
  facts["declared"] = to_json(module.family->routes.at(module.route));
  const Key key{
      .kind = Kind::floor, .toolchain = pins.name, .family = module.family->name, .route = name_of(module.route)};
  return make_record(key, sources_of(module, pins), inputs_of(module, pins), stages, std::move(facts));
}

Record floor_record(Toolbox& toolbox, const Job& module) {
  return support_record(toolbox, module, measure_support(toolbox, module));
}

}  // namespace evidence
