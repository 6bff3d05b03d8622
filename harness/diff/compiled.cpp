#include "diff/compiled.hpp"

#include <algorithm>

#include "pipeline/disassembly.hpp"
#include "pipeline/inspect.hpp"
#include "project/own_module.hpp"

namespace evidence {
namespace {

// Returns the probes that are still without code or a reason.
Probes take_capture(Toolbox& toolbox, Capture made, bool listings, SideCapture& side) {
  const Job& job = made.job;
  for (const Finding& finding : made.findings) {
    if (!finding.probe.empty()) {
      std::string& failure = side.probes[finding.probe].failure;
      if (failure.empty()) failure = finding.message;
      continue;
    }
    for (const Probe* probe : job.probes) side.probes[probe->id].failure = finding.message;
  }
  Probes rest = job.probes;
  if (!made.record) {
    std::erase_if(rest, [&](const Probe* probe) { return !side.probes[probe->id].failure.empty(); });
    return rest;
  }
  take_facts(made.facts(), side);
  for (const Probe* probe : job.probes) side.probes[probe->id].symbol = probe->symbol;
  if (job.probes.size() + made.facts().refused.size() ==
      module_of(job.family, job.route, job.fixture).admitted_on(job.target).size())
    side.stages = made.stages;
  if (listings)
    side.listings = [&toolbox, capture = std::move(made)] { return list_probes(toolbox, capture, capture.job.probes); };
  return {};
}

// One probe that breaks a module must not hide what happened to the others, so they are compiled again without it.
void compile_side(Toolbox& toolbox, std::vector<Job> jobs, std::vector<Place> places, bool listings, Snapshot& side) {
  while (!jobs.empty()) {
    std::vector<Capture> made = run_captures(toolbox, jobs, {.keep_artifacts = listings});
    std::vector<Job> again;
    std::vector<Place> again_places;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      SideCapture& capture = side.captures[places[i]];
      const Job job = made[i].job;
      if (worst(made[i].findings) == Exit::unchecked) {
        capture.unchecked = true;
        const Finding finding{.exit = Exit::unchecked, .message = made[i].findings.front().message};
        if (!std::ranges::contains(side.findings, finding)) side.findings.push_back(finding);
      } else if (Probes rest = take_capture(toolbox, std::move(made[i]), listings, capture); !rest.empty()) {
        again.push_back(narrowed(toolbox, job, std::move(rest)));
        again_places.push_back(places[i]);
      }
    }
    jobs = std::move(again);
    places = std::move(again_places);
  }
}

struct FileSide {
  fs::path file;
  std::optional<OwnModule> module;
  Blob cubin_bytes;
  Cubin cubin;
};

FileSide read_side(Toolbox& toolbox, const fs::path& file) {
  const std::string extension = lower(file.extension().string());
  if (!fs::exists(file))
    throw Error(Exit::usage, "'{}' is no file, and none of toolchain:NAME, arch:TARGET and git:REF", file.string());
  if (extension != ".cubin") return {.file = file, .module = read_own_module(toolbox, {file}, "module")};
  FileSide side{.file = file, .cubin_bytes = Blob(read_file(file, limits::module_bytes))};
  try {
    side.cubin = read_cubin(side.cubin_bytes.bytes());
  } catch (const Error& error) {
    throw Error(Exit::usage, "{} is {}", file.string(), error.what());
  }
  if (side.cubin.functions.empty())
    throw Error(Exit::refuted, "{} is vacuous: it holds no code to compare", file.string());
  return side;
}

Target default_target(const FileSide& a, const FileSide& b, const Pins& pins) {
  if (!a.module || !b.module) return (a.module ? b : a).cubin.target;
  Target target = pins.abilities.ptxas.empty() ? Target{.number = 75} : *pins.abilities.ptxas.begin();
  for (const Fixture& fixture : {a.module->fixture, b.module->fixture}) {
    if (fixture.type == FileType::ptx)
      target = std::max(target, read_ptx(fixture.module.bytes()).target.value_or(target));
  }
  return target;
}

SideCapture cubin_side(Toolbox& toolbox, const FileSide& side, const FileSide& other) {
  SideCapture capture{
      .stages = {{.name = StageName::ptx_assembly, .tool = Tool::ptxas, .output = side.cubin_bytes.digest()}},
      .has_ptx = false};
  const Cubin& cubin = side.cubin;
  const auto addresses = std::make_shared<const AddressTable>(cubin.addresses);
  Disassembler disassembler;
  std::map<std::string, PendingCode> pending;
  std::map<std::string, std::set<std::string>> reached;
  for (const auto& [name, function] : cubin.functions) {
    // A module's probes leave out the functions that its kernels call, which count as part of them.
    if (!function.kernel && other.module && !std::ranges::contains(other.module->family->probes, name, &Probe::symbol))
      continue;
    pending[name] = measure_code(cubin, addresses, name, reached[name], disassembler);
  }
  disassembler.run(toolbox);
  if (const auto failure = disassembler.failure(cubin.target))
    throw Error(failure->exit, "{}: {}", side.file.string(), failure->message);
  for (const auto& [name, code] : pending) {
    ProbeFacts& facts =
        capture.probes[name].facts.emplace(ProbeFacts{.cubins = {{Tool::ptxas, code_facts(code.finished())}}});
    for (const std::string& directive : cubin.functions.at(name).layout) ++facts.directives[directive];
  }
  capture.listings = [&toolbox, listed = CubinToList{.bytes = side.cubin_bytes, .cubin = cubin, .reached = reached}] {
    std::map<std::string, Listing> listings;
    auto by_cubin = list_cubins(toolbox, std::span(&listed, 1));
    for (auto& [name, listing] : by_cubin.front()) listings[name].sass[Tool::ptxas] = std::move(listing);
    return listings;
  };
  return capture;
}

template <typename Value>
std::map<std::string, Value> renamed(std::map<std::string, Value> values,
                                     const std::map<std::string, std::string>& names) {
  std::map<std::string, Value> result;
  for (auto& [name, value] : values) result[names.contains(name) ? names.at(name) : name] = std::move(value);
  return result;
}

void rename_probes(SideCapture& capture, const std::map<std::string, std::string>& names) {
  capture.probes = renamed(std::move(capture.probes), names);
  if (capture.listings) capture.listings = [list = capture.listings, names] { return renamed(list(), names); };
}

void file_side(Toolbox& toolbox, const FileSide& side, const FileSide& other, const Place& place, bool listings,
               Snapshot& snapshot) {
  const Target target = place.target.value();
  if (!side.module) {
    if (side.cubin.target.number != target.number && (other.module || other.cubin.target.number != target.number))
      throw Error(Exit::usage, "{} is for {}, not {}", side.file.string(), side.cubin.target.name(), target.name());
    snapshot.captures[place] = cubin_side(toolbox, side, other);
    return;
  }
  const Family& family = *side.module->family;
  const Route route = family.routes.contains(Route::ptx) ? Route::ptx : place.route.value_or(Route::llvm);
  if (!family.routes.contains(route))
    throw Error(Exit::usage, "{} cannot take the {} route{}", side.file.string(), route,
                route == Route::nvvm ? ": it has no !nvvmir.version" : "");
  const Job job = job_on(module_of(side.module->family, route, side.module->fixture), target);
  if (const auto obstacle = Applicability(job).obstacle(target))
    throw Error(Exit::usage, "{} cannot be compiled for {}: {}", side.file.string(), target.name(), *obstacle);
  compile_side(toolbox, {job}, {place}, listings, snapshot);
  SideCapture& capture = snapshot.captures.at(place);
  if (route == Route::ptx && !capture.stages.empty())
    capture.stages.insert(capture.stages.begin(),
                          {.name = StageName::backend_codegen, .output = job.fixture.module.digest()});
  std::map<std::string, std::string> symbols;
  for (const Probe& probe : family.probes) symbols[probe.id] = probe.symbol;
  rename_probes(capture, symbols);
}

void pair_kernels(const FileComparison& request, SideCapture& a, SideCapture& b) {
  std::map<std::string, std::string> in_a;
  std::map<std::string, std::string> in_b;
  for (const auto& [from, to] : request.kernels) {
    for (const auto& [capture, name, file] : {std::tuple(&a, from, request.a), std::tuple(&b, to, request.b)}) {
      if (capture->probes.contains(name) || capture->unchecked) continue;
      const auto names = std::views::keys(capture->probes);
      throw Error(Exit::usage, "{} has no kernel '{}'{}", file.string(), name,
                  suggestion(name, {names.begin(), names.end()}));
    }
    in_a[from] = fmt::format("{}={}", from, to);
    if (!in_b.try_emplace(to, in_a[from]).second) throw Error(Exit::usage, "--kernel pairs '{}' twice", to);
  }
  rename_probes(a, in_a);
  rename_probes(b, in_b);
}

}  // namespace

