#include "check/check.hpp"

#include <algorithm>
#include <ranges>

#include "check/tally.hpp"
#include "code/demangle.hpp"
#include "code/reach.hpp"
#include "pipeline/inspect.hpp"
#include "project/build.hpp"

namespace evidence {
namespace {

bool asks_for_instructions(const Probe& probe) {
  const auto asks = [](const Expectation& expectation) {
    return expectation.topic == Topic::sass || expectation.pattern == name_of(Resource::instructions);
  };
  return std::ranges::any_of(probe.expectations,
                             [&](const ExpectationSet& set) { return std::ranges::any_of(set.expectations, asks); });
}

class Checker {
 public:
  Checker(Toolbox& toolbox, const Family& rules, const Selection& selection)
      : toolbox_(toolbox), rules_(rules), selection_(selection), tally_(rules) {}

  CheckReport run(const UnpackedBuild& build) {
    const Workers& workers = toolbox_.workers();
    for_each_batch(workers, build.parts(Part::Kind::cubin), [&](const Parts& batch) { check_cubins(batch); });
    const Parts embedded = build.parts(Part::Kind::embedded_ptx);
    workers.for_each("reading PTX", embedded.size(), [&](std::size_t i) { check_embedded(*embedded[i]); });
    const Parts modules = build.parts(Part::Kind::module);
    workers.for_each("compiling", modules.size(), [&](std::size_t i) { check_module(*modules[i]); });
    build.require_code(with_code_);
    require_selected_targets(!modules.empty());
    if (build.unread().empty()) tally_.require_rules_apply(!selection_.targets.empty());

    for (const auto& [key, doubt] : unlinked_) {
      if (!linked_.contains(key)) report_.places[doubt.first].findings.push_back(doubt.second);
    }
    for (CheckedPlace& place : std::views::values(report_.places)) {
      std::ranges::sort(place.findings, {}, [](const Finding& one) { return std::tie(one.probe, one.message); });
      place.findings.erase(std::ranges::unique(place.findings).begin(), place.findings.end());
    }
    report_.findings = build.unread();
    append(report_.findings, tally_.unexamined());
    report_.idle_rules = tally_.idle_rules();
    report_.kernels = tally_.kernels();
    report_.kernels_with_a_rule = tally_.kernels_with_a_rule();
    return std::move(report_);
  }

 private:
  // One function of a cubin, until the disassembler has run.
  struct Pending {
    CodePlace place;
    Site site;
    Probe probe;
    ShippedCode code;
  };

  // Notes that the part has code for this target.
  bool is_selected(const Part& part, Target target) {
    const std::scoped_lock lock(mutex_);
    with_code_.insert(&part);
    targets_.insert(target);
    return selection_.has(target);
  }

  void require_selected_targets(bool has_modules) const {
    if (!selection_.routes.empty() && !has_modules)
      throw Error(Exit::usage, "--route chooses how LLVM IR is compiled, and no file is that");
    for (const Target target : selection_.targets) {
      if (!targets_.contains(target))
        throw Error(Exit::usage, "there is no code for {}, but for {}", target, fmt::join(targets_, " "));
    }
  }

  void add(const CodePlace& place, const std::string& symbol, Findings findings) {
    for (Finding& finding : findings) finding.probe = stable_name(symbol);
    const std::scoped_lock lock(mutex_);
    CheckedPlace& checked = report_.places[place];
    ++checked.kernels;
    append(checked.findings, findings);
  }

  // Relocatable code that calls into other objects is not all there. Its linked form stands for it, if there is one.
  bool is_whole(const CubinToList& shipped, const std::string& function, const CodePlace& place) {
    const Strings imports = imports_of(shipped, function);
    const std::pair key(sha256(function), place.target);
    const std::scoped_lock lock(mutex_);
    if (!shipped.cubin.relocatable) linked_.insert(key);
    if (imports.empty()) return true;
    unlinked_[key] = {place,
                      {.exit = Exit::unchecked,
                       .message = fmt::format("it calls {}, which another object defines; check the linked binary",
                                              stable_name(imports.front())),
                       .probe = stable_name(function)}};
    return false;
  }

  void check_cubins(const Parts& batch) {
    Disassembler disassembler;
    std::vector<Pending> pending;
    std::set<Target> targets;
    for (const Part* const part : batch) {
      const CubinToList shipped = read_cubin_part(*part);
      const Cubin& cubin = shipped.cubin;
      if (shipped.reached.empty() || !is_selected(*part, cubin.target)) continue;
      targets.insert(cubin.target);
      const CodePlace place{.origin = part->origin, .target = cubin.target};
      const Site site{.route = Route::ptx, .target = cubin.target, .releases = {.cuda = cubin.cuda}};
      for (const std::string& function : std::views::keys(shipped.reached)) {
        const std::string& symbol = cubin.functions.at(function).symbol;
        tally_.note_cubin(symbol, cubin.target);
        Probe probe = tally_.claims_on(symbol, site, {Topic::sass, Topic::resources});
        if (probe.expectations.empty() || !is_whole(shipped, function, place)) continue;
        const bool with_instructions = asks_for_instructions(probe);
        pending.emplace_back(place, site, std::move(probe),
                             ShippedCode(shipped, function, with_instructions, disassembler));
      }
    }
    disassemble(toolbox_, disassembler, targets);
    for (const auto& [place, site, probe, code] : pending) {
      ProbeFacts facts = code.facts();
      add(place, probe.symbol,
          check_expectations({.family = rules_, .probe = probe, .site = site}, facts,
                             code.observe(sets_at(probe.expectations, site))));
    }
  }

