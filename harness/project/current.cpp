#include "project/current.hpp"

#include <algorithm>

#include "probe/lookup.hpp"
#include "probe/unlisted.hpp"

namespace evidence {

const ProbeFacts* CurrentCapture::row(const std::string& probe) const {
  const auto found = facts.probes.find(probe);
  return found == facts.probes.end() ? nullptr : &found->second;
}

RuntimeStatus CurrentCapture::runtime_status(const std::string& probe) const {
  RuntimeStatus status = RuntimeStatus::unexecuted;
  for (auto [run, last] = runs.equal_range(probe); run != last; ++run) status = std::max(status, run->second.status());
  return status;
}

Strings CurrentCapture::failed_runs(const std::string& probe) const {
  Strings failures;
  for (auto [run, last] = runs.equal_range(probe); run != last; ++run) {
    if (run->second.status() == RuntimeStatus::wrong) failures.push_back(run->second.failure());
  }
  return failures;
}

Strings known_failures(const Probe& probe, const Site& site) {
  return probe.failure_marks(site) | std::views::transform(&ExpectationSet::known_failure) | std::ranges::to<Strings>();
}

std::vector<CurrentCapture> current_captures(const Project& project, const Ledger& ledger, const FamilyPtr& family,
                                             const Pins& pins, std::optional<Target> target) {
  std::vector<CurrentCapture> captures;
  std::map<Route, FamilyModule> modules;
  const auto& all = ledger.chain().by_key();
  for (auto entry = all.lower_bound({.toolchain = pins.name, .family = family->name}); entry != all.end(); ++entry) {
    const Key& key = entry->first;
    if (key.kind != Kind::capture || key.toolchain != pins.name || key.family != family->name) break;
    const Route route = key.route.value();
    const Seal* const seal = ledger.standing(key).seal;
    if (!family->routes.contains(route) || seal == nullptr || (target && key.target != target)) continue;
    if (!modules.contains(route)) modules[route] = project.module(family, route, pins);

    const Job job = job_on(modules.at(route), key.target.value());
    CurrentCapture& capture = captures.emplace_back(key, route, job.target, staleness(ledger, job, pins));
    if (capture.stale) continue;
    capture.evidence = seal->evidence.value();
    capture.stages = ledger.chain().stages(*seal);
    capture.facts = ledger.facts<CaptureFacts>(key);
    for (const Probe& probe : family->probes) {
      if (!probe.unlisted && family->admits(probe, route, job.target) && capture.row(probe.id) == nullptr &&
          !capture.facts.refused.contains(probe.id))
        throw Error(Exit::damaged, "{} has no row for {}", key.evidence_file(), probe.id);
    }
    for (const Key& ran : runtime_keys_of(ledger, key))
      capture.runs.merge(recorded_runs(ledger, ran, *family, capture.facts));
  }
  return captures;
}

CurrentTable current_table(const Project& project, const Ledger& ledger, const FamilyPtr& family, Route route,
                           const Pins& pins) {
  CurrentTable current{.key = table_key(pins.name, family->name, route)};
  const Seal* const seal = ledger.standing(current.key).seal;
  if (seal == nullptr) return current;
  const FamilyModule module = project.module(family, route, pins);
  current.stale = staleness(ledger, current.key, &module, pins);
  if (current.stale) return current;
  if (seal->format == 1) {
    current.brief = ledger.facts<FloorFacts>(current.key);
  } else {
    current.table = ledger.facts<Table>(current.key);
  }
  return current;
}

const TableRow* CurrentTable::row(const std::string& probe) const {
  if (!table) return nullptr;
  const auto found = table->probes.find(probe);
  return found == table->probes.end() ? nullptr : &found->second;
}

FamilyPtr with_recorded_probes(const FamilyPtr& family, const std::vector<CurrentCapture>& captures) {
  EntryPoints points;
  for (const CurrentCapture& capture : captures) {
    for (const auto& [id, row] : capture.facts.probes) {
      if (row.unlisted)
        points[row.unlisted->symbol] = row.unlisted->device_function ? Symbol::Kind::function : Symbol::Kind::kernel;
    }
  }
  if (family->rendered()) return family;
  Family whole = *with_unlisted(family, std::move(points));
  for (Probe& probe : whole.probes) {
    std::set<std::string> calls;
    for (const CurrentCapture& capture : captures) {
      if (const ProbeFacts* const row = capture.row(probe.id)) calls.insert(row->calls.begin(), row->calls.end());
    }
    probe.calls.assign(calls.begin(), calls.end());
  }
  return std::make_shared<const Family>(std::move(whole));
}

Strings instructions_held(const Probe& probe, const std::vector<CurrentCapture>& captures) {
  Strings names = instructions_of(probe);
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::none_of(captures, [&](const CurrentCapture& capture) {
      return capture.row(probe.id) != nullptr && count_matching(capture.row(probe.id)->ptx, name) > 0;
    });
  });
  return names;
}

}  // namespace evidence
