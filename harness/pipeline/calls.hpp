// The intrinsics that the kernels of a user's module call.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// By probe, those that this route compiles and assembles for this target. That the module compiles does not show it,
// since the compiler may have deleted or rewritten the call. So each is compiled alone, with unknown operands.
std::map<std::string, Strings> compiled_calls(Toolbox& toolbox, const Job& job);

}  // namespace evidence
