#include "pipeline/tabulate.hpp"

#include <algorithm>

#include "pipeline/branch.hpp"
#include "pipeline/versions.hpp"

namespace evidence {
namespace {

// The probes of one run of the engine, whose facts are in memory together. Each run starts nvdisasm for its targets.
constexpr std::size_t probes_per_batch = 12'000;

// One module on one target.
struct TableColumn {
  MeasuredTable* owner = nullptr;
  Target target;
  Attempt attempt;
};

void prepare_table(Toolbox& toolbox, const std::vector<Target>& among, MeasuredTable& measured) {
  const Pins& pins = toolbox.pins();
  const FamilyModule& module = measured.module = completed(toolbox, measured.module);
  const Job anywhere = job_on(module, Target());
  const Steps steps = steps_of(toolbox, anywhere);
  std::set<Tool> tools = {Tool::nvdisasm};
  for (const Step& step : steps) {
    if (step.rule->tool) tools.insert(*step.rule->tool);
  }
  toolbox.require(tools);
  // A wrong declaration compiles everywhere, and means nothing anywhere.
  const BranchRun declared = run_branch(toolbox, anywhere, steps, Branch::declarations);
  if (!declared.findings.empty()) throw Error(Exit::refuted, "{}", declared.findings.front().message);

  Table& table = measured.table;
  for (const Target target : among.empty() ? pins.abilities.targets() : std::set(among.begin(), among.end())) {
    const Job job = job_on(module, target, newest_version(module.route, pins));
    if (const auto reason = untestable(compilation_of(job, pins), pins)) {
      table.untestable[target] = *reason;
      continue;
    }
    table.tested.push_back(target);
    if (const Target arch = assembly_target(target, pins); arch != target) table.assembled_for[target] = arch;
  }
}

// The probes that are not admitted are likely to be refused, which is found out cheaply. Returns the job of all others.
Job without_refused(Toolbox& toolbox, TableColumn& column) {
  const FamilyModule& module = column.owner->module;
  const Job whole = job_on(module, column.target, newest_version(module.route, toolbox.pins()));
  Probes doubtful = module.probes;
  std::erase_if(doubtful, [&](const Probe* probe) { return module.floor_of(*probe).admits(column.target); });
  if (!doubtful.empty()) column.attempt = try_to_parse(toolbox, narrowed(toolbox, whole, doubtful));
  std::erase_if(column.attempt.probes, [](const auto& entry) { return entry.second.cell.works(); });
  Probes rest = column.attempt.faults.empty() ? module.probes : Probes();
  std::erase_if(rest, [&](const Probe* probe) { return column.attempt.probes.contains(probe); });
  return narrowed(toolbox, whole, std::move(rest));
}

void try_newest(Toolbox& toolbox, std::span<TableColumn> columns, const AttemptOptions& options) {
  std::vector<Job> jobs(columns.size());
  toolbox.workers().for_each("finding refusals", columns.size(), [&](std::size_t i) {
    const Findings faults = findings_of([&] { jobs[i] = without_refused(toolbox, columns[i]); });
    append(columns[i].attempt.faults, faults);
  });
  std::vector<Attempt*> owners;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (!jobs[i].probes.empty()) owners.push_back(&columns[i].attempt);
  }
  std::erase_if(jobs, [](const Job& job) { return job.probes.empty(); });
  std::vector<Attempt> attempts = try_in_full(toolbox, jobs, options);
  for (auto [owner, attempt] : std::views::zip(owners, attempts)) {
    owner->probes.merge(attempt.probes);
    owner->emitted_ptx = attempt.emitted_ptx;
    append(owner->faults, attempt.faults);
  }
}

// What a later target has in the newest version was not removed for an earlier one.
Probes outdated_in(const TableColumn& column, const std::map<const Probe*, Target>& last_to_compile) {
  Probes outdated;
  for (const auto& [probe, tried] : column.attempt.probes) {
    const auto last = last_to_compile.find(probe);
    const bool is_past = last == last_to_compile.end() || last->second.number < column.target.number;
    const bool admitted = column.owner->module.floor_of(*probe).admits(column.target);
    const Support support = tried.cell.support;
    if (support == Support::fails || (support == Support::refused && (is_past || admitted))) outdated.push_back(probe);
  }
  return outdated;
}

// What one target has only in old versions, another may have in a few that follow its lowest.
void try_removed(Toolbox& toolbox, TableColumn& column, const std::map<const Probe*, PtxVersion>& removed_after,
                 const AttemptOptions& options) {
  Outdated outdated;
  Attempt part;
  for (const auto& [probe, tried] : column.attempt.probes) {
    if (tried.cell.support != Support::refused || !removed_after.contains(probe)) continue;
    outdated.probes.push_back(probe);
    outdated.up_to = std::max(outdated.up_to, removed_after.at(probe));
    part.probes[probe] = tried;
  }
  if (outdated.up_to <= toolbox.pins().abilities.llc.at(column.target)) return;
  measure_versions(toolbox, column.owner->module, column.target, outdated, options, part);
  for (const auto& [probe, tried] : part.probes) column.attempt.probes.at(probe) = tried;
}

void try_versions(Toolbox& toolbox, std::vector<TableColumn>& all, const AttemptOptions& options) {
  std::vector<TableColumn*> columns;
  std::map<const Probe*, Target> last_to_compile;
  for (TableColumn& column : all) {
    if (column.owner->module.route != Route::llvm || !column.owner->faults.empty()) continue;
    columns.push_back(&column);
    for (const auto& [probe, tried] : column.attempt.probes) {
      if (!tried.ptx_code.empty()) last_to_compile[probe] = column.target;
    }
  }
  toolbox.workers().for_each("searching PTX versions", columns.size(), [&](std::size_t i) {
    TableColumn& column = *columns[i];
    const Outdated outdated{.probes = options.checks ? outdated_in(column, last_to_compile) : Probes()};
    column.attempt.faults = findings_of(
        [&] { measure_versions(toolbox, column.owner->module, column.target, outdated, options, column.attempt); });
  });

  std::map<const Probe*, PtxVersion> removed_after;
  for (const TableColumn* column : columns) {
    for (const auto& [probe, tried] : column->attempt.probes) {
      if (tried.cell.last_ptx) removed_after[probe] = std::max(removed_after[probe], *tried.cell.last_ptx);
    }
  }
  toolbox.workers().for_each("searching PTX versions", columns.size(), [&](std::size_t i) {
    const Findings faults = findings_of([&] { try_removed(toolbox, *columns[i], removed_after, options); });
    append(columns[i]->attempt.faults, faults);
  });
}

void pass_on_faults(const std::vector<TableColumn>& columns) {
  for (const TableColumn& column : columns) {
    if (column.owner->faults.empty()) column.owner->faults = column.attempt.faults;
  }
}

}  // namespace

