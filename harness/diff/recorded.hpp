// Sides that are read from evidence files, with no compiler.
#pragma once

#include "diff/snapshot.hpp"
#include "project/plan.hpp"

namespace evidence {

// Each is a git ref, or with none the working tree. B's evidence must be that of its sources.
Sides read_recorded(const Project& project, const std::optional<std::string>& a, const std::optional<std::string>& b,
                    const Selection& selection, const Workers& workers);

}  // namespace evidence
