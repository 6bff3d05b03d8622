#include "project/plan.hpp"

#include <algorithm>

#include "probe/vetting.hpp"

namespace evidence {
namespace {

// The targets that a route must have evidence on wherever it applies.
std::set<Target> required_targets(const FamilyModule& module, const Applicability& applicability,
                                  const Project& project, const std::vector<Key>& recorded) {
  std::set<Target> targets(project.targets().begin(), project.targets().end());
  const auto is_table = [&](const Key& key) { return key.kind == Kind::floor && key.route == module.route; };
  targets.merge(claimed_targets(module, std::ranges::any_of(recorded, is_table)));
  for (const Key& key : recorded) {
    if (key.kind == Kind::capture && key.route == module.route) targets.insert(key.target.value());
  }
  const auto is_blocked = [&](Target target) { return applicability.obstacle(target).has_value(); };
  if (const auto own = applicability.own_target(); own && std::ranges::all_of(targets, is_blocked))
    targets.insert(*own);
  for (const Target target : applicability.named_targets()) {
    if (std::ranges::all_of(targets, is_blocked)) targets.insert(target);
  }
  return targets;
}

struct Planner {
  const Project& project;
  const Selection& selection;
  Plan& plan;
  std::set<Target> real;  // every target that the manual or the toolchain knows

  void add_family(const FamilyPtr& family, const std::vector<Key>& recorded) {
    const std::size_t first_job = plan.jobs.size();
    const std::size_t first_skipped = plan.not_applicable.size();
    for (const Key& key : recorded) {
      if (selection.has(key.route.value()) && !family->routes.contains(*key.route))
        plan.obsolete[key] = "the family no longer takes this route";
    }
    if (const auto obstacle = release_obstacle(*family, plan.pins)) {
      pass_over(*family, recorded, *obstacle);
      return;
    }
    std::map<Route, std::set<Target>> possible;
    for (const auto& [route, floor] : family->routes) possible[route] = add_route(family, route, recorded);
    if (std::ranges::any_of(possible, [](const auto& route) { return !route.second.empty(); }))
      vet_limits(*family, possible, real);

    const auto jobs = std::span(plan.jobs).subspan(first_job);
    const auto skipped = std::span(plan.not_applicable).subspan(first_skipped);
    if (selection.targets.empty() && selection.routes.empty())
      check_coverage(*family, jobs, skipped, std::ranges::contains(recorded, Kind::floor, &Key::kind));
    if (std::ranges::contains(selection.families, lower(family->name), lower))
      check_named_targets(*family, jobs, skipped);
  }

  void pass_over(const Family& family, const std::vector<Key>& recorded, const std::string& obstacle) {
    plan.idle_tables.other_releases.insert(family.file);
    for (const Key& key : recorded) plan.obsolete[key] = obstacle;
    if (std::ranges::contains(selection.families, lower(family.name), lower))
      plan.findings.push_back(
          {.exit = Exit::usage, .message = fmt::format("{} does not apply: {}", family.name, obstacle)});
  }

  // Returns the targets on which the route can be captured: none if the project takes it nowhere.
  std::set<Target> add_route(const FamilyPtr& family, Route route, const std::vector<Key>& recorded) {
    const FamilyModule* const selected = plan.module_for(family->name, route);
    FamilyModule module = selected == nullptr ? FamilyModule{.family = family, .route = route} : *selected;
    if (selected == nullptr && !module.rendered()) module = project.module(family, route, plan.pins);
    const Applicability applicability(module);
    std::set<Target> targets = required_targets(module, applicability, project, recorded);
    if (selected != nullptr) {
      add_jobs(module, applicability,
               selection.targets.empty() ? targets : std::set(selection.targets.begin(), selection.targets.end()));
      for (const Key& key : recorded) {
        const auto obstacle = key.route == route && key.target ? applicability.obstacle(*key.target) : std::nullopt;
        if (obstacle) plan.obsolete[key] = *obstacle;
      }
    }
    const auto is_blocked = [&](Target target) { return applicability.obstacle(target).has_value(); };
    targets.insert(selection.targets.begin(), selection.targets.end());
    if (std::ranges::all_of(targets, is_blocked)) return {};
    targets.insert(real.begin(), real.end());
    std::erase_if(targets, is_blocked);
    return targets;
  }