std::optional<PtxVersion> newest_version(Route route, const Pins& pins) {
  if (route != Route::llvm || pins.abilities.ptx.empty()) return std::nullopt;
  return *pins.abilities.ptx.rbegin();
}

LowestVersions lowest_versions(Route route, const Pins& pins) {
  return route == Route::llvm ? pins.abilities.llc : LowestVersions();
}

std::vector<MeasuredTable> tabulate(Toolbox& toolbox, const std::vector<FamilyModule>& modules,
                                    const std::vector<Target>& among, const AttemptOptions& options) {
  std::vector<MeasuredTable> tables(modules.size());
  toolbox.workers().for_each("planning", tables.size(), [&](std::size_t i) {
    tables[i].module = modules[i];
    tables[i].faults = findings_of([&] { prepare_table(toolbox, among, tables[i]); });
  });
  std::vector<TableColumn> columns;
  for (MeasuredTable& measured : tables) {
    for (const Target target : measured.table.tested) columns.push_back({.owner = &measured, .target = target});
  }
  std::ranges::stable_sort(columns, {}, &TableColumn::target);

  for (auto first = columns.begin(); first != columns.end();) {
    auto last = first;
    for (std::size_t probes = 0; last != columns.end() && probes < probes_per_batch; ++last)
      probes += last->owner->module.probes.size();
    try_newest(toolbox, {first, last}, options);
    first = last;
  }
  pass_on_faults(columns);
  try_versions(toolbox, columns, options);
  pass_on_faults(columns);

  for (const TableColumn& column : columns) {
    Table& table = column.owner->table;
    if (column.owner->module.route != Route::llvm)
      table.emitted_ptx = std::max(table.emitted_ptx, column.attempt.emitted_ptx);
    for (const auto& [probe, tried] : column.attempt.probes) table.probes[probe->id].add(column.target, tried.cell);
  }
  for (MeasuredTable& measured : tables) {
    for (const Probe* probe : measured.module.probes) measured.table.probes.try_emplace(probe->id);
  }
  return tables;
}

}  // namespace evidence
