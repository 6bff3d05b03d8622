// The floors in a family file: the family's, and those that a [[probe]] has of its own.
#pragma once

#include "base/document.hpp"
#include "probe/family.hpp"

namespace evidence {

// One member of a `targets` table, whose key is a route or `isa`.
Floor read_declared_floor(const std::string& key, const Field& field);

// A template may give a list of floors, each `for` some of the probes that it stands for.
class FloorChooser {
 public:
  // Gives the probe its floors, and returns them as its `targets` table, with no list left in it.
  Json choose(const Field& targets, const Family& family, Probe& probe);
  // Refuses a glob of `for` that no probe of its template took.
  void require_all_matched(const Family& family) const;

 private:
  std::optional<Floor> choose_among(const std::string& key, const Field& list, const Probe& probe);

  std::map<std::tuple<int, std::string, std::string>, bool> matched_;  // by the template's line, the key and the glob
};

}  // namespace evidence
