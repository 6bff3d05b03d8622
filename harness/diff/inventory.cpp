#include "diff/inventory.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "diff/module_side.hpp"
#include "pipeline/inspect.hpp"

namespace evidence {
namespace {

using Instances = std::vector<std::pair<std::string, Instance>>;

Instances instances_in(const Part& part, const CubinToList& shipped) {
  Instances found;
  for (const std::string& function : std::views::keys(shipped.reached)) {
    const std::size_t mark = std::min(function.find('\''), function.size());
    const auto number = mark < function.size() ? parse_count(function.substr(mark + 1)) : std::nullopt;
    found.emplace_back(function.substr(0, mark),
                       Instance{.place = {.target = shipped.cubin.target},
                                .part = &part,
                                .namesakes = static_cast<std::size_t>(number.value_or(1) - 1),
                                .spelling = std::hash<std::string>()(shipped.cubin.functions.at(function).symbol),
                                .fingerprint = fingerprint(shipped, function)});
  }
  return found;
}

Instances instances_in(const Part& part, const EmbeddedPtx& ptx) {
  Instances found;
  const Symbols& symbols = ptx.module.symbols;
  for (const std::string& symbol : std::views::keys(entry_points(symbols))) {
    Hasher hasher;
    hasher.text(shell_words(part.ptxas_options)).text(ptx_code_of(symbols, {.symbol = symbol}));
    for (const auto& [directive, count] : directives_of(symbols, symbol, true)) hasher.text(directive).number(count);
    found.emplace_back(
        symbol,
        Instance{.place = {.route = Route::ptx, .target = ptx.target}, .part = &part, .fingerprint = hasher.finish()});
  }
  return found;
}

}  // namespace

std::set<Target> Inventory::cubin_targets() const {
  std::set<Target> targets;
  for (const Place& place : std::views::keys(images)) {
    if (!place.route) targets.insert(place.target.value());
  }
  return targets;
}

bool Inventory::has_cubin(const std::string& kernel, Target target) const {
  return std::ranges::any_of(kernels.at(kernel), [&](const Instance& instance) {
    return !instance.place.route && instance.place.target.value().number == target.number;
  });
}

Inventory list_binaries(Toolbox& toolbox, const fs::path& path, const std::vector<Target>& selected) {
  Inventory inventory{.build = std::make_shared<const UnpackedBuild>(toolbox, Strings{path})};
  const UnpackedBuild& build = *inventory.build;
  inventory.findings = build.unread();
  const Parts modules = build.parts(Part::Kind::module);
  std::set<const Part*> with_code(modules.begin(), modules.end());
  Parts parts = build.parts(Part::Kind::cubin);
  std::ranges::copy(build.parts(Part::Kind::embedded_ptx), std::back_inserter(parts));
  std::mutex mutex;
  const auto add = [&](const Part& part, const Digest& image, Target target, const Instances& found) {
    if (found.empty()) return;
    const std::scoped_lock lock(mutex);
    with_code.insert(&part);
    if (!selected.empty() && !std::ranges::contains(selected, target)) return;
    inventory.images[found.front().second.place].insert(image);
    for (const auto& [kernel, instance] : found) inventory.kernels[kernel].push_back(instance);
  };
  toolbox.workers().for_each("reading", parts.size(), [&](std::size_t i) {
    const Part& part = *parts[i];
    if (part.kind == Part::Kind::cubin) {
      const CubinToList shipped = read_cubin_part(part);
      add(part, shipped.bytes.digest(), shipped.cubin.target, instances_in(part, shipped));
    } else {
      const EmbeddedPtx ptx = read_ptx_part(part);
      add(part, ptx.written.digest(), ptx.target, instances_in(part, ptx));
    }
  });
  build.require_code(with_code);
  for (std::vector<Instance>& instances : std::views::values(inventory.kernels))
    std::ranges::sort(instances, {}, [](const Instance& one) { return std::pair(one.part, one.namesakes); });
  return inventory;
}

void add_modules(Toolbox& toolbox, const FileComparison& request, const std::set<Target>& targets,
                 Inventory& inventory) {
  const std::vector<Route>& routes = request.selection.routes;
  if (routes.size() > 1) throw Error(Exit::usage, "beside a binary or in a folder, a module takes one --route");
  for (const Part* const part : inventory.build->parts(Part::Kind::module)) {
    const OwnModule module = module_of_part(toolbox, *part);
    for (const Target target : targets.empty() ? std::set{default_target(module.fixture, toolbox.pins())} : targets) {
      check_target_known(target, toolbox.pins());
      const Place place{.target = target};
      const Job job = job_of_module(module, part->origin, routes.empty() ? Route::llvm : routes.front(), target);
      const SideCapture& capture = inventory.modules[{part, place}] =
          compile_module(toolbox, *part, job, request.listings, inventory.findings);
      const auto cubin = std::ranges::find_last(capture.stages, StageName::ptx_assembly, &StageRecord::name);
      inventory.images[place].insert(cubin.empty() ? Digest() : cubin.front().output.value_or(Digest()));
      for (const std::string& kernel : std::views::keys(capture.probes))
        inventory.kernels[kernel].push_back({.place = place, .part = part});
    }
  }
}

}  // namespace evidence
