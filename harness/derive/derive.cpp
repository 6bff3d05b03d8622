#include "derive/derive.hpp"

#include <mutex>

#include "derive/choose.hpp"
#include "derive/families.hpp"
#include "ledger/transaction.hpp"
#include "pipeline/tabulate.hpp"
#include "probe/lookup.hpp"

namespace evidence {
namespace {

std::set<std::string> named_intrinsics(const Project& project, const Workers& workers) {
  std::set<std::string> names;
  for (const FamilyPtr& family : project.families({}, workers)) {
    if (!family->routes.contains(Route::llvm)) continue;
    for (const Probe& probe : family->probes) names.insert(without_pointee_types(probe.operation.intrinsic));
  }
  return names;
}

// A glob may leave out "llvm.nvvm.".
std::vector<DeclaredIntrinsic> selected_intrinsics(Toolbox& toolbox, const Strings& globs) {
  std::vector<DeclaredIntrinsic> all = nvvm_intrinsics(toolbox);
  const auto takes = [](const std::string& glob, const DeclaredIntrinsic& intrinsic) {
    return glob_matches(glob, intrinsic.name) || glob_matches("llvm.nvvm." + glob, intrinsic.name);
  };
  for (const std::string& glob : globs) {
    if (std::ranges::none_of(all, [&](const DeclaredIntrinsic& intrinsic) { return takes(glob, intrinsic); }))
      throw Error(Exit::usage, "no NVVM intrinsic of LLVM {} matches '{}'", toolbox.pins().llvm_release(), glob);
  }
  std::erase_if(all, [&](const DeclaredIntrinsic& intrinsic) {
    return !globs.empty() &&
           std::ranges::none_of(globs, [&](const std::string& glob) { return takes(glob, intrinsic); });
  });
  return all;
}

DerivedProbes unnamed_forms(const Project& project, Toolbox& toolbox, const Strings& globs, Derivation& derivation) {
  const std::set<std::string> named = named_intrinsics(project, toolbox.workers());
  std::vector<IntrinsicForms> candidates;
  for (const DeclaredIntrinsic& intrinsic : selected_intrinsics(toolbox, globs)) {
    ++derivation.intrinsics;
    auto forms = typed_forms(intrinsic);
    if (named.contains(intrinsic.name) && (!forms || forms->size() == 1)) {
      ++derivation.named;
    } else if (forms) {
      candidates.push_back(*std::move(forms));
    } else {
      derivation.left_out[intrinsic.name] = forms.error();
    }
  }
  DerivedProbes probes;
  const std::vector<IntrinsicForms> choices = choose_forms(toolbox, candidates);
  for (const auto& [tried, chosen] : std::views::zip(candidates, choices)) {
    const std::size_t before = probes.size();
    for (const IntrinsicForm& form : chosen) {
      if (!named.contains(form.name)) probes.push_back({.form = form});
    }
    if (chosen.empty()) derivation.left_out[tried.front().base] = "LLVM's verifier takes no call of it that was tried";
    if (!chosen.empty() && probes.size() == before) ++derivation.named;
  }
  return probes;
}

// Gives each probe its floor and what it emitted, and returns the rows by id.
std::map<std::string, TableRow> measure_probes(Toolbox& toolbox, DerivedProbes& probes) {
  const Pins& pins = toolbox.pins();
  std::vector<FamilyModule> modules;
  for (const auto& [name, members] : by_family(probes)) {
    const FamilyPtr family = trial_family(name, members);
    modules.push_back(module_of(family, Route::llvm, render_fixture(all_probes(*family), {.route = Route::llvm})));
  }
  std::map<std::string, DerivedProbe*> by_id;
  for (DerivedProbe& probe : probes) by_id[probe.form.id()] = &probe;
  std::mutex mutex;
  const auto observe = [&](const Capture& made) {
    const std::scoped_lock lock(mutex);
    for (const auto& [id, row] : made.facts().probes) by_id.at(id)->emitted.insert(row.ptx);
  };
  std::map<std::string, TableRow> rows;
  for (MeasuredTable& measured : tabulate(toolbox, modules, {}, {.observe = observe})) {
    if (!measured.faults.empty())
      throw Error(measured.faults.front().exit, "{}: {}", measured.module.family->name,
                  measured.faults.front().message);
    for (const auto& [id, row] : measured.table.probes) {
      DerivedProbe& probe = *by_id.at(id);
      probe.floor = true_floor(measured.table, {&row}, lowest_versions(Route::llvm, pins));
      probe.removed = std::ranges::any_of(
          row.results, [](const TableRow::Result& result) { return result.cell.last_ptx.has_value(); });
    }
    rows.merge(measured.table.probes);
  }
  return rows;
}

bool fails_a_check(const TableRow& row) {
  return std::ranges::contains(row.results, Support::fails,
                               [](const TableRow::Result& result) { return result.cell.support; });
}

// With no expectation, the one check that can fail is that the probe has code. Where its PTX is there, that is excused.
DerivedProbes measured_probes(Toolbox& toolbox, DerivedProbes probes, Derivation& derivation) {
  std::map<std::string, TableRow> rows = measure_probes(toolbox, probes);
  DerivedProbes excused;
  std::erase_if(probes, [&](const DerivedProbe& probe) {
    if (!fails_a_check(rows.at(probe.form.id()))) return false;
    excused.push_back({.form = probe.form, .no_code = true});
    return true;
  });
  for (auto& [id, row] : measure_probes(toolbox, excused)) rows[id] = std::move(row);
  std::ranges::move(excused, std::back_inserter(probes));

  std::set<std::string> working;
  for (const DerivedProbe& probe : probes) {
    if (!probe.floor.nowhere) working.insert(probe.form.name);
  }
  std::erase_if(probes, [&](const DerivedProbe& probe) {
    if (!probe.floor.nowhere) return false;
    const bool vacuous = fails_a_check(rows.at(probe.form.id()));
    if (vacuous)
      derivation.left_out[probe.form.base] = "llc makes no instruction of it, so a probe would check nothing";
    // A value that was guessed, and does not work where another does, is no finding.
    return vacuous || (probe.form.is_guess() && working.contains(probe.form.name));
  });
  for (const DerivedProbe& probe : probes) derivation.left_out.erase(probe.form.base);
  std::ranges::sort(probes, {},
                    [](const DerivedProbe& probe) { return std::tie(probe.form.name, probe.form.immediates); });
  return probes;
}

}  // namespace

Derivation derive(const Project& project, Toolbox& toolbox, const Strings& globs) {
  Derivation derivation;
  const DerivedProbes probes = measured_probes(toolbox, unnamed_forms(project, toolbox, globs, derivation), derivation);
  derivation.nowhere = static_cast<std::size_t>(
      std::ranges::count(probes, true, [](const DerivedProbe& probe) { return probe.floor.nowhere; }));

  Transaction transaction(project.root());
  Strings taken = Project(project.root()).family_names();
  for (const auto& [subject, members] : by_family(probes)) {
    std::string name = subject;
    for (int number = 2; std::ranges::contains(taken, name, lower); ++number)
      name = fmt::format("{}_{}", subject, number);
    taken.push_back(name);
    const std::string file = fmt::format("probes/{}.toml", name);
    transaction.write(file, family_text(subject, members, toolbox.pins().llvm_release()));
    derivation.files[file] = members.size();
  }
  transaction.commit();
  return derivation;
}

}  // namespace evidence
