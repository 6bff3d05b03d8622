#include "pipeline/plan.hpp"

#include <algorithm>

namespace evidence {
namespace {

std::set<Target> wanted_targets(const Job& module, const Applicability& applicability, const Project& project,
                                const std::vector<Key>& recorded, const Selection& selection) {
  if (!selection.targets.empty()) return {selection.targets.begin(), selection.targets.end()};
  std::set<Target> targets(project.targets().begin(), project.targets().end());
  for (const Target target : module.family->routes.at(module.route).named_targets()) targets.insert(target);
  for (const Key& key : recorded) {
    const auto target = Target::parse(key.target);
    if (key.kind == Kind::capture && key.route == name_of(module.route) && target) targets.insert(*target);
  }
  const auto is_blocked = [&](Target target) { return applicability.obstacle(target).has_value(); };
  if (const auto own = applicability.own_target(); own && std::ranges::all_of(targets, is_blocked))
    targets.insert(*own);
  return targets;
}

void plan_family(const FamilyPtr& family, const Project& project, const std::vector<Key>& recorded,
                 const Selection& selection, Plan& plan) {
  std::set<Target> served;
  const std::size_t first_skipped = plan.not_applicable.size();
  for (const Key& key : recorded) {
    const auto route = parse_route(key.route);
    if (!route || !family->routes.contains(*route)) plan.obsolete[key] = "the family no longer takes this route";
  }
  for (const Job& module : plan.modules) {
    if (module.family != family) continue;
    const Applicability applicability(module);
    for (const Key& key : recorded) {
      const auto target = key.route == name_of(module.route) ? Target::parse(key.target) : std::nullopt;
      if (const auto obstacle = target ? applicability.obstacle(*target) : std::nullopt) plan.obsolete[key] = *obstacle;
    }
    for (const Target target : wanted_targets(module, applicability, project, recorded, selection)) {
      Job job = module;
      job.target = target;
      if (const auto obstacle = applicability.obstacle(target)) {
        plan.not_applicable.push_back({.key = key_of(job, plan.pins), .reason = *obstacle});
      } else {
        served.insert(target);
        plan.jobs.push_back(std::move(job));
      }
    }
  }

  if (served.empty() && selection.targets.empty() && selection.routes.empty()) {
    const std::string reason =
        plan.not_applicable.size() > first_skipped ? plan.not_applicable.back().reason : "evidence.toml names none";
    plan.findings.push_back(
        {.message =
             fmt::format("nothing checks {}: it applies on none of the project's targets ({})", family->name, reason),
         .next = fmt::format("declare a floor in {}, or add a target to evidence.toml", family->file)});
  }
  if (!std::ranges::contains(selection.families, lower(family->name), lower)) return;
  for (const Target target : selection.targets) {
    if (served.contains(target)) continue;
    Strings reasons;
    for (const Skipped& skipped : std::span(plan.not_applicable).subspan(first_skipped)) {
      if (skipped.key.target == target.name())
        reasons.push_back(fmt::format("{} route: {}", skipped.key.route, skipped.reason));
    }
    if (reasons.empty()) reasons.emplace_back("it takes none of the selected routes");
    plan.findings.push_back({.exit = Exit::usage,
                             .message = fmt::format("{} does not apply on {} ({})", family->name, target.name(),
                                                    fmt::join(reasons, "; "))});
  }
}

}  // namespace

bool Selection::has(Route route) const { return routes.empty() || std::ranges::contains(routes, route); }

bool Selection::has(const Key& key) const {
  const auto route = parse_route(key.route);
  return (families.empty() || (!key.family.empty() && name_selected(families, key.family))) &&
         (routes.empty() || (route && has(*route))) &&
         (targets.empty() || std::ranges::contains(names_of(targets), key.target));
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
  if (known.contains(target)) return;
  throw Error(Exit::usage, "unknown target {}: the tools of {} know {}", target.name(), pins.name,
              fmt::join(names_of({known.begin(), known.end()}), " "));
}

Plan make_plan(const Project& project, const Ledger& ledger, const Selection& selection, const std::string& toolchain,
               const Workers& workers) {
  check_family_globs(selection.families, project, ledger);
  Plan plan{.pins = project.pins(toolchain), .families = project.families(selection.families, workers)};
  for (const Target target : selection.targets) check_target_known(target, plan.pins);

  std::vector<std::pair<FamilyPtr, Route>> routes;
  for (const FamilyPtr& family : plan.families) {
    for (const auto& [route, floor] : family->routes) {
      if (selection.has(route)) routes.emplace_back(family, route);
    }
  }
  plan.modules.resize(routes.size());
  workers.for_each("rendering", routes.size(), [&](std::size_t i) {
    plan.modules[i] = job_for(project, routes[i].first, routes[i].second, plan.pins);
  });

  // A record that no longer applies is obsolete on whatever target, so only the family and route narrow these.
  const Selection by_name{.families = selection.families, .routes = selection.routes};
  std::map<std::string, std::vector<Key>> recorded;
  for (const Key& key : ledger.keys()) {
    if (key.toolchain != plan.pins.name || key.family.empty() || !by_name.has(key)) continue;
    const Standing standing = ledger.standing(key);
    if (standing.state == Standing::State::unfiled && !standing.seal->evidence && key.kind != Kind::capture) {
      plan.obsolete[key] = "it was retired";
    }
    recorded[key.family].push_back(key);
  }
  for (const FamilyPtr& family : plan.families) {
    plan_family(family, project, recorded[family->name], selection, plan);
    recorded.erase(family->name);
  }
  for (const auto& [family, keys] : recorded) {
    for (const Key& key : keys) plan.obsolete[key] = "the family was deleted";
  }
  return plan;
}

std::optional<std::string> staleness(const Ledger& ledger, const Key& key, const Sources& sources) {
  const auto [state, seal] = ledger.standing(key);
  if (state == Standing::State::disputed) return "two branches recorded different results; capture again";
  if (seal == nullptr || !seal->evidence) return "no evidence";
  if (seal->sources.pins != sources.pins) return "stale: the pins changed; capture again";
  if (seal->sources.family != sources.family) return "stale: the family changed; capture again";
  if (seal->sources.fixture != sources.fixture) return "stale: the fixture changed; capture again";
  if (state == Standing::State::unfiled)
    return fmt::format("stale: {} is missing or is not the current one; capture again", key.evidence_file());
  return std::nullopt;
}

}  // namespace evidence
