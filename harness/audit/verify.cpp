#include "audit/verify.hpp"

#include <algorithm>
#include <numeric>

#include "ledger/base.hpp"
#include "pipeline/capture.hpp"
#include "pipeline/runtime_status.hpp"
#include "pipeline/stages.hpp"

namespace evidence {
namespace {

// A record that the command covers, and the seal to replay if it is current.
struct Covered {
  Entry entry;
  const Seal* seal = nullptr;
  FamilyPtr family;
  std::size_t weight = 1;
};

Covered cover(const Ledger& ledger, const Key& key, const std::optional<std::string>& stale, const Job& job) {
  Covered covered{.entry = {.key = key, .status = "current", .probes = job.probes.size()}, .family = job.family};
  if (stale) {
    covered.entry.status = stale->starts_with("no evidence") ? "missing" : "stale";
    covered.entry.findings = {{.message = *stale, .next = command_for(key)}};
  } else if (key.kind == Kind::runtime) {
    covered.entry.status = "attested";
    covered.entry.probes = ledger.evidence(key).at("probes").size();
  } else {
    covered.seal = ledger.standing(key).seal;
    // Starting the tools costs about as much as compiling 20 kB; a floor compiles for every target.
    covered.weight = (job.fixture.module.bytes().size() + 20'000) * (job.route == Route::nvvm ? 2 : 1) *
                     (key.kind == Kind::floor ? 30 : 1);
  }
  return covered;
}

// Floors, libdevice signatures and GPU results are not required, but those that are there must be current.
void cover_other_kinds(const Ledger& ledger, const Plan& plan, const Selection& selection,
                       std::vector<Covered>& covered) {
  for (const Key& key : ledger.keys()) {
    if (key.kind == Kind::capture || key.toolchain != plan.pins.name || !selection.has(key) ||
        plan.obsolete.contains(key))
      continue;
    if (key.kind == Kind::libdevice) {
      covered.push_back(
          cover(ledger, key, staleness(ledger, key, {.pins = InputName::of(plan.pins.source, "json")}), {}));
      continue;
    }
    const auto module = std::ranges::find_if(plan.modules, [&](const Job& job) {
      return job.family->name == key.family && name_of(job.route) == key.route;
    });
    if (module == plan.modules.end()) throw Error(Exit::damaged, "{} is sealed, but is of no route", key.label());
    const bool runtime = key.kind == Kind::runtime;
    covered.push_back(cover(ledger, key,
                            runtime ? runtime_staleness(ledger, key, *module->family)
                                    : staleness(ledger, key, sources_of(*module, plan.pins)),
                            *module));
    for (Finding& finding : covered.back().entry.findings) {
      if (runtime) finding.next += "    # or, without that GPU: evidence run --retire";
    }
  }
}

void cover_plan(const Ledger& ledger, const Plan& plan, const Selection& selection, bool required,
                std::vector<Covered>& covered) {
  for (const Job& job : plan.jobs) {
    const Key key = key_of(job, plan.pins);
    if (required || ledger.standing(key).seal != nullptr)
      covered.push_back(cover(ledger, key, staleness(ledger, key, sources_of(job, plan.pins)), job));
  }
  for (const auto& [key, reason] : plan.obsolete) {
    if (!selection.has(key)) continue;
    const Finding finding{
        .message = "stale: it no longer applies: " + reason,
        .next = fmt::format("evidence capture --family {} --toolchain {}", key.family, key.toolchain)};
    covered.push_back({.entry = {.key = key, .status = "stale", .findings = {finding}}});
  }
  cover_other_kinds(ledger, plan, selection, covered);
}

Findings check_rendered_files(const Project& project, const std::vector<Covered>& covered, const Workers& workers) {
  // A family that is stale or was never captured is reported as that.
  std::map<std::string, FamilyPtr> by_name;
  for (const Covered& item : covered) {
    if (item.seal != nullptr && item.family) by_name[item.family->name] = item.family;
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
                                 .status = runtime ? "attested" : "current",
                                 .detail = fmt::format("history, line {}", seal->line)},
                       .seal = runtime ? nullptr : seal,
                       .weight = 100'000});
  }
}

void replay_covered(const Ledger& ledger, Toolshed& shed, const VerifyRequest& request, std::vector<Covered>& covered,
                    VerifyReport& report) {
  Seals seals;
  std::vector<Entry*> entries;
  for (Covered& item : covered) {
    if (item.seal == nullptr) continue;
    if (!request.replay || (!request.terminal && item.entry.key.kind == Kind::floor)) {
      item.entry.status = "not replayed";
      continue;
    }
    if (!request.terminal)
      report.skipped_stages +=
          static_cast<std::size_t>(std::ranges::count_if(ledger.chain().stages(*item.seal), is_terminal));
    seals.push_back(item.seal);
    entries.push_back(&item.entry);
  }
  const Entries verdicts = replay(ledger, seals, shed, {.terminal = request.terminal, .remakers = request.remakers});
  for (std::size_t i = 0; i < seals.size(); ++i) {
    entries[i]->status = verdicts[i].status;
    entries[i]->probes = verdicts[i].probes;
    entries[i]->findings = verdicts[i].findings;
  }
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  const auto parts = split(text, '/');
  const std::int64_t number = parts.size() == 2 ? parse_count(parts[0]).value_or(0) : 0;
  const std::int64_t count = parts.size() == 2 ? parse_count(parts[1]).value_or(0) : 0;
  if (number < 1 || number > count || count > 100'000)
    throw Error(Exit::usage, "--shard takes K/N with K from 1 to N, such as 2/4, not '{}'", text);
  return {.number = static_cast<std::size_t>(number), .count = static_cast<std::size_t>(count)};
}

std::vector<std::size_t> shard_positions(const std::vector<std::size_t>& weights, Shard shard) {
  std::vector<std::size_t> order(weights.size());
  std::ranges::iota(order, std::size_t{0});
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return weights[i]; });
  std::vector<std::size_t> loads(shard.count);
  std::vector<std::size_t> own;
  for (const std::size_t position : order) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += weights[position];
    if (std::cmp_equal(lightest - loads.begin() + 1, shard.number)) own.push_back(position);
  }
  std::ranges::sort(own);
  return own;
}