Sides compile_files(Toolbox& toolbox, const FileComparison& request) {
  const FileSide a = read_side(toolbox, request.a);
  const FileSide b = read_side(toolbox, request.b);
  std::vector<Target> targets = request.selection.targets;
  for (const Target target : targets) check_target_known(target, toolbox.pins());
  if (targets.empty()) targets = {default_target(a, b, toolbox.pins())};
  std::vector<std::optional<Route>> routes(request.selection.routes.begin(), request.selection.routes.end());
  const auto is_ir = [](const FileSide& side) { return side.module && side.module->fixture.type != FileType::ptx; };
  if (!routes.empty() && !is_ir(a) && !is_ir(b))
    throw Error(Exit::usage, "--route chooses how LLVM IR is compiled, and neither file is that");
  if (routes.empty()) routes.emplace_back();

  Sides sides;
  for (const Target target : targets) {
    for (const std::optional<Route> route : routes) {
      const Place place{.route = route, .target = target};
      toolbox.workers().for_each("compiling", 2, [&](std::size_t i) {
        file_side(toolbox, i == 0 ? a : b, i == 0 ? b : a, place, request.listings, i == 0 ? sides.a : sides.b);
      });
      pair_kernels(request, sides.a.captures.at(place), sides.b.captures.at(place));
    }
  }
  return sides;
}

