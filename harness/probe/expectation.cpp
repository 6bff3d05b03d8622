#include "probe/expectation.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace evidence {

std::string Expectation::wanted() const {
  if (!most) return fmt::format("at least {}", least);
  if (*most == least) return least == 0 ? "no" : fmt::format("exactly {}", least);
  return least == 0 ? fmt::format("at most {}", *most) : fmt::format("{} to {}", least, *most);
}

bool ExpectationSet::applies(Route on_route, Target target) const {
  return route.value_or(on_route) == on_route && (!llvm || on_route == Route::llvm) && targets.admits(target);
}

bool ExpectationSet::applies(const Site& site) const {
  return applies(site.route, site.target) && (!llvm || llvm->admits(site.releases.llvm)) &&
         (!cuda || cuda->admits(site.releases.cuda));
}

bool ExpectationSet::has(Topic topic) const { return std::ranges::contains(expectations, topic, &Expectation::topic); }

std::string ExpectationSet::releases() const {
  Strings parts;
  if (llvm) parts.push_back("LLVM " + llvm->describe());
  if (cuda) parts.push_back("CUDA " + cuda->describe());
  return fmt::format("{}", fmt::join(parts, ", with "));
}

std::vector<ExpectationSet> sets_at(const std::vector<ExpectationSet>& sets, const Site& site) {
  std::vector<ExpectationSet> applying;
  for (const ExpectationSet& set : sets) {
    if (!set.applies(site)) continue;
    for (ExpectationSet& earlier : set.instead ? std::span(applying) : std::span<ExpectationSet>()) {
      const auto replaced = [&](const Expectation& expectation) { return set.has(expectation.topic); };
      if (std::erase_if(earlier.expectations, replaced) > 0 && earlier.expectations.empty())
        earlier.known_failure.clear();
    }
    applying.push_back(set);
  }
  return applying;
}

const ExpectationSet* set_with(const std::vector<ExpectationSet>& sets, std::string ExpectationSet::* text) {
  const auto found = std::ranges::find_if(sets, [&](const ExpectationSet& set) { return !(set.*text).empty(); });
  return found == sets.end() ? nullptr : &*found;
}

}  // namespace evidence
