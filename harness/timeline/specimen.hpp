// What a timeline is of: a file, or a selection of a project's probes.
#pragma once

#include "diff/snapshot.hpp"
#include "project/plan.hpp"

namespace evidence {

struct SpecimenRequest {
  std::string file;
  std::string rules;  // a file of rules for `file`
  Strings probes;
  Selection selection;
};

// One module on one route and target.
struct Specimen {
  Place place;
  Job job;  // as the pinned toolchain takes it, with only the probes that are meant
};
std::vector<Specimen> specimens_of(Toolbox& base, const SpecimenRequest& request);

}  // namespace evidence
