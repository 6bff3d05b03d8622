// An audit of cuda-oxide's evidence: one screen of text, and every row as JSON.
#pragma once

#include "cli/command.hpp"
#include "oxide/audit.hpp"

namespace evidence {

Result oxide_result(const OxideReport& report);

}  // namespace evidence
