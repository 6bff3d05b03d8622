// Measured support as a record for the ledger.
#pragma once

#include "floor/measure.hpp"

namespace evidence {

FloorFacts floor_facts(const FamilyModule& module, const Support& support);

// The support, with the stages of its boundary: the success at the floor, and the refusals just below it.
Record support_record(Toolbox& toolbox, const FamilyModule& module, const Support& support);
// Measures every target first.
Record floor_record(Toolbox& toolbox, const FamilyModule& module);

}  // namespace evidence
