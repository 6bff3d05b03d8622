#include "diff/builds.hpp"

#include <algorithm>

#include "diff/inventory.hpp"
#include "diff/module_side.hpp"
#include "pipeline/inspect.hpp"

namespace evidence {
namespace {

// A kernel that goes into a side's captures.
struct Wanted {
  std::string kernel;
  std::string id;  // the kernel, with a number if it has namesakes
  Instance instance;
  bool paired = true;  // one that is alone needs no facts

  [[nodiscard]] std::string function() const { return numbered_name(kernel, instance.namesakes); }
};
using WantedByPart = std::map<const Part*, std::vector<Wanted>>;

bool has_same_code(const Instance& a, const Instance& b) { return a.fingerprint && a.fingerprint == b.fingerprint; }

// The instances of one place, without those that only repeat an earlier one.
std::vector<Instance> distinct_at(const Inventory& side, const std::string& kernel, const Place& place) {
  std::vector<Instance> distinct;
  if (!side.kernels.contains(kernel)) return distinct;
  for (const Instance& instance : side.kernels.at(kernel)) {
    const auto is_same = [&](const Instance& other) {
      return other.spelling == instance.spelling && has_same_code(other, instance);
    };
    if (instance.place == place && std::ranges::none_of(distinct, is_same)) distinct.push_back(instance);
  }
  return distinct;
}

std::size_t count_spellings(const std::vector<Instance>& instances) {
  return (instances | std::views::transform(&Instance::spelling) | std::ranges::to<std::set>()).size();
}

// Those with the same code pair first, and the others in the order of the builds. If one is left over, it is lost or
// new only if its side has more symbols. Otherwise it is another copy of an instance, and pairs with the other's first.
// Returns whether some had the same code.
bool pair_instances(const std::string& kernel, const std::array<std::vector<Instance>, 2>& all, bool keep_same,
                    std::array<WantedByPart, 2>& wanted) {
  std::array<std::vector<Instance>, 2> left = all;
  const auto has_twin = [&](const Instance& one) {
    const auto twin = std::ranges::find_if(left[1], [&](const Instance& other) { return has_same_code(one, other); });
    if (twin == left[1].end()) return false;
    left[1].erase(twin);
    return true;
  };
  const bool settled = !keep_same && std::erase_if(left[0], has_twin) > 0;
  const std::size_t longer = left[0].size() > left[1].size() ? 0 : 1;
  if (!all.at(1 - longer).empty() && count_spellings(all.at(longer)) <= count_spellings(all.at(1 - longer)))
    left.at(1 - longer).resize(left.at(longer).size(), all.at(1 - longer).front());
  for (std::size_t side = 0; side < 2; ++side) {
    for (std::size_t i = 0; i < left.at(side).size(); ++i) {
      const Instance& instance = left.at(side)[i];
      wanted.at(side)[instance.part].push_back({.kernel = kernel,
                                                .id = numbered_name(kernel, i),
                                                .instance = instance,
                                                .paired = i < left.at(1 - side).size()});
    }
  }
  return settled;
}

// Fills in the captures of one side.
class SideMaker {
 public:
  SideMaker(Toolbox& toolbox, const Inventory& inventory, bool listings, Snapshot& side)
      : toolbox_(toolbox), inventory_(inventory), listings_(listings), side_(side) {}

