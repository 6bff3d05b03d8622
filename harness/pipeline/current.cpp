#include "pipeline/current.hpp"

#include <algorithm>

#include "pipeline/plan.hpp"

namespace evidence {

std::string CurrentCapture::runtime_status(const std::string& probe) const {
  std::string status = "unexecuted";
  for (auto [row, last] = runtime.equal_range(probe); row != last; ++row)
    status = std::ranges::max(status, row->second.status(), {}, weight_of);
  return status;
}

Strings known_failures(const Probe& probe, Route route, Target target) {
  Strings reasons;
  const auto add = [&](const ExpectationSet& mark) {
    if (!mark.known_failure.empty() && mark.applies(route, target)) reasons.push_back(mark.known_failure);
  };
  std::ranges::for_each(probe.expectations, add);
  add(probe.runtime_failure);
  return reasons;
}

std::vector<CurrentCapture> current_captures(const Project& project, const Ledger& ledger, const FamilyPtr& family,
                                             const Pins& pins, std::optional<Target> target) {
  std::vector<CurrentCapture> captures;
  std::map<Route, Sources> sources;
  const auto& all = ledger.chain().by_key();
  for (auto entry = all.lower_bound({.toolchain = pins.name, .family = family->name}); entry != all.end(); ++entry) {
    const Key& key = entry->first;
    if (key.kind != Kind::capture || key.toolchain != pins.name || key.family != family->name) break;
    const auto route = parse_route(key.route);
    const auto on = Target::parse(key.target);
    const Standing standing = ledger.standing(key);
    if (!route || !on || !family->routes.contains(*route) || standing.seal == nullptr || target.value_or(*on) != *on)
      continue;
    if (!sources.contains(*route)) sources[*route] = sources_of(job_for(project, family, *route, pins), pins);

    CurrentCapture& capture = captures.emplace_back(key, *route, *on, staleness(ledger, key, sources.at(*route)));
    if (capture.stale) continue;
    capture.evidence = standing.seal->evidence.value();
    capture.facts = read_capture_facts(ledger.evidence_text(key), key.evidence_file());
    for (const Probe& probe : family->probes) {
      if (!capture.facts.probes.contains(probe.id))
        throw Error(Exit::damaged, "{} has no row for {}", key.evidence_file(), probe.id);
    }
    for (const Key& ran : runtime_keys_of(ledger, key))
      capture.runtime.merge(runtime_rows(ledger, ran, *family, &capture.facts));
  }
  std::ranges::sort(captures, {},
                    [](const CurrentCapture& capture) { return std::pair(capture.target, capture.route); });
  return captures;
}

}  // namespace evidence
