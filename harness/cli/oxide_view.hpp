// An audit of cuda-oxide's evidence: one screen of text, and every row as JSON.
#pragma once

#include "audit/oxide.hpp"
#include "cli/command.hpp"

namespace evidence {

Result oxide_result(const OxideReport& report);

}  // namespace evidence