VerifyReport verify(const Project& project, Toolshed& shed, const VerifyRequest& request) {
  const Selection& selection = request.selection;
  const Ledger ledger = Ledger::open(project.root());
  check_records(ledger, shed.workers());
  const Seals added = request.base.empty() ? Seals() : added_since(ledger.chain(), project.root(), request.base);
  const auto& seals = ledger.chain().seals();
  VerifyReport report{.lines = seals.empty() ? 0 : seals.back().line, .seals = seals.size(), .added = added.size()};

  std::vector<Covered> all;
  for (const std::string& toolchain :
       selection.toolchain.empty() ? project.toolchains() : Strings{selection.toolchain}) {
    const Plan plan = make_plan(project, ledger, selection, toolchain, shed.workers());
    report.findings = plan.findings;
    cover_plan(ledger, plan, selection,
               std::ranges::contains(project.toolchains(), plan.pins.name) || !selection.targets.empty(), all);
  }
  append(report.findings, check_rendered_files(project, all, shed.workers()));
  cover_added(added, all);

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

  replay_covered(ledger, shed, request, covered, report);
  for (Covered& item : covered) {
    if (item.family) item.entry.file = item.family->file;
    for (Finding& finding : item.entry.findings) {
      const Probe* const probe = item.family ? item.family->find(finding.probe) : nullptr;
      if (probe == nullptr) continue;
      item.entry.lines[probe->id] = probe->line;
      finding.next = reproducer(item.entry.key, probe->id);
    }
    report.entries.push_back(std::move(item.entry));
  }
  std::ranges::stable_sort(report.entries, {}, &Entry::key);
  return report;
}

}  // namespace evidence
