// One expanded [[probe]] table as a Probe.
#pragma once

#include "probe/family.hpp"

namespace evidence {

// `family` has everything but its probes.
Probe read_probe(const Field& field, const Family& family, bool runnable_by_default);

}  // namespace evidence
