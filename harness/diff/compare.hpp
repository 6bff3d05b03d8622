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

// One probe, on all the places where it changed in the same way.
struct KernelChange {
  std::string probe;
  std::string verdict;  // "other code", "other PTX, same machine code", "stops compiling" and so on
  std::string stage;    // the first at which this probe differs
  std::string reason;
  std::vector<CountChange> counts;
  std::map<std::string, Strings> listings;  // "PTX" or "SASS", with the lines of its diff
  Strings places;
};

struct CaptureChange {
  Place place;
  std::string stage;  // the first whose output differs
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
  std::map<std::string, std::set<std::string>>
      probes;  // every probe, with what changed in it: "code", "floor" and so on
  Findings findings;

  [[nodiscard]] bool differs() const;
};

// With `history`, B is a later state of A, so what it takes away is breaking.
Comparison compare(const Sides& sides, bool history, bool listings, const Workers& workers);

}  // namespace evidence
