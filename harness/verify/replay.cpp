#include "verify/replay.hpp"

#include "pipeline/declarations.hpp"
#include "project/staleness.hpp"
#include "verify/batches.hpp"
#include "verify/difference.hpp"
#include "verify/verdict.hpp"

namespace evidence {
namespace {

// A record of an older format can fail because this release compiles or checks otherwise, which is no divergence.
Entry judge_current(const Ledger& ledger, const Seal& seal, const StageRecords& stages, const Facts* facts,
                    const Findings& findings, bool terminal) {
  const StageRecords recorded = ledger.chain().stages(seal);
  const bool older = seal.format != formats::record;
  const auto recipe = older && facts != nullptr && terminal ? recipe_change(recorded, stages) : std::nullopt;
  if (recipe) {
    return {.key = *seal.key,
            .status = Status::stale,
            .findings = {{.message = recipe->reason, .next = command_for(*seal.key)}}};
  }
  std::optional<std::string> difference;
  if (facts != nullptr) difference = stage_difference(recorded, stages, terminal);
  if (facts != nullptr && !difference) difference = fact_difference(ledger, seal, stages, *facts, terminal);
  Entry entry = verdict_on(ledger, seal, Status::reproduced, difference, findings);
  if (older && !difference && worst(findings) == Exit::refuted) {
    if (entry.status == Status::diverged) entry.status = Status::refuted;
    entry.detail = "an earlier release recorded it, with weaker checks";
  }
  return entry;
}

}  // namespace

Entries replay_current(const Ledger& ledger, const std::vector<CurrentRecord>& records, Machine& machine, bool terminal,
                       const FloorMaker& make_floor) {
  Entries entries(records.size());
  StoredPins stored(ledger);
  Batches batches;
  std::map<std::pair<const Pins*, int>, std::vector<std::size_t>> tables;  // by their pins and format
  for (std::size_t i = 0; i < records.size(); ++i) {
    const auto& [seal, module] = records[i];
    // They name the same tools as today's pins do, and a record says nothing of any tool that was added since.
    const Pins& pins = stored.of(*seal);
    if (seal->key->kind == Kind::capture) {
      Job job = job_on(module.value(), seal->key->target.value());
      job.format = seal->format;
      batches.add(i, pins, std::move(job));
      continue;
    }
    if (module) {
      tables[{&pins, seal->format}].push_back(i);
      continue;
    }
    entries[i] = verdict_or_error(ledger, *seal, [&] {
      const Record made = libdevice_record(machine.open(pins));
      return judge_current(ledger, *seal, made.stages, &made.facts, {}, true);
    });
  }
  for (const auto& [kind, positions] : tables) {
    std::vector<FamilyModule> modules;
    for (const std::size_t i : positions) modules.push_back(records[i].module.value());
    for (const auto& [i, made] :
         std::views::zip(positions, make_floor(machine.open(*kind.first), modules, kind.second))) {
      const Seal& seal = *records[i].seal;
      entries[i] = verdict_or_error(ledger, seal, [&] {
        if (!made) throw Error(made.error().exit, "{}", made.error().message);
        return judge_current(ledger, seal, made->stages, &made->facts, {}, true);
      });
      entries[i].probes = records[i].module.value().probes.size();
    }
  }
  batches.run(machine, terminal, [&](std::size_t i, const Capture& made) {
    const std::optional<Facts> facts = made.record ? std::optional<Facts>(facts_as_recorded(made)) : std::nullopt;
    entries[i] =
        judge_current(ledger, *records[i].seal, made.stages, facts ? &*facts : nullptr, made.findings, terminal);
    entries[i].probes = made.job.probes.size();
  });
  return entries;
}

}  // namespace evidence