  void make(const WantedByPart& wanted) {
    side_.findings = inventory_.findings;
    for (const auto& [place, images] : inventory_.images) {
      Hasher hasher;
      for (const Digest& image : images) hasher.digest(image);
      side_.captures[place].stages = {
          {.name = place.route ? StageName::backend_codegen : StageName::ptx_assembly, .output = hasher.finish()}};
    }
    for (const auto& [where, module] : inventory_.modules) {
      if (module.unchecked) side_.captures.at(where.second).unchecked = module.unchecked;
    }
    Parts cubins;
    Parts others;
    for (const auto& [part, kernels] : wanted) {
      for (const Wanted& one : kernels) side_.captures.at(one.instance.place).probes[one.id].symbol = one.kernel;
      if (std::ranges::none_of(kernels, &Wanted::paired)) continue;
      Parts& kind = part->kind == Part::Kind::cubin ? cubins : others;
      kind.push_back(part);
    }
    for_each_batch(toolbox_.workers(), cubins, [&](const Parts& batch) { take_cubins(batch, wanted); });
    toolbox_.workers().for_each("reading PTX", others.size(), [&](std::size_t i) {
      for (const auto& [place, kernels] : by_place(wanted.at(others[i]))) take_module(*others[i], place, kernels);
    });
    for (auto& [place, listed] : listed_) side_.captures.at(place).listings = [all = std::move(listed)] { return all; };
  }

 private:
  static std::map<Place, std::vector<Wanted>> by_place(const std::vector<Wanted>& kernels) {
    std::map<Place, std::vector<Wanted>> places;
    for (const Wanted& one : kernels) {
      if (one.paired) places[one.instance.place].push_back(one);
    }
    return places;
  }

  void put(const Wanted& one, SideProbe probe, Listing listing) {
    probe.symbol = one.kernel;
    const std::scoped_lock lock(mutex_);
    side_.captures.at(one.instance.place).probes.at(one.id) = std::move(probe);
    if (listings_) listed_[one.instance.place][one.id] = std::move(listing);
  }

  void take_cubins(const Parts& batch, const WantedByPart& wanted) {
    Disassembler disassembler;
    std::vector<std::tuple<const Wanted*, ShippedCode, Listing>> pending;
    std::set<Target> targets;
    for (const Part* const part : batch) {
      CubinToList shipped = read_cubin_part(*part);
      targets.insert(shipped.cubin.target);
      std::erase_if(shipped.reached, [&](const auto& entry) {
        return !std::ranges::contains(wanted.at(part), entry.first, &Wanted::function);
      });
      auto listed =
          listings_ ? list_cubins(toolbox_, std::span(&shipped, 1)).front() : std::map<std::string, MachineListing>();
      for (const Wanted& one : wanted.at(part)) {
        if (one.paired)
          pending.emplace_back(&one, ShippedCode(shipped, one.function(), true, disassembler),
                               Listing{.sass = {{Tool::ptxas, listed[one.function()]}}});
      }
    }
    disassemble(toolbox_, disassembler, targets);
    for (auto& [one, code, listing] : pending)
      put(*one, {.facts = code.facts(), .knows_spills = code.marks_spills()}, std::move(listing));
  }

  // Embedded PTX is assembled only where no cubin stands beside it.
  void take_module(const Part& part, const Place& place, const std::vector<Wanted>& kernels) {
    const Target target = place.target.value();
    const auto has_cubin = [&](const Wanted& one) { return inventory_.has_cubin(one.kernel, target); };
    if (part.kind == Part::Kind::module) {
      take_compiled(inventory_.modules.at({&part, place}), kernels);
    } else if (std::ranges::all_of(kernels, has_cubin) || !take_assembled(part, target, kernels)) {
      const Symbols symbols = read_ptx_part(part).module.symbols;
      for (const Wanted& one : kernels) {
        InspectedPtx seen = inspect_function({.symbol = one.kernel}, {}, symbols);
        Listing listing;
        if (listings_) list_ptx(symbols, one.kernel, listing);
        put(one,
            {.facts =
                 ProbeFacts{.ptx = seen.reached.opcodes, .ptx_code = seen.reached.code, .directives = seen.directives}},
            std::move(listing));
      }
    }
  }

