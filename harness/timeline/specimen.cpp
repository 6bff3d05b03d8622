#include "timeline/specimen.hpp"

#include <algorithm>

#include "probe/lookup.hpp"
#include "probe/rules.hpp"
#include "project/build.hpp"

namespace evidence {
namespace {

std::vector<Specimen> specimens_of_file(Toolbox& base, const SpecimenRequest& request) {
  const Selection& selection = request.selection;
  if (!selection.families.empty() || !request.probes.empty())
    throw Error(Exit::usage, "give a file, or select with --family and --probe, not both");
  const OwnModule module =
      module_of_part(base, {.kind = Part::Kind::module, .origin = request.file, .path = request.file});
  const Family rules = request.rules.empty() ? Family() : read_rules_file(request.rules);
  require_rules_match(rules.rules, rules.file, module.family->probes);
  std::vector<Target> targets = selection.targets;
  for (const Target target : targets) require_machine_code(target, base.pins());
  if (targets.empty()) targets = {default_target(module.fixture, base.pins())};
  const bool takes_routes = module.fixture.type != FileType::ptx && !selection.routes.empty();
  std::vector<Specimen> specimens;
  for (const Target target : targets) {
    for (const Route route : takes_routes ? selection.routes : std::vector{Route::llvm}) {
      const Job job =
          with_expectations(job_of_module(module, request.file, route, target), rules.file, [&](Probe probe) {
            apply_rules(rules.rules, probe);
            return probe.expectations;
          });
      specimens.push_back({.place = {.route = job.route, .target = target}, .job = job});
    }
  }
  for (const Rule& rule : rules.rules) {
    const auto is_under = [&](const Specimen& one) { return rule.expects.applies(one.job.route, one.job.target); };
    if (std::ranges::none_of(specimens, is_under))
      throw Error(Exit::usage, "{}:{}: the rule is for none of these targets and routes, so it checks nothing",
                  rules.file, rule.expects.line);
  }
  return specimens;
}

std::vector<Specimen> specimens_of_project(Toolbox& base, const SpecimenRequest& request) {
  if (!request.rules.empty()) throw Error(Exit::usage, "--rules is for a file; a family has its own expectations");
  const Project project(".");
  const Plan plan = make_plan(project, Ledger::open(project.root()), request.selection, base.pins(), base.workers());
  const ProbeIndex index(plan.families);
  std::set<std::string> named;
  for (const std::string& name : request.probes) {
    for (const ProbeRef& ref : index.require(name)) named.insert(ref.name());
  }
  for (const Target target : request.selection.targets) require_machine_code(target, base.pins());
  std::vector<Specimen> specimens;
  for (const Job& listed : plan.jobs) {
    const Job whole = job_on(completed(base, listed), listed.target);
    Probes probes = whole.admitted_on(whole.target);
    std::erase_if(probes, [&](const Probe* probe) {
      return !named.empty() && !named.contains(whole.family->name + '/' + probe->id);
    });
    if (probes.empty()) continue;
    specimens.push_back({.place = {.family = whole.family->name, .route = whole.route, .target = whole.target},
                         .job = narrowed(base, whole, std::move(probes))});
  }
  return specimens;
}

}  // namespace

std::vector<Specimen> specimens_of(Toolbox& base, const SpecimenRequest& request) {
  return request.file.empty() ? specimens_of_project(base, request) : specimens_of_file(base, request);
}

}  // namespace evidence
