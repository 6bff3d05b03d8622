// The intrinsics that the kernels of a user's module call.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// By probe, those that reach the back end on this target. A call that the compiler deletes first, as it does one whose
// result is unused or whose branch is for another target, says nothing about its intrinsic. To tell them apart, the
// module is compiled once more with an external function in the place of each intrinsic.
std::map<std::string, Strings> compiled_calls(Toolbox& toolbox, const Job& job);

}  // namespace evidence
