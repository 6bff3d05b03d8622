// `floor --write`: changing the probes' floors in a family's file, and no other line of it.
#pragma once

#include "base/files.hpp"
#include "probe/family.hpp"

namespace evidence {

// By probe and route, its own floor; nothing where it is to have the family's. What is not listed stays.
using WantedFloors = std::map<std::string, std::map<Route, std::optional<Floor>>>;

// Returns the family as it now is. If the file no longer holds `measured`, or has its probes in a form that has no
// place for a line, that is an Error, and the file stays as it is.
FamilyPtr write_floors(const fs::path& path, const Family& measured, const WantedFloors& wanted);

}  // namespace evidence
