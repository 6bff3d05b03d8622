// What a probe claims of its code, and where.
#pragma once

#include "code/opcodes.hpp"
#include "code/release.hpp"
#include "code/route.hpp"
#include "code/target.hpp"

namespace evidence {

enum class Topic : std::uint8_t { ptx, sass, resources, warnings };
constexpr auto names_in(Topic /*unused*/) { return name_list("ptx", "sass", "resources", "warnings"); }

enum class Resource : std::uint8_t { registers, stack, spills, shared, instructions };
constexpr auto names_in(Resource /*unused*/) {
  return name_list("registers", "stack", "spills", "shared", "instructions");
}

struct Expectation {
  Topic topic = Topic::ptx;
  std::string pattern;  // or the name of a resource
  int least = 0;
  std::optional<int> most;
  int line = 0;

  [[nodiscard]] bool met_by(std::int64_t count) const { return count >= least && (!most || count <= *most); }
  [[nodiscard]] std::string wanted() const;  // "exactly 1", "at least 2"
};

// Where a probe is captured.
struct Site {
  Route route = Route::llvm;
  Target target;
  Releases releases;
};

// Expectations that apply together, and that as a known failure must not all hold.
struct ExpectationSet {
  std::vector<Expectation> expectations;
  std::optional<Route> route;
  Floor targets;
  std::optional<ReleaseRange> llvm;  // only the llvm route has a release of LLVM
  std::optional<ReleaseRange> cuda;
  bool instead = false;  // earlier sets are not checked on the topics that this one has
  std::string known_failure;
  std::string refused;      // part of the message with which a tool is known to refuse the probe
  std::string no_code;      // why the probe rightly adds no machine instruction
  std::string ptx_differs;  // why its PTX is not its `asm`
  int line = 0;             // 0 for the keys of the probe itself

  // With some release, or with those of the site.
  [[nodiscard]] bool applies(Route on_route, Target target) const;
  [[nodiscard]] bool applies(const Site& site) const;
  [[nodiscard]] bool has(Topic topic) const;
  // "CUDA 12.4 to 13.0"; empty if it names no releases.
  [[nodiscard]] std::string releases() const;
};

// Those that apply there, without the expectations that a later one stands instead of.
std::vector<ExpectationSet> sets_at(const std::vector<ExpectationSet>& sets, const Site& site);

// The first of the sets that has this text; null if none has.
const ExpectationSet* set_with(const std::vector<ExpectationSet>& sets, std::string ExpectationSet::* text);

}  // namespace evidence
