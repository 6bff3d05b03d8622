// What became of each probe under each release.
#pragma once

#include <memory>

#include "diff/compare.hpp"

namespace evidence {

// The side that varies, while the other stays as it is pinned.
enum class Vendor : std::uint8_t { cuda, llvm };
constexpr auto names_in(Vendor /*unused*/) { return name_list("cuda", "llvm"); }

enum class ReleaseFate : std::uint8_t {
  compiles,  // and meets every expectation
  known_failure,
  fails,
  refused,
  crashed,
  cannot_test,  // the release does not take the module or the target
  no_result,    // the machine's trouble
  right,        // on a GPU, as are the rest
  wrong,
  faulted
};
constexpr auto names_in(ReleaseFate /*unused*/) {
  return name_list("compiles", "known failure", "fails", "refused", "crashed", "cannot test", "no result",
                   "right result", "wrong result", "kernel fault");
}
constexpr bool was_tested(ReleaseFate fate) {
  return fate != ReleaseFate::cannot_test && fate != ReleaseFate::no_result;
}

struct Moment {
  ReleaseFate fate = ReleaseFate::cannot_test;
  std::string reason;
  std::shared_ptr<const KernelChange> change;  // if its code is other than under the release before
};

struct TrackKey {
  std::string family;  // empty for a file
  std::string probe;
  Target target;
  Route route = Route::llvm;

  auto operator<=>(const TrackKey&) const = default;
};

struct Timeline {
  Vendor vendor = Vendor::cuda;
  Strings releases;
  std::map<std::string, std::set<PtxVersion>> lowered;  // by release: the versions that it was given instead
  std::map<TrackKey, std::vector<Moment>> tracks;       // each with one moment for each release
};

// The name of a release's toolchain in a bundle.
inline std::string toolchain_name(Vendor vendor, const std::string& release) {
  return fmt::format("{}-{}", vendor, release);
}

}  // namespace evidence
