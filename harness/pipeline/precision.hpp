// The floating-point settings of a family's libNVVM options, for the other tools that must follow them.
#pragma once

#include "code/target.hpp"
#include "probe/options.hpp"

namespace evidence {

// The -ftz, -prec-div, -prec-sqrt and -fma that the family gives libNVVM, which nvJitLink needs too. With `all`,
// libNVVM's defaults stand in for those that it leaves out.
Strings precision_options(const Options& options, bool all);

// Defines `__nvvm_reflect`, through which libdevice asks for these settings. Left alone, LLVM answers 0, which makes
// `__nv_sqrtf` approximate, and LLVM 20 has no option to say otherwise. As in LLVM, the module flag nvvm-reflect-ftz
// sets __CUDA_FTZ, and an unknown key is 0.
Blob reflect_module(const Options& options, std::optional<int> ftz_flag, Target target);

}  // namespace evidence
