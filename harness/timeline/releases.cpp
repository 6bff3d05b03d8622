#include "timeline/releases.hpp"

#include <algorithm>

#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

// nvdisasm stays, so that the listings of two releases differ only where their code does.
bool varies(Tool tool, Vendor vendor) {
  if (vendor == Vendor::llvm) return is_llvm_tool(tool);
  return !is_llvm_tool(tool) && tool != Tool::nvdisasm && tool != Tool::cuobjdump;
}

// The packages of one update of CUDA differ in their last number, so this takes the nearest.
std::optional<Package> companion_of(const Package& leader, std::vector<Package> published) {
  const auto numbers = [](const Package& package) {
    Release release = package.release();
    release.resize(3);
    return release;
  };
  const Release wanted = numbers(leader);
  std::erase_if(published,
                [&](const Package& one) { return numbers(one)[0] != wanted[0] || numbers(one)[1] != wanted[1]; });
  if (published.empty()) return std::nullopt;
  return std::ranges::min(published, {}, [&](const Package& one) { return std::abs(numbers(one)[2] - wanted[2]); });
}

}  // namespace

ReleaseShelf::ReleaseShelf(Vendor vendor, const ReleaseRange& range, Needs needs)
    : vendor_(vendor), needs_(std::move(needs)) {
  for (const Tool tool : needs_.tools) {
    const std::string name = package_name_of(tool);
    if (varies(tool, vendor) && !published_.contains(name)) published_[name] = published_releases(name);
  }
  const std::vector<Package>& all = published_.at(package_name_of(vendor == Vendor::llvm ? Tool::llc : Tool::ptxas));
  std::ranges::copy_if(all, std::back_inserter(leaders_),
                       [&](const Package& one) { return range.admits(one.release()); });
  if (leaders_.empty())
    throw Error(Exit::usage, "--{}: conda-forge has no release in that range; it has {}", vendor,
                fmt::join(all | std::views::transform(&Package::version), ", "));
}

Strings ReleaseShelf::versions() const {
  return leaders_ | std::views::transform(&Package::version) | std::ranges::to<Strings>();
}

Toolbox& ReleaseShelf::open(std::size_t position, Toolbox& base, Machine& machine, const Announce& announce) const {
  const Package& leader = leaders_.at(position);
  Pins pins = base.pins();
  pins.name = toolchain_name(vendor_, leader.version);
  std::erase_if(pins.tools, [&](const auto& pin) { return varies(pin.first, vendor_); });
  ToolPaths own;
  for (const std::vector<Package>& published : std::views::values(published_)) {
    if (const auto package = companion_of(leader, published)) own.merge(install_alone(*package, announce));
  }
  std::erase_if(own, [&](const auto& found) { return !varies(found.first, vendor_); });
  pins = with_unpinned(std::move(pins), own, machine.workers());

  ToolPaths asked;
  for (const Tool tool : needs_.tools) {
    if (pins.tools.contains(tool)) asked[tool] = own.contains(tool) ? own.at(tool) : base.path(tool);
  }
  pins.abilities = measure_abilities(asked, needs_.targets, machine.workers());
  // The pinned nvdisasm reads no code that is older than the pinned ptxas makes.
  const std::set<Target>& readable = base.pins().abilities.ptxas;
  std::erase_if(pins.abilities.ptxas, [&](Target target) { return !readable.empty() && target < *readable.begin(); });
  return machine.open(with_source(std::move(pins)), {.paths = own});
}

}  // namespace evidence