  void add_jobs(const FamilyModule& module, const Applicability& applicability, const std::set<Target>& targets) {
    for (const Target target : targets) {
      Job job = job_on(module, target);
      if (const auto obstacle = applicability.obstacle(target)) {
        plan.not_applicable.push_back({.key = key_of(job, plan.pins), .reason = *obstacle});
      } else {
        plan.jobs.push_back(std::move(job));
      }
    }
  }

  void check_coverage(const Family& family, std::span<const Job> jobs, std::span<const Skipped> skipped,
                      bool is_tabulated) {
    if (jobs.empty() && !is_tabulated) {
      plan.findings.push_back(
          {.message = fmt::format("nothing checks {}: it applies on none of the project's targets ({})", family.name,
                                  skipped.empty() ? "evidence.toml names none" : skipped.back().reason),
           .next = fmt::format("declare a floor in {}, or add a target to evidence.toml", family.file)});
      return;
    }
    for (const Probe& probe : family.probes) {
      const auto takes_it = [&](const Job& job) { return family.admits(probe, job.route, job.target); };
      if (!is_tabulated && std::ranges::none_of(jobs, takes_it))
        plan.idle_tables.probes.push_back(fmt::format("{}/{}", family.name, probe.id));
    }
    std::set<int> lines;
    const Releases releases = plan.pins.releases();
    const auto note = [&](const ExpectationSet& set) {
      const auto on_target = [&](const Job& job) { return set.applies(job.route, job.target); };
      const auto job = std::ranges::find_if(jobs, on_target);
      if (job == jobs.end()) {
        if (!is_tabulated && set.line != 0) lines.insert(set.line);
      } else if (!set.applies({.route = job->route, .target = job->target, .releases = releases})) {
        plan.idle_tables.other_releases.insert(fmt::format("{}:{}", family.file, set.line));
      }
    };
    for (const Probe& probe : family.probes) std::ranges::for_each(probe.expectations, note);
    std::ranges::for_each(family.rules, note, &Rule::expects);
    for (const int line : lines) plan.idle_tables.other_targets.push_back(fmt::format("{}:{}", family.file, line));
  }

