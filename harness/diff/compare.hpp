// What differs between two sides.
#pragma once

#include "diff/snapshot.hpp"

namespace evidence {

struct CountChange {
  std::string what;  // "SASS FMNMX", "registers"
  std::int64_t a = 0;
  std::int64_t b = 0;

  auto operator<=>(const CountChange&) const = default;
};

// What changed in a probe. The last four stand alone.
enum class Aspect : std::uint8_t {
  ptx,
  code,
  declaration,
  definition,
  floor,
  known_failures,
  outcome,
  signature,
  targets,
  added,
  removed,
  only_in_a,
  only_in_b
};
constexpr auto names_in(Aspect /*unused*/) {
  return name_list("PTX", "code", "declaration", "definition", "floor", "known failures", "outcome", "signature",
                   "targets", "added", "removed", "only in A", "only in B");
}
using Aspects = std::set<Aspect>;

enum class KernelVerdict : std::uint8_t {
  other_code,
  other_ptx,
  stops_compiling,
  starts_compiling,
  stops_meeting,
  starts_meeting
};
constexpr auto names_in(KernelVerdict /*unused*/) {
  return name_list("other code", "other PTX, same machine code", "stops compiling", "starts compiling",
                   "stops meeting its expectations", "starts meeting its expectations");
}

// One probe, on all the places where it changed in the same way.
struct KernelChange {
  std::string probe;
  KernelVerdict verdict = KernelVerdict::other_code;
  std::optional<StageName> stage;  // the first at which this probe differs
  std::string reason;
  std::vector<CountChange> counts;
  std::map<std::string, Strings> listings;  // by title, such as "PTX" or "SASS data": the lines of its diff
  Strings places;

  [[nodiscard]] bool is_regression() const {
    return verdict == KernelVerdict::stops_compiling || verdict == KernelVerdict::stops_meeting;
  }
};

struct CaptureChange {
  Place place;
  StageName stage = StageName::check;  // the first whose output differs
  bool same_code = false;
};

struct Comparison {
  Strings pins;
  Strings breaking;
  Strings families;                                          // floors that moved, and targets gained or lost
  std::map<std::string, std::set<std::string>> definitions;  // each edit of a key, with the probes that have it
  Strings records;                                           // of other kinds and toolchains
  std::vector<CaptureChange> captures;
  std::vector<KernelChange> kernels;
  std::map<std::string, Aspects> probes;  // every probe, with what changed in it
  Findings findings;

  [[nodiscard]] bool differs() const;
};

// With `history`, B is a later state of A, so what it takes away is breaking.
Comparison compare(const Sides& sides, bool history, bool listings, const Workers& workers);

}  // namespace evidence
