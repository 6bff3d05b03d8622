#include "verify/history.hpp"

#include <algorithm>

#include "code/ptx.hpp"
#include "pipeline/declarations.hpp"
#include "project/staleness.hpp"
#include "verify/batches.hpp"
#include "verify/difference.hpp"
#include "verify/recorded_steps.hpp"
#include "verify/verdict.hpp"

namespace evidence {
namespace {

// Of the findings that leave a capture without facts, those that an earlier release did not make: about a kernel that
// its family does not list, or about a user's PTX that is written for a later target.
bool is_newer_check(const Job& job, const Finding& finding) {
  if (const Probe* const probe = job.family->find(finding.probe)) return probe->unlisted;
  if (job.route != Route::ptx) return false;
  const std::optional<Target> written_for = read_ptx(job.fixture.module.bytes()).target;
  return written_for && !written_for->assembles_for(job.target);
}

class Historian {
 public:
  Historian(const Ledger& ledger, Machine& machine, const HistoryOptions& options)
      : ledger_(ledger), machine_(machine), options_(options), pins_(ledger) {}

  const Pins& pins_for(const Seal& seal) {
    const Pins& own = pins_.of(seal);
    return options_.other ? *options_.other : own;
  }

  // Nothing if this release cannot read its family.
  std::optional<FamilyModule> module_for(const Seal& seal) {
    const InputName name = seal.sources.family.value();
    const FamilyPtr& family = families_.get(name, [&] { return family_in(name); });
    if (!family) return std::nullopt;
    std::vector<InputName> names = seal.sources.linked;
    names.insert(names.begin(), seal.sources.fixture.value());
    const Route route = seal.key->route.value();
    const auto fits = [&](const InputName& one) {
      return one.type != FileType::json && (one.type == FileType::ptx) == (route == Route::ptx);
    };
    if (family->name != seal.key->family || !family->routes.contains(route) || !std::ranges::all_of(names, fits) ||
        names.size() != std::max<std::size_t>(1, family->fixtures.size())) {
      throw Error(Exit::damaged, "{}: the sources that this seal names are not those of {}",
                  ledger_.chain().where(seal.line), seal.key->label());
    }
    std::vector<Fixture> modules;
    for (const InputName& one : names) modules.push_back({.type = one.type, .module = ledger_.input(one)});
    return module_of(family, route, Fixture::of(std::move(modules)));
  }

  // The capture as a job that runs the recorded steps.
  std::optional<Job> job_for(const Seal& seal) {
    const std::optional<FamilyModule> module = module_for(seal);
    if (!module) return std::nullopt;
    Job job = job_on(*module, seal.key->target.value());
    job.recorded = recorded_steps(ledger_, seal, pins_.of(seal));
    job.format = seal.format;
    for (const Step& step : *job.recorded) {
      if (step.rule->tool == Tool::llc) job.ptx = PtxVersion::parse(step.option("-mattr="));
      const auto arch = Target::parse(step.option("-arch="));
      if (step.rule->tool == Tool::ptxas && arch && !pins_for(seal).abilities.ptxas.contains(*arch)) {
        throw Error(Exit::unchecked, "ptxas of {} does not know {}", pins_for(seal).name, *arch);
      }
    }
    return job;
  }

  Entry judge_stages(const Seal& seal, std::string detail) {
    const StageRecords recorded = ledger_.chain().stages(seal);
    const StageRecords replayed = replay_steps(machine_.open(pins_for(seal)), ledger_, seal, pins_.of(seal));
    std::optional<std::string> difference =
        has_own_tools(seal) ? stage_difference(recorded, replayed, true) : code_difference(recorded, replayed);
    // Without its probes, another tool's cubin can only be compared by its bytes.
    if (!difference && seal.key->kind == Kind::capture &&
        !std::ranges::equal(recorded, replayed, {}, &StageRecord::code, &StageRecord::code)) {
      throw Error(Exit::unchecked, "its cubins have other bytes, and {}", detail);
    }
    Entry entry = verdict_on(ledger_, seal, success(seal), difference);
    entry.detail = std::move(detail);
    return entry;
  }

  // For a seal whose stages agree, and whose facts cannot be compared with this release's.
  [[nodiscard]] Entry in_part(Entry entry, const std::string& why) const {
    if (!entry.findings.empty()) return entry;
    entry.detail = "only its stages were compared, since " + why;
    if (options_.in_full) throw Error(Exit::unchecked, "{}. Check it with the release that recorded it", entry.detail);
    return entry;
  }

  Entry judge_floor(const Seal& seal) {
    Entry boundary = judge_stages(seal, "");
    if (!boundary.findings.empty()) return boundary;
    if (!has_own_tools(seal)) return in_part(boundary, "other tools know other targets");
    const std::optional<FamilyModule> module = module_for(seal);
    if (!module) return in_part(boundary, "this release cannot read its family");
    const auto made = options_.make_floor(machine_.open(pins_for(seal)), {*module}, seal.format).front();
    if (!made) {
      const Finding& fault = made.error();
      if (fault.exit != Exit::refuted || seal.format == formats::record) throw Error(fault.exit, "{}", fault.message);
      return in_part(boundary, "this release refuses the module: " + fault.message);
    }
    const StageRecords recorded = ledger_.chain().stages(seal);
    const auto difference = fact_difference(ledger_, seal, recorded, made->facts, true);
    const bool measured_otherwise =
        recipe_change(recorded, made->stages) || (seal.format != formats::record && !is_filed(ledger_, seal));
    if (difference && measured_otherwise) return in_part(boundary, "this release measures the floor otherwise");
    return verdict_on(ledger_, seal, Status::reproduced, difference);
  }

