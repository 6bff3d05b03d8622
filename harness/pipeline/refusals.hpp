// Probes that a tool is known to refuse. They stay out of their module, and must still be refused alone.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

Probes known_refusals(const Job& job, const Pins& pins);

// Compiles each of them alone, and gives the tool's words by probe. One that compiles, or fails otherwise than its
// family says, is a finding. `whole` has all of the family's probes.
std::map<std::string, std::string> confirm_refusals(Toolbox& toolbox, const Job& whole, Findings& findings);

}  // namespace evidence
