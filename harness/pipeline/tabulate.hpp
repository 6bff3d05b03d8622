// Measuring tables: every probe of some modules on every target. A declared floor only says where to look first.
#pragma once

#include "pipeline/attempt.hpp"

namespace evidence {

struct MeasuredTable {
  FamilyModule module;  // with the probes that a user's family does not name
  Table table;
  Findings faults;  // if there are any, there is no table
};

// One for each module, in order. With `among`, only those targets are tried.
std::vector<MeasuredTable> tabulate(Toolbox& toolbox, const std::vector<FamilyModule>& modules,
                                    const std::vector<Target>& among = {}, const AttemptOptions& options = {});

// The newest PTX version on the llvm route, with which targets are tried first.
std::optional<PtxVersion> newest_version(Route route, const Pins& pins);
LowestVersions lowest_versions(Route route, const Pins& pins);

}  // namespace evidence
