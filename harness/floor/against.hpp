// `floor --against`: a front end's own table of floors, compared with the recorded tables. No compiler runs.
#pragma once

#include "project/entry.hpp"
#include "project/plan.hpp"

namespace evidence {

struct ComparedFloor {
  std::string name;
  std::optional<Route> route;  // absent if it is enough that some route works
  int line = 0;
  Floor declared;
  std::optional<Floor> measured;
  Status status = Status::unchecked;  // right, too high, too low or unchecked
  Strings notes;                      // how it is too high
  Findings findings;
};

// One for each name and route of the TOML file, in the file's order.
std::vector<ComparedFloor> compare_floors(const Project& project, const fs::path& file, const Selection& selection,
                                          const Workers& workers);

}  // namespace evidence