  void check_embedded(const Part& part) {
    const EmbeddedPtx ptx = read_ptx_part(part);
    const Symbols& symbols = ptx.module.symbols;
    const auto points = entry_points(symbols);
    if (points.empty() || !is_selected(part, ptx.target)) return;
    const Site site{.route = Route::ptx, .target = ptx.target, .releases = {.cuda = ptx.cuda}};
    std::map<std::string, Probe> to_assemble;
    for (const auto& [symbol, kind] : points) {
      if (kind == Symbol::Kind::kernel && !tally_.has_cubin(symbol, ptx.target)) {
        Probe probe = tally_.claims_on(symbol, site, {Topic::sass, Topic::resources, Topic::warnings});
        if (!probe.expectations.empty()) to_assemble[symbol] = std::move(probe);
      }
      const Probe probe = tally_.claims_on(symbol, site, {Topic::ptx});
      if (probe.expectations.empty()) continue;
      InspectedPtx seen = inspect_function(probe, site, symbols);
      ProbeFacts facts{.ptx = std::move(seen.reached.opcodes), .directives = std::move(seen.directives)};
      add({.origin = part.origin, .form = CodeForm::embedded_ptx, .target = ptx.target}, symbol,
          check_expectations({.family = rules_, .probe = probe, .site = site}, facts,
                             {.dead = std::move(seen.dead), .ptx = std::move(seen.sightings)}));
    }
    if (!to_assemble.empty())
      compile_and_check(job_of_module(module_of_part(toolbox_, part), part.origin, Route::ptx, ptx.target),
                        {.origin = part.origin, .form = CodeForm::assembled_ptx, .target = ptx.target}, to_assemble);
  }

  void check_module(const Part& part) {
    const OwnModule module = module_of_part(toolbox_, part);
    std::vector<Target> targets = selection_.targets;
    for (const Target target : targets) require_machine_code(target, toolbox_.pins());
    if (targets.empty()) targets = {default_target(module.fixture, toolbox_.pins())};
    const bool is_ir = module.fixture.type != FileType::ptx;
    const std::vector<Route> routes =
        selection_.routes.empty() || !is_ir ? std::vector{Route::llvm} : selection_.routes;
    for (const auto& [target, route] : std::views::cartesian_product(targets, routes)) {
      is_selected(part, target);
      const Job job = job_of_module(module, part.origin, route, target);
      std::map<std::string, Probe> claims;
      for (const Probe* const probe : job.probes) {
        Probe claimed =
            tally_.claims_on(probe->symbol, job.site(toolbox_.pins()), every<Topic>() | std::ranges::to<std::set>());
        if (!claimed.expectations.empty()) claims[probe->symbol] = std::move(claimed);
      }
      compile_and_check(job,
                        {.origin = part.origin,
                         .form = CodeForm::module,
                         .route = is_ir ? std::optional(route) : std::nullopt,
                         .target = target},
                        claims);
    }
  }

  // `claims` are by symbol.
  void compile_and_check(const Job& plain, const CodePlace& place, const std::map<std::string, Probe>& claims) {
    const Job job = with_expectations(plain, rules_.file, [&](const Probe& probe) {
      return claims.contains(probe.symbol) ? claims.at(probe.symbol).expectations : std::vector<ExpectationSet>();
    });
    Capture made = std::move(run_captures(toolbox_, std::span(&job, 1)).front());
    for (Finding& finding : made.findings) {
      const Probe* const probe = job.family->find(finding.probe);
      if (probe != nullptr) finding.probe = stable_name(probe->symbol);
      // The driver may take PTX that this ptxas does not.
      if (!made.record && place.form == CodeForm::assembled_ptx) finding.exit = Exit::unchecked;
    }
    if (made.record && !made.unresolved.empty() && !claims.empty())
      made.findings.push_back(
          {.exit = Exit::unchecked,
           .message = fmt::format("it uses {}, which another module defines; check the linked binary",
                                  stable_name(made.unresolved.front()))});
    const std::scoped_lock lock(mutex_);
    CheckedPlace& checked = report_.places[place];
    checked.kernels += claims.size();
    append(checked.findings, made.findings);
  }

  Toolbox& toolbox_;
  const Family& rules_;
  const Selection& selection_;
  RuleTally tally_;

  std::mutex mutex_;  // of all below
  CheckReport report_;
  std::set<const Part*> with_code_;
  std::set<Target> targets_;
  std::set<std::pair<Digest, Target>> linked_;
  std::map<std::pair<Digest, Target>, std::pair<CodePlace, Finding>> unlinked_;
};

}  // namespace

std::string CodePlace::label() const {
  if (route) return fmt::format("{} {}", target, *route);
  return form == CodeForm::cubin || form == CodeForm::module ? target.name() : fmt::format("{} {}", target, form);
}

CheckReport check_build(Toolbox& toolbox, const Strings& paths, const Family& rules, const Selection& selection) {
  CheckReport report = Checker(toolbox, rules, selection).run(UnpackedBuild(toolbox, paths));
  const auto has_findings = [](const CheckedPlace& place) { return !place.findings.empty(); };
  if (report.kernels_with_a_rule == 0 && report.findings.empty() &&
      std::ranges::none_of(std::views::values(report.places), has_findings))
    throw Error(Exit::usage, "no rule of {} applies to these targets, routes and releases, so nothing was checked",
                rules.file);
  return report;
}

}  // namespace evidence
