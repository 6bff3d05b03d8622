#include "verify/verify.hpp"

#include <algorithm>

#include "project/runtime_status.hpp"
#include "verify/history.hpp"

namespace evidence {
namespace {

// A record that the command covers, and the seal to replay if it is current.
struct Covered {
  Entry entry;
  const Seal* seal = nullptr;
  std::optional<FamilyModule> module;
  bool history = false;  // it was added since the base, and is not among the current records
  std::size_t weight = 1;
};

Covered cover(const Ledger& ledger, const Key& key, const std::optional<Staleness>& stale, const FamilyModule* module) {
  Covered covered{.entry = {.key = key, .status = Status::current}};
  if (module != nullptr) {
    covered.module = *module;
    covered.entry.probes = module->probes.size();
  }
  if (stale) {
    covered.entry.status = stale->missing ? Status::missing : Status::stale;
    covered.entry.findings = {{.message = stale->reason, .next = command_for(key)}};
    return covered;
  }
  covered.seal = ledger.standing(key).seal;
  // Starting the tools costs about as much as compiling 20 kB. The nvvm route makes two cubins, and a floor compiles
  // for every target.
  covered.weight = 20'000 + (module == nullptr ? 0 : module->fixture.module.bytes().size());
  if (key.route == Route::nvvm) covered.weight *= 2;
  if (key.kind == Kind::floor) covered.weight *= 30;
  return covered;
}

Covered cover_run(const Ledger& ledger, const Key& key, const FamilyModule& module) {
  const RuntimeStanding standing = runtime_standing(ledger, key, *module.family);
  Entry entry{.key = key,
              .status = standing.failures.empty() ? Status::attested : Status::failed,
              .probes = standing.probes,
              .findings = standing.failures};
  if (standing.stale) {
    entry.status = Status::stale;
    entry.findings.push_back({.message = standing.stale->reason,
                              .next = command_for(key) + "    # or, without that GPU: evidence run --retire"});
  }
  return {.entry = std::move(entry), .module = module};
}

// Floors, libdevice signatures and GPU results are not required, but those that are there must be current.
void cover_other_kinds(const Ledger& ledger, const Plan& plan, const Selection& selection,
                       std::vector<Covered>& covered) {
  for (const Key& key : ledger.keys()) {
    if (key.kind == Kind::capture || key.toolchain != plan.pins.name || !selection.has(key) ||
        plan.obsolete.contains(key))
      continue;
    const FamilyModule* const module = plan.module_for(key.family, key.route);
    if (module == nullptr && key.kind != Kind::libdevice)
      throw Error(Exit::damaged, "{} is sealed, but is of no route", key.label());
    covered.push_back(key.kind == Kind::runtime
                          ? cover_run(ledger, key, *module)
                          : cover(ledger, key, staleness(ledger, key, module, plan.pins), module));
  }
}

void cover_plan(const Ledger& ledger, const Plan& plan, const Selection& selection, bool required,
                const Workers& workers, std::vector<Covered>& covered) {
  const std::vector<std::optional<Staleness>> stale = staleness_of(plan, ledger, workers);
  for (std::size_t i = 0; i < plan.jobs.size(); ++i) {
    const Key key = key_of(plan.jobs[i], plan.pins);
    if (required || ledger.standing(key).seal != nullptr)
      covered.push_back(cover(ledger, key, stale[i], &plan.jobs[i]));
  }
  for (const auto& [key, reason] : plan.obsolete) {
    if (!selection.has(key)) continue;
    const Finding finding{
        .message = "stale: it no longer applies: " + reason,
        .next = fmt::format("evidence capture --family {} --toolchain {}", key.family, key.toolchain)};
    covered.push_back({.entry = {.key = key, .status = Status::stale, .findings = {finding}}});
  }
  cover_other_kinds(ledger, plan, selection, covered);
}

Findings check_rendered_files(const Project& project, const std::vector<Covered>& covered, const Workers& workers) {
  // A family that is stale or was never captured is reported as that.
  std::map<std::string, FamilyPtr> by_name;
  for (const Covered& item : covered) {
    if (item.seal != nullptr && item.module) by_name[item.module->family->name] = item.module->family;
  }
  const std::vector<std::pair<std::string, FamilyPtr>> families(by_name.begin(), by_name.end());
  const Pins pins = project.pins("");
  std::vector<Findings> found(families.size());
  workers.for_each("rendering", families.size(), [&](std::size_t i) {
    const auto& [name, family] = families[i];
    for (const auto& [file, text] : project.rendered_files(*family, pins)) {
      const fs::path path = project.root() / file;
      if ((fs::exists(path) ? std::optional(read_text(path, limits::module_bytes)) : std::nullopt) == text) continue;
      found[i].push_back(
          {.message = fmt::format("{} is not what {} renders: it was edited, deleted or left over", file, family->file),
           .next = "evidence capture --stale --family " + name});
    }
  });
  Findings findings;
  for (const Findings& more : found) append(findings, more);
  return findings;
}

void cover_added(const Seals& added, std::vector<Covered>& covered) {
  std::set<const Seal*> already;
  std::set<Key> keys;
  for (const Covered& item : covered) {
    already.insert(item.seal);
    keys.insert(item.entry.key);
  }
  for (const Seal* seal : added) {
    const bool runtime = seal->key->kind == Kind::runtime;
    if (!seal->evidence || already.contains(seal) ||
        (runtime && seal->superseded_by == nullptr && keys.contains(*seal->key)))
      continue;
    covered.push_back({.entry = {.key = *seal->key,
                                 .status = runtime ? Status::attested : Status::current,
                                 .detail = fmt::format("history, line {}", seal->line)},
                       .seal = runtime ? nullptr : seal,
                       .history = true,
                       .weight = 100'000});
  }
}

// Nothing is stale, so each of these has the sources and pins that it had at the base.
void trust_all_but(const Seals& added, std::vector<Covered>& covered) {
  const std::set<const Seal*> fresh(added.begin(), added.end());
  for (Covered& item : covered) {
    if (item.seal == nullptr || fresh.contains(item.seal)) continue;
    item.entry.status = Status::trusted;
    item.seal = nullptr;
    item.weight = 1;
  }
}

void replay_covered(const Ledger& ledger, Machine& machine, const VerifyRequest& request, std::vector<Covered>& covered,
                    VerifyReport& report) {
  std::vector<CurrentRecord> current;
  Seals history;
  for (Covered& item : covered) {
    if (item.seal == nullptr) continue;
    if (!request.replay || (!request.terminal && item.entry.key.kind == Kind::floor)) {
      item.entry.status = Status::not_replayed;
      item.seal = nullptr;
      continue;
    }
    if (!request.terminal)
      report.skipped_stages += static_cast<std::size_t>(
          std::ranges::count_if(ledger.chain().stages(*item.seal), is_terminal, &StageRecord::name));
    if (item.history) {
      history.push_back(item.seal);
    } else {
      current.push_back({.seal = item.seal, .module = item.module});
    }
  }
  const Entries of_current = replay_current(ledger, current, machine, request.terminal, request.make_floor);
  const Entries of_history = replay_history(
      ledger, history, machine, {.terminal = request.terminal, .in_full = true, .make_floor = request.make_floor});
  auto next_current = of_current.begin();
  auto next_history = of_history.begin();
  for (Covered& item : covered) {
    if (item.seal == nullptr) continue;
    const std::string place = item.entry.detail;
    item.entry = item.history ? *next_history++ : *next_current++;
    if (!place.empty()) item.entry.detail = item.entry.detail.empty() ? place : place + "; " + item.entry.detail;
  }
}

// Gives CI's annotations their places, and each failing probe a way to look into it.
void point_to_probes(const Family& family, Entry& entry) {
  entry.file = family.file;
  for (Finding& finding : entry.findings) {
    if (const Probe* const probe = family.find(finding.probe)) entry.lines[probe->id] = probe->line;
    if (!finding.probe.empty() && entry.key.kind == Kind::capture) finding.next = reproducer(entry.key, finding.probe);
  }
}

}  // namespace

VerifyReport verify(const Project& project, Machine& machine, const VerifyRequest& request) {
  const Selection& selection = request.selection;
  const Ledger ledger = Ledger::open(project.root());
  ledger.check_records(machine.workers());
  const Additions added = request.base ? added_since(ledger.chain(), project.root(), *request.base) : Additions();
  const auto& seals = ledger.chain().seals();
  VerifyReport report{.lines = seals.empty() ? 0 : seals.back().line,
                      .seals = seals.size(),
                      .added = added.seals.size(),
                      .first_ledger = added.first_ledger};

  std::vector<Covered> all;
  for (const std::string& toolchain : selection.toolchains(project)) {
    const Plan plan = make_plan(project, ledger, selection, toolchain, machine.workers());
    report.findings = plan.findings;
    if (toolchain == selection.toolchains(project).front()) report.idle_tables = plan.idle_tables;
    report.idle_tables.keep_shared_with(plan.idle_tables);
    cover_plan(ledger, plan, selection,
               std::ranges::contains(project.toolchains(), plan.pins.name) || !selection.targets.empty(),
               machine.workers(), all);
  }
  append(report.findings, check_rendered_files(project, all, machine.workers()));
  cover_added(added.seals, all);
  if (request.only_added) trust_all_but(added.seals, all);

  std::vector<std::size_t> weights;
  weights.reserve(all.size());
  for (const Covered& item : all) weights.push_back(item.weight);
  std::vector<Covered> covered;
  for (const std::size_t position : shard_positions(weights, request.shard))
    covered.push_back(std::move(all[position]));
  if (covered.empty() && report.findings.empty()) {
    report.findings = {
        {.exit = Exit::usage,
         .message = all.empty()
                        ? "nothing to verify: no selected family applies on a selected target and route"
                        : fmt::format("this shard is empty: there are only {}", count_of(all.size(), "record"))}};
  }

  replay_covered(ledger, machine, request, covered, report);
  for (Covered& item : covered) {
    if (item.module) point_to_probes(*item.module->family, item.entry);
    report.entries.push_back(std::move(item.entry));
  }
  std::ranges::stable_sort(report.entries, {}, &Entry::key);
  return report;
}

}  // namespace evidence
