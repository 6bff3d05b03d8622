#include "pipeline/precision.hpp"

namespace evidence {

Precision Precision::of(const Options& options) {
  Precision precision;
  for (const std::string& option : options.libnvvm) {
    const bool on = option.ends_with("=1");
    if (option.starts_with("-ftz=")) precision.ftz = on;
    if (option.starts_with("-prec-div=")) precision.precise_div = on;
    if (option.starts_with("-prec-sqrt=")) precision.precise_sqrt = on;
    if (option.starts_with("-fma=")) precision.fma = on;
  }
  return precision;
}

Strings Precision::nvvm_options() const {
  return {fmt::format("-ftz={:d}", ftz), fmt::format("-prec-div={:d}", precise_div),
          fmt::format("-prec-sqrt={:d}", precise_sqrt), fmt::format("-fma={:d}", fma)};
}

Strings Precision::llc_options() const {
  return {fmt::format("-denormal-fp-math-f32={}", ftz ? "preserve-sign" : "ieee"),
          fmt::format("-nvptx-prec-divf32={}", precise_div ? 2 : 1),
          fmt::format("-nvptx-prec-sqrtf32={:d}", precise_sqrt), fmt::format("-fp-contract={}", fma ? "fast" : "off")};
}

Blob Precision::reflect_module(Target target) const {
  // The keys are __CUDA_ARCH, __CUDA_FTZ, __CUDA_PREC_DIV and __CUDA_PREC_SQRT: letters 7 and 12 tell them apart.
  return Blob(fmt::format(R"(target triple = "nvptx64-nvidia-cuda"
define i32 @__nvvm_reflect(i8* %key) alwaysinline {{
  %at7 = getelementptr i8, i8* %key, i64 7
  %letter7 = load i8, i8* %at7
  switch i8 %letter7, label %other [ i8 65, label %arch  i8 70, label %ftz  i8 80, label %precise ]
arch:
  ret i32 {}
ftz:
  ret i32 {:d}
precise:
  %at12 = getelementptr i8, i8* %key, i64 12
  %letter12 = load i8, i8* %at12
  %is_sqrt = icmp eq i8 %letter12, 83
  %setting = select i1 %is_sqrt, i32 {:d}, i32 {:d}
  ret i32 %setting
other:
  ret i32 0
}}
)",
                          target.number * 10, ftz, precise_sqrt, precise_div));
}

}  // namespace evidence