Sides compile_project(const Project& project, Machine& machine, const Selection& a, const Selection& b, bool listings) {
  const Ledger ledger = Ledger::open(project.root());
  const bool across_targets = a.targets != b.targets;
  for (const Target target : across_targets ? std::vector{a.targets.at(0), b.targets.at(0)} : std::vector<Target>()) {
    const Pins pins = project.pins(a.toolchain);
    if (pins.abilities.assembly_target(target).value_or(target) != target)
      throw Error(Exit::unchecked, "ptxas of {} makes no machine code for {}; choose a toolchain that does", pins.name,
                  target.name());
  }
  const std::array plans = {make_plan(project, ledger, a, a.toolchain, machine.workers()),
                            make_plan(project, ledger, b, b.toolchain, machine.workers())};
  if (plans[0].jobs.empty() && plans[1].jobs.empty())
    throw Error(Exit::usage, "nothing to compare: no selected family applies on either side");

  Sides sides;
  for (const auto& [plan, side] : {std::pair(&plans.front(), &sides.a), std::pair(&plans.back(), &sides.b)}) {
    // One toolchain may have been captured on more targets than the other.
    std::map<Place, Job> jobs;
    for (const Plan& wanted : plans) {
      for (const Job& like : !across_targets || &wanted == plan ? std::span(wanted.jobs) : std::span<const Job>()) {
        const Place place{.family = like.family->name,
                          .route = like.route,
                          .target = across_targets ? std::nullopt : std::optional(like.target)};
        jobs[place] = job_on(*plan->module_for(like.family->name, like.route), like.target);
      }
    }
    const auto values = std::views::values(jobs);
    const auto places = std::views::keys(jobs);
    compile_side(machine.open(plan->pins), {values.begin(), values.end()}, {places.begin(), places.end()}, listings,
                 *side);
  }
  return sides;
}

}  // namespace evidence