  Entry judge_libdevice(const Seal& seal) {
    Entry entry = judge_stages(seal, "");
    if (!entry.findings.empty()) return entry;
    const Record made = libdevice_record(machine_.open(pins_for(seal)));
    if (has_own_tools(seal))
      return verdict_on(ledger_, seal, Status::reproduced,
                        fact_difference(ledger_, seal, ledger_.chain().stages(seal), made.facts, true));
    if (made.stages.front().output == ledger_.chain().stages(seal).front().output) return entry;
    if (!is_filed(ledger_, seal))
      throw Error(Exit::unchecked,
                  "its signatures are no longer kept, so another libdevice cannot be compared with them");
    const bool same = ledger_.facts<LibdeviceFacts>(*seal.key).defined == std::get<LibdeviceFacts>(made.facts).defined;
    return verdict_on(ledger_, seal, Status::equivalent,
                      same ? std::nullopt : std::optional("this libdevice has other signatures"));
  }

  Entry judge_capture(const Seal& seal, const Capture& made) {
    if (worst(made.findings) == Exit::unchecked)
      return verdict_on(ledger_, seal, success(seal), std::nullopt, made.findings);
    const bool older = seal.format != formats::record;
    const std::string objection =
        made.findings.empty() ? "" : "today's checks refuse it: " + made.findings.front().message;
    if (!made.record) {
      const auto is_new = [&](const Finding& finding) { return is_newer_check(made.job, finding); };
      if (has_own_tools(seal) && older && std::ranges::all_of(made.findings, is_new))
        return in_part(judge_stages(seal, objection), objection);
      return verdict_on(ledger_, seal, success(seal), std::nullopt, made.findings);
    }
    const StageRecords recorded = ledger_.chain().stages(seal);
    auto difference = has_own_tools(seal) ? stage_difference(recorded, made.stages, options_.terminal)
                                          : code_difference(recorded, made.stages);
    // Its claims must have held by the counts of its day. What stricter checks say is for `verify`.
    const Findings& own_findings = older ? made.as_recorded.value().findings : made.findings;
    if (!difference && has_own_tools(seal)) {
      difference = fact_difference(ledger_, seal, made.stages, facts_as_recorded(made), options_.terminal);
      if (difference && !is_filed(ledger_, seal) && !is_rendered_as_today(seal, made.job)) {
        return in_part(verdict_on(ledger_, seal, success(seal), std::nullopt, own_findings),
                       "this release renders the family otherwise");
      }
    }
    Entry entry = verdict_on(ledger_, seal, success(seal), difference, own_findings);
    if (older) entry.detail = objection;
    return entry;
  }

 private:
  [[nodiscard]] FamilyPtr family_in(const InputName& name) const {
    const Blob source = ledger_.input(name);
    try {
      Family family = stored_family(source.bytes(), input_file(name));
      family.file = fmt::format("probes/{}.toml", family.name);
      return std::make_shared<const Family>(std::move(family));
    } catch (const Error&) {
      return nullptr;
    }
  }

  bool has_own_tools(const Seal& seal) {
    return !options_.other || same_tools(*options_.other, pins_.of(seal), tools_of(ledger_, seal));
  }
  Status success(const Seal& seal) { return has_own_tools(seal) ? Status::reproduced : Status::equivalent; }

  bool is_rendered_as_today(const Seal& seal, const Job& job) {
    return !job.rendered() ||
           render_fixture(job.probes, job.dialect(pins_.of(seal))).module.digest() == job.fixture.module.digest();
  }

  const Ledger& ledger_;
  Machine& machine_;
  const HistoryOptions& options_;
  StoredPins pins_;
  Once<InputName, FamilyPtr> families_;
};

}  // namespace

Entries replay_history(const Ledger& ledger, const Seals& seals, Machine& machine, const HistoryOptions& options) {
  Historian historian(ledger, machine, options);
  Entries entries(seals.size());
  std::vector<std::optional<Job>> jobs(seals.size());
  machine.workers().for_each("reading inputs", seals.size(), [&](std::size_t i) {
    const Seal& seal = *seals[i];
    entries[i] = verdict_or_error(ledger, seal, [&] {
      if (seal.withdrawn_by != nullptr)
        return Entry{.key = *seal.key, .status = Status::withdrawn, .detail = seal.withdrawn_by->reason};
      if (seal.key->kind == Kind::libdevice) return historian.judge_libdevice(seal);
      if (seal.key->kind == Kind::floor) return historian.judge_floor(seal);
      jobs[i] = historian.job_for(seal);
      const std::string why = "this release cannot read its family";
      return jobs[i] ? Entry() : historian.in_part(historian.judge_stages(seal, why), why);
    });
  });
  Batches batches;
  for (std::size_t i = 0; i < seals.size(); ++i) {
    if (jobs[i]) batches.add(i, historian.pins_for(*seals[i]), *std::move(jobs[i]));
  }
  batches.run(machine, options.terminal, [&](std::size_t i, const Capture& made) {
    entries[i] = verdict_or_error(ledger, *seals[i], [&] { return historian.judge_capture(*seals[i], made); });
    entries[i].probes = made.job.probes.size();
  });
  return entries;
}

Seals seals_to_audit(const Project& project, const Ledger& ledger, const Selection& selection) {
  check_family_globs(selection.families, project, ledger);
  Seals seals;
  for (const Seal& seal : ledger.chain().seals()) {
    if (seal.key->kind != Kind::runtime && seal.evidence && selection.has(*seal.key)) seals.push_back(&seal);
  }
  if (seals.empty())
    throw Error(Exit::usage, "nothing to audit: the ledger has no record that matches; `evidence log` lists them");
  return seals;
}

}  // namespace evidence