  void check_named_targets(const Family& family, std::span<const Job> jobs, std::span<const Skipped> skipped) {
    for (const Target target : selection.targets) {
      if (std::ranges::contains(jobs, target, &Job::target)) continue;
      Strings reasons;
      for (const auto& [key, reason] : skipped) {
        if (key.target == target) reasons.push_back(fmt::format("{} route: {}", key.route_name(), reason));
      }
      if (reasons.empty()) reasons.emplace_back("it takes none of the selected routes");
      plan.findings.push_back(
          {.exit = Exit::usage,
           .message = fmt::format("{} does not apply on {} ({})", family.name, target, fmt::join(reasons, "; "))});
    }
  }
};

}  // namespace

std::set<Target> claimed_targets(const FamilyModule& module, bool has_table) {
  const std::vector<Target> of_family = module.floor().named_targets();
  std::set<Target> targets = Applicability(module).named_targets();
  if (has_table) std::erase_if(targets, [&](Target target) { return !std::ranges::contains(of_family, target); });
  return targets;
}

void IdleTables::keep_shared_with(const IdleTables& other) {
  std::erase_if(other_releases, [&](const std::string& place) { return !other.other_releases.contains(place); });
}

bool Selection::has(Route route) const { return routes.empty() || std::ranges::contains(routes, route); }

bool Selection::has(Target target) const { return targets.empty() || std::ranges::contains(targets, target); }

bool Selection::has(const Key& key) const {
  return (families.empty() || (!key.family.empty() && name_selected(families, key.family))) &&
         (routes.empty() || (key.route && has(*key.route))) && (targets.empty() || (key.target && has(*key.target)));
}

const FamilyModule* Plan::module_for(const std::string& family, std::optional<Route> route) const {
  const auto found = std::ranges::find_if(
      modules, [&](const FamilyModule& module) { return module.route == route && module.family->name == family; });
  return found == modules.end() ? nullptr : &*found;
}

void check_family_globs(const Strings& globs, const Project& project, const Ledger& ledger) {
  Strings names = project.family_names();
  for (const auto& [key, seals] : ledger.chain().by_key()) names.push_back(key.family);
  for (const std::string& glob : globs) {
    if (std::ranges::any_of(names,
                            [&](const std::string& name) { return !name.empty() && name_selected({glob}, name); }))
      continue;
    throw Error(Exit::usage, "no family matches '{}'{}", glob, suggestion(glob, project.family_names()));
  }
}

void check_target_known(Target target, const Pins& pins) {
  const std::set<Target> known = pins.abilities.targets();
  if (!known.contains(target))
    throw Error(Exit::usage, "unknown target {}: the tools of {} know {}", target, pins.name, fmt::join(known, " "));
}

void require_machine_code(Target target, const Pins& pins) {
  check_target_known(target, pins);
  if (assembly_target(target, pins) != target)
    throw Error(Exit::unchecked, "ptxas of {} makes no machine code for {}; choose a toolchain that does", pins.name,
                target);
}

Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, const std::string& toolchain,
               const Workers& workers) {
  return make_plan(project, ledger, selection, project.pins(toolchain), workers);
}

Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, Pins pins,
               const Workers& workers) {
  check_family_globs(selection.families, project, ledger);
  Plan plan{.pins = std::move(pins), .families = project.families(selection.families, workers)};
  for (const Target target : selection.targets) check_target_known(target, plan.pins);
  Planner planner{.project = project, .selection = selection, .plan = plan, .real = project.real_targets()};
  for (const Target target : project.targets()) {
    if (!planner.real.contains(target))
      throw Error(Exit::usage, "evidence.toml: there is no target {}; the tools of {} know {}", target, plan.pins.name,
                  fmt::join(plan.pins.abilities.targets(), " "));
  }

  for (const FamilyPtr& family : plan.families) {
    for (const auto& [route, floor] : family->routes) {
      if (selection.has(route) && !release_obstacle(*family, plan.pins))
        plan.modules.push_back({.family = family, .route = route});
    }
  }
  workers.for_each("rendering", plan.modules.size(), [&](std::size_t i) {
    plan.modules[i] = project.module(plan.modules[i].family, plan.modules[i].route, plan.pins);
  });

  // A record that no longer applies is obsolete on whatever target, so only the family and route narrow these.
  std::map<std::string, std::vector<Key>> recorded;
  for (const Key& key : ledger.keys()) {
    if (key.toolchain != plan.pins.name || key.family.empty() || !name_selected(selection.families, key.family))
      continue;
    const Standing standing = ledger.standing(key);
    if (standing.state == Standing::State::unfiled && !standing.seal->evidence && key.kind != Kind::capture &&
        selection.has(key.route.value())) {
      plan.obsolete[key] = "it was retired";
    }
    recorded[key.family].push_back(key);
  }
  for (const FamilyPtr& family : plan.families) {
    planner.add_family(family, recorded[family->name]);
    recorded.erase(family->name);
  }
  for (const auto& [family, keys] : recorded) {
    for (const Key& key : keys) {
      if (selection.has(key.route.value())) plan.obsolete[key] = "the family was deleted";
    }
  }
  return plan;
}

std::vector<std::optional<Staleness>> staleness_of(const Plan& plan, const Ledger& ledger, const Workers& workers) {
  std::vector<std::optional<Staleness>> stale(plan.jobs.size());
  workers.for_each("reading the ledger", stale.size(),
                   [&](std::size_t i) { stale[i] = staleness(ledger, plan.jobs[i], plan.pins); });
  return stale;
}

}  // namespace evidence
