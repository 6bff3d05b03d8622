// What differs between two sides.
#pragma once

#include "diff/counts.hpp"
#include "diff/snapshot.hpp"

namespace evidence {

// What changed in a probe. The last four stand alone.
enum class Aspect : std::uint8_t {
  ptx,
  code,
  declaration,
  definition,
  diagnostics,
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
  return name_list("PTX", "code", "declaration", "definition", "diagnostics", "floor", "known failures", "outcome",
                   "signature", "targets", "added", "removed", "only in A", "only in B");
}
using Aspects = std::set<Aspect>;

enum class KernelVerdict : std::uint8_t {
  other_code,
  other_ptx,
  other_diagnostics,
  stops_compiling,
  starts_compiling,
  stops_meeting,
  starts_meeting
};
constexpr auto names_in(KernelVerdict /*unused*/) {
  return name_list("other code", "other PTX, same machine code", "other diagnostics, same code", "stops compiling",
                   "starts compiling", "stops meeting its expectations", "starts meeting its expectations");
}

// One probe, on all the places where it changed in the same way.
struct KernelChange {
  std::string probe;
  KernelVerdict verdict = KernelVerdict::other_code;
  std::optional<StageName> stage;  // the first at which this probe differs
  std::string reason;
  Resources growth;  // by how much each has grown
  std::vector<CountChange> counts;
  Strings directives;                       // each change of a launch bound, a parameter or reached data
  Strings diagnostics;                      // each that is new or gone
  std::map<std::string, Strings> listings;  // by title, such as "PTX" or "SASS data": the lines of its diff
  Strings places;

  [[nodiscard]] bool stops_working() const {
    return verdict == KernelVerdict::stops_compiling || verdict == KernelVerdict::stops_meeting;
  }
  [[nodiscard]] bool is_regression() const { return stops_working() || growth != Resources(); }
};

struct CaptureChange {
  Place place;
  StageName stage = StageName::check;  // the first whose output differs
  bool same_code = false;
};

enum class FailOn : std::uint8_t { bytes, code, regression };
constexpr auto names_in(FailOn /*unused*/) { return name_list("bytes", "code", "regression"); }

struct Comparison {
  Strings pins;
  Strings breaking;
  Strings families;                                          // floors that moved, and targets gained or lost
  std::map<std::string, std::set<std::string>> definitions;  // each edit of a key, with the probes that have it
  Strings records;                                           // of other kinds and toolchains
  std::vector<CaptureChange> captures;
  std::vector<KernelChange> kernels;             // the worst first
  Strings lost;                                  // the targets and kernels of a build
  bool loses = false;                            // B lacks a probe or a target that A has
  std::map<std::string, Aspects> probes;         // every probe, with what changed in it
  std::map<std::string, std::string> demangled;  // by probe, where it has such a name
  Findings findings;

  [[nodiscard]] bool differs() const;
  [[nodiscard]] bool differs_in_code() const;
  [[nodiscard]] bool regresses() const;
  [[nodiscard]] bool fails(FailOn fail_on) const;
};

// By id, the probes that both captures have and that changed.
std::map<std::string, KernelChange> changes_between(const SideCapture& a, const SideCapture& b, bool listings);

// With `history`, B is a later state of A, so what it takes away is breaking.
Comparison compare(const Sides& sides, bool history, bool listings, const Workers& workers);

}  // namespace evidence