  // The driver may take PTX that this ptxas does not, so a failure says nothing against the build.
  bool take_assembled(const Part& part, Target target, const std::vector<Wanted>& kernels) {
    Findings findings;
    const Job job = job_of_module(module_of_part(toolbox_, part), part.origin, Route::ptx, target);
    const SideCapture capture = compile_module(toolbox_, part, job, listings_, findings);
    for (const SideProbe& probe : std::views::values(capture.probes)) {
      if (!probe.facts) findings.push_back(probe.failure);
    }
    if (findings.empty()) {
      take_compiled(capture, kernels);
      return true;
    }
    const std::scoped_lock lock(mutex_);
    side_.findings.push_back({.exit = Exit::unchecked,
                              .message = fmt::format("cannot assemble the PTX for {} in {}: {}", target, part.origin,
                                                     findings.front().message)});
    return false;
  }

  void take_compiled(const SideCapture& capture, const std::vector<Wanted>& kernels) {
    auto listed = capture.listings ? capture.listings() : std::map<std::string, Listing>();
    for (const Wanted& one : kernels) put(one, capture.probes.at(one.kernel), listed[one.kernel]);
  }

  Toolbox& toolbox_;
  const Inventory& inventory_;
  bool listings_;
  std::mutex mutex_;  // of all below
  Snapshot& side_;
  std::map<Place, std::map<std::string, Listing>> listed_;
};

// Two bare cubins are compared whatever their targets.
void align_lone_cubins(std::array<Inventory, 2>& sides) {
  const auto is_lone = [](const Inventory& side) {
    const Parts cubins = side.build->parts(Part::Kind::cubin);
    return side.images.size() == 1 && cubins.size() == 1 && cubins.front()->path == cubins.front()->origin &&
           side.modules.empty();
  };
  if (!std::ranges::all_of(sides, is_lone)) return;
  const Place place = sides[1].images.begin()->first;
  sides[0].images = {{place, sides[0].images.begin()->second}};
  for (Instance& instance : sides[0].kernels | std::views::values | std::views::join) instance.place = place;
}

void require_selected(const FileComparison& request, const std::array<Inventory, 2>& sides) {
  for (const Target target : request.selection.targets) {
    const auto has_it = [&](const Inventory& side) {
      return std::ranges::contains(std::views::keys(side.images), target, &Place::target);
    };
    if (std::ranges::none_of(sides, has_it)) throw Error(Exit::usage, "neither side has code for {}", target);
  }
}

}  // namespace

Sides compare_builds(Toolbox& toolbox, const FileComparison& request) {
  const std::vector<Target>& selected = request.selection.targets;
  std::array inventories = {list_binaries(toolbox, request.a, selected), list_binaries(toolbox, request.b, selected)};
  std::set<Target> targets(selected.begin(), selected.end());
  // A lone module stands for the binary that it is compared with.
  if (targets.empty() && is_module_file(request.a)) targets = inventories[1].cubin_targets();
  if (targets.empty() && is_module_file(request.b)) targets = inventories[0].cubin_targets();
  for (Inventory& inventory : inventories) add_modules(toolbox, request, targets, inventory);
  require_selected(request, inventories);
  if (!fs::is_directory(request.a) && !fs::is_directory(request.b)) align_lone_cubins(inventories);

  Sides sides;
  std::array<WantedByPart, 2> wanted;
  const std::set<Place> places = keys_of_both(inventories[0].images, inventories[1].images);
  for (const std::string& kernel : keys_of_both(inventories[0].kernels, inventories[1].kernels)) {
    for (const Place& place : places) {
      const std::array instances = {distinct_at(inventories[0], kernel, place),
                                    distinct_at(inventories[1], kernel, place)};
      if (pair_instances(kernel, instances, !request.kernels.empty(), wanted)) sides.settled.insert(kernel);
    }
  }
  // --kernel may still pair one that is alone.
  for (Wanted& one : wanted | std::views::join | std::views::values | std::views::join)
    one.paired = one.paired || !request.kernels.empty();
  SideMaker(toolbox, inventories[0], request.listings, sides.a).make(wanted[0]);
  SideMaker(toolbox, inventories[1], request.listings, sides.b).make(wanted[1]);
  return sides;
}

}  // namespace evidence
