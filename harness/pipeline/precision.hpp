// The floating-point settings under which libdevice is linked, in each tool's own words.
#pragma once

#include "base/digest.hpp"
#include "code/target.hpp"
#include "probe/options.hpp"

namespace evidence {

// Left alone, llc makes `__nv_sqrtf` approximate and libNVVM does not. So both routes follow the family's libNVVM
// options, with libNVVM's defaults.
struct Precision {
  bool ftz = false;
  bool precise_div = true;
  bool precise_sqrt = true;
  bool fma = true;

  static Precision of(const Options& options);
  [[nodiscard]] Strings nvvm_options() const;  // for nvJitLink too
  [[nodiscard]] Strings llc_options() const;
  // Defines `__nvvm_reflect`, through which libdevice asks for these settings. LLVM 20 has no option that sets them.
  [[nodiscard]] Blob reflect_module(Target target) const;
};

}  // namespace evidence
