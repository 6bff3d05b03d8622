; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.05202302 = type void (float addrspace(1)*, i32 addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.30e62575 = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.4c3b05ac = type void (double addrspace(1)*, double addrspace(1)*)
%kernel.6d36d9c1 = type void (double addrspace(1)*, double addrspace(1)*, i32 addrspace(1)*)
%kernel.9bc40c4e = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.b65a59a3 = type void (float addrspace(1)*, i32 addrspace(1)*, float addrspace(1)*)
%kernel.bc1118b2 = type void (double addrspace(1)*, i32 addrspace(1)*, double addrspace(1)*)
%kernel.bd4698a3 = type void (double addrspace(1)*, i32 addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.bd70c80e = type void (i32 addrspace(1)*, float addrspace(1)*)
%kernel.d0a4b425 = type void (float addrspace(1)*, float addrspace(1)*, i32 addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.e7057b92 = type void (float addrspace(1)*, float addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.fec04435 = type void (i32 addrspace(1)*, double addrspace(1)*)
declare double @__nv_acos(double)
declare double @__nv_acosh(double)
declare double @__nv_asin(double)
declare double @__nv_asinh(double)
declare double @__nv_atan(double)
declare double @__nv_atan2(double, double)
declare double @__nv_atanh(double)
declare double @__nv_cbrt(double)
declare double @__nv_ceil(double)
declare double @__nv_copysign(double, double)
declare double @__nv_cos(double)
declare double @__nv_cosh(double)
declare double @__nv_erf(double)
declare double @__nv_erfc(double)
declare double @__nv_exp(double)
declare double @__nv_exp10(double)
declare double @__nv_exp2(double)
declare double @__nv_expm1(double)
declare double @__nv_fabs(double)
declare double @__nv_fdim(double, double)
declare double @__nv_floor(double)
declare double @__nv_fma(double, double, double)
declare double @__nv_fmod(double, double)
declare double @__nv_frexp(double, i32*)
declare double @__nv_hypot(double, double)
declare double @__nv_j0(double)
declare double @__nv_j1(double)
declare double @__nv_ldexp(double, i32)
declare double @__nv_lgamma(double)
declare double @__nv_log(double)
declare double @__nv_log10(double)
declare double @__nv_log1p(double)
declare double @__nv_log2(double)
declare double @__nv_modf(double, double*)
declare double @__nv_nextafter(double, double)
declare double @__nv_pow(double, double)
declare double @__nv_powi(double, i32)
declare double @__nv_remainder(double, double)
declare double @__nv_remquo(double, double, i32*)
declare double @__nv_rint(double)
declare double @__nv_round(double)
declare double @__nv_sin(double)
declare double @__nv_sinh(double)
declare double @__nv_sqrt(double)
declare double @__nv_tan(double)
declare double @__nv_tanh(double)
declare double @__nv_tgamma(double)
declare double @__nv_trunc(double)
declare double @__nv_y0(double)
declare double @__nv_y1(double)
declare float @__nv_acosf(float)
declare float @__nv_acoshf(float)
declare float @__nv_asinf(float)
declare float @__nv_asinhf(float)
declare float @__nv_atan2f(float, float)
declare float @__nv_atanf(float)
declare float @__nv_atanhf(float)
declare float @__nv_cbrtf(float)
declare float @__nv_ceilf(float)
declare float @__nv_copysignf(float, float)
declare float @__nv_cosf(float)
declare float @__nv_coshf(float)
declare float @__nv_erfcf(float)
declare float @__nv_erff(float)
declare float @__nv_exp10f(float)
declare float @__nv_exp2f(float)
declare float @__nv_expf(float)
declare float @__nv_expm1f(float)
declare float @__nv_fabsf(float)
declare float @__nv_fdimf(float, float)
declare float @__nv_floorf(float)
declare float @__nv_fmaf(float, float, float)
declare float @__nv_fmodf(float, float)
declare float @__nv_frexpf(float, i32*)
declare float @__nv_hypotf(float, float)
declare float @__nv_j0f(float)
declare float @__nv_j1f(float)
declare float @__nv_ldexpf(float, i32)
declare float @__nv_lgammaf(float)
declare float @__nv_log10f(float)
declare float @__nv_log1pf(float)
declare float @__nv_log2f(float)
declare float @__nv_logf(float)
declare float @__nv_modff(float, float*)
declare float @__nv_nextafterf(float, float)
declare float @__nv_powf(float, float)
declare float @__nv_powif(float, i32)
declare float @__nv_remainderf(float, float)
declare float @__nv_remquof(float, float, i32*)
declare float @__nv_rintf(float)
declare float @__nv_roundf(float)
declare float @__nv_sinf(float)
declare float @__nv_sinhf(float)
declare float @__nv_sqrtf(float)
declare float @__nv_tanf(float)
declare float @__nv_tanhf(float)
declare float @__nv_tgammaf(float)
declare float @__nv_truncf(float)
declare float @__nv_y0f(float)
declare float @__nv_y1f(float)
declare i32 @__nv_ilogb(double)
declare i32 @__nv_ilogbf(float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @__nv_sincos(double, double*, double*)
declare void @__nv_sincosf(float, float*, float*)

define void @control_f64_of_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.1
  ret void
}

define void @probe_acos(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_acos(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @control_f32_of_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.1
  ret void
}

define void @probe_acosf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_acosf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_acosh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_acosh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_acoshf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_acoshf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_asin(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_asin(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_asinf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_asinf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_asinh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_asinh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_asinhf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_asinhf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_atan(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_atan(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @control_f64_of_f64_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.2
  ret void
}

define void @probe_atan2(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_atan2(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @control_f32_of_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.2
  ret void
}

define void @probe_atan2f(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_atan2f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_atanf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_atanf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_atanh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_atanh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_atanhf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_atanhf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_cbrt(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_cbrt(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_cbrtf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_cbrtf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_ceil(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_ceil(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_ceilf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_ceilf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_copysign(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_copysign(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_copysignf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_copysignf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_cos(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_cos(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_cosf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_cosf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_cosh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_cosh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_coshf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_coshf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_erf(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_erf(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_erfc(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_erfc(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_erfcf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_erfcf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_erff(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_erff(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_exp(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_exp(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_exp10(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_exp10(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_exp10f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_exp10f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_exp2(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_exp2(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_exp2f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_exp2f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_expf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_expf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_expm1(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_expm1(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_expm1f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_expm1f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_fabs(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_fabs(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_fabsf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_fabsf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_fdim(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_fdim(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_fdimf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_fdimf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_floor(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_floor(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_floorf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_floorf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f64_of_f64_f64_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.3
  ret void
}

define void @probe_fma(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %r = call double @__nv_fma(double %a, double %b, double %c)
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f32_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.3
  ret void
}

define void @probe_fmaf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float @__nv_fmaf(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fmod(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_fmod(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_fmodf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_fmodf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_f64_of_f64_out_i32(double addrspace(1)* %.out0, i32 addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca i32
  store i32 zeroinitializer, i32* %b
  %.1 = load i32, i32* %b
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.1, i32 addrspace(1)* %.3
  ret void
}

define void @probe_frexp(double addrspace(1)* %.out0, i32 addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca i32
  %r = call double @__nv_frexp(double %a, i32* %b)
  %.1 = load i32, i32* %b
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.1, i32 addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f32_out_i32(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca i32
  store i32 zeroinitializer, i32* %b
  %.1 = load i32, i32* %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.1, i32 addrspace(1)* %.3
  ret void
}

define void @probe_frexpf(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca i32
  %r = call float @__nv_frexpf(float %a, i32* %b)
  %.1 = load i32, i32* %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.1, i32 addrspace(1)* %.3
  ret void
}

define void @probe_hypot(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_hypot(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_hypotf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_hypotf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_i32_of_f64(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ilogb(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call i32 @__nv_ilogb(double %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ilogbf(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @__nv_ilogbf(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_j0(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_j0(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_j0f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_j0f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_j1(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_j1(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_j1f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_j1f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f64_of_f64_i32(double addrspace(1)* %.out0, double addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.2
  ret void
}

define void @probe_ldexp(double addrspace(1)* %.out0, double addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %r = call double @__nv_ldexp(double %a, i32 %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @control_f32_of_f32_i32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.2
  ret void
}

define void @probe_ldexpf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %r = call float @__nv_ldexpf(float %a, i32 %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_lgamma(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_lgamma(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_lgammaf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_lgammaf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_log(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_log(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_log10(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_log10(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_log10f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_log10f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_log1p(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_log1p(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_log1pf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_log1pf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_log2(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_log2(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_log2f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_log2f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_logf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_logf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f64_of_f64_out_f64(double addrspace(1)* %.out0, double addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca double
  store double zeroinitializer, double* %b
  %.1 = load double, double* %b
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.out1, i64 %.i
  store volatile double %.1, double addrspace(1)* %.3
  ret void
}

define void @probe_modf(double addrspace(1)* %.out0, double addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca double
  %r = call double @__nv_modf(double %a, double* %b)
  %.1 = load double, double* %b
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.out1, i64 %.i
  store volatile double %.1, double addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f32_out_f32(float addrspace(1)* %.out0, float addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca float
  store float zeroinitializer, float* %b
  %.1 = load float, float* %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out1, i64 %.i
  store volatile float %.1, float addrspace(1)* %.3
  ret void
}

define void @probe_modff(float addrspace(1)* %.out0, float addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca float
  %r = call float @__nv_modff(float %a, float* %b)
  %.1 = load float, float* %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out1, i64 %.i
  store volatile float %.1, float addrspace(1)* %.3
  ret void
}

define void @probe_nextafter(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_nextafter(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_nextafterf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_nextafterf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_pow(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_pow(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_powf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_powf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_powi(double addrspace(1)* %.out0, double addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %r = call double @__nv_powi(double %a, i32 %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_powif(float addrspace(1)* %.out0, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %r = call float @__nv_powif(float %a, i32 %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_remainder(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %r = call double @__nv_remainder(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_remainderf(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float @__nv_remainderf(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_f64_of_f64_f64_out_i32(double addrspace(1)* %.out0, i32 addrspace(1)* %.out1, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %c = alloca i32
  store i32 zeroinitializer, i32* %c
  %.2 = load i32, i32* %c
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.2, i32 addrspace(1)* %.4
  ret void
}

define void @probe_remquo(double addrspace(1)* %.out0, i32 addrspace(1)* %.out1, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %c = alloca i32
  %r = call double @__nv_remquo(double %a, double %b, i32* %c)
  %.2 = load i32, i32* %c
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.2, i32 addrspace(1)* %.4
  ret void
}

define void @control_f32_of_f32_f32_out_i32(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %c = alloca i32
  store i32 zeroinitializer, i32* %c
  %.2 = load i32, i32* %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.2, i32 addrspace(1)* %.4
  ret void
}

define void @probe_remquof(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %c = alloca i32
  %r = call float @__nv_remquof(float %a, float %b, i32* %c)
  %.2 = load i32, i32* %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  store volatile i32 %.2, i32 addrspace(1)* %.4
  ret void
}

define void @probe_rint(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_rint(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rintf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_rintf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_round(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_round(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_roundf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_roundf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sin(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_sin(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @control_of_f64_out_f64_out_f64(double addrspace(1)* %.out0, double addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca double
  %c = alloca double
  store double zeroinitializer, double* %b
  store double zeroinitializer, double* %c
  %.1 = load double, double* %b
  %.2 = load double, double* %c
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %.1, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.out1, i64 %.i
  store volatile double %.2, double addrspace(1)* %.4
  ret void
}

define void @probe_sincos(double addrspace(1)* %.out0, double addrspace(1)* %.out1, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %b = alloca double
  %c = alloca double
  call void @__nv_sincos(double %a, double* %b, double* %c)
  %.1 = load double, double* %b
  %.2 = load double, double* %c
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %.1, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.out1, i64 %.i
  store volatile double %.2, double addrspace(1)* %.4
  ret void
}

define void @control_of_f32_out_f32_out_f32(float addrspace(1)* %.out0, float addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca float
  %c = alloca float
  store float zeroinitializer, float* %b
  store float zeroinitializer, float* %c
  %.1 = load float, float* %b
  %.2 = load float, float* %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %.1, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.out1, i64 %.i
  store volatile float %.2, float addrspace(1)* %.4
  ret void
}

define void @probe_sincosf(float addrspace(1)* %.out0, float addrspace(1)* %.out1, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %b = alloca float
  %c = alloca float
  call void @__nv_sincosf(float %a, float* %b, float* %c)
  %.1 = load float, float* %b
  %.2 = load float, float* %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %.1, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.out1, i64 %.i
  store volatile float %.2, float addrspace(1)* %.4
  ret void
}

define void @probe_sinf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_sinf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sinh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_sinh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sinhf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_sinhf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_sqrt(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sqrtf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_sqrtf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_tan(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_tan(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_tanf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_tanf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_tanh(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_tanh(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_tanhf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_tanhf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_tgamma(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_tgamma(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_tgammaf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_tgammaf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_trunc(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_trunc(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_truncf(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_truncf(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_y0(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_y0(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_y0f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_y0f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_y1(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @__nv_y1(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_y1f(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @__nv_y1f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [122 x i8*] [
  i8* bitcast (%kernel.4c3b05ac* @control_f64_of_f64 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_acos to i8*),
  i8* bitcast (%kernel.e7057b92* @control_f32_of_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_acosf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_acosh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_acoshf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_asin to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_asinf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_asinh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_asinhf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_atan to i8*),
  i8* bitcast (%kernel.30e62575* @control_f64_of_f64_f64 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_atan2 to i8*),
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_atan2f to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_atanf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_atanh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_atanhf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_cbrt to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cbrtf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_ceil to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_ceilf to i8*),
  i8* bitcast (%kernel.30e62575* @probe_copysign to i8*),
  i8* bitcast (%kernel.d447f338* @probe_copysignf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_cos to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cosf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_cosh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_coshf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_erf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_erfc to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_erfcf to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_erff to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_exp to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_exp10 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_exp10f to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_exp2 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_exp2f to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_expf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_expm1 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_expm1f to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_fabs to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_fabsf to i8*),
  i8* bitcast (%kernel.30e62575* @probe_fdim to i8*),
  i8* bitcast (%kernel.d447f338* @probe_fdimf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_floor to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_floorf to i8*),
  i8* bitcast (%kernel.9bc40c4e* @control_f64_of_f64_f64_f64 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fma to i8*),
  i8* bitcast (%kernel.f5343573* @control_f32_of_f32_f32_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fmaf to i8*),
  i8* bitcast (%kernel.30e62575* @probe_fmod to i8*),
  i8* bitcast (%kernel.d447f338* @probe_fmodf to i8*),
  i8* bitcast (%kernel.bc1118b2* @control_f64_of_f64_out_i32 to i8*),
  i8* bitcast (%kernel.bc1118b2* @probe_frexp to i8*),
  i8* bitcast (%kernel.b65a59a3* @control_f32_of_f32_out_i32 to i8*),
  i8* bitcast (%kernel.b65a59a3* @probe_frexpf to i8*),
  i8* bitcast (%kernel.30e62575* @probe_hypot to i8*),
  i8* bitcast (%kernel.d447f338* @probe_hypotf to i8*),
  i8* bitcast (%kernel.fec04435* @control_i32_of_f64 to i8*),
  i8* bitcast (%kernel.fec04435* @probe_ilogb to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_i32_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_ilogbf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_j0 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_j0f to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_j1 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_j1f to i8*),
  i8* bitcast (%kernel.6d36d9c1* @control_f64_of_f64_i32 to i8*),
  i8* bitcast (%kernel.6d36d9c1* @probe_ldexp to i8*),
  i8* bitcast (%kernel.d0a4b425* @control_f32_of_f32_i32 to i8*),
  i8* bitcast (%kernel.d0a4b425* @probe_ldexpf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_lgamma to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_lgammaf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_log to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_log10 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_log10f to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_log1p to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_log1pf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_log2 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_log2f to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_logf to i8*),
  i8* bitcast (%kernel.30e62575* @control_f64_of_f64_out_f64 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_modf to i8*),
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_out_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_modff to i8*),
  i8* bitcast (%kernel.30e62575* @probe_nextafter to i8*),
  i8* bitcast (%kernel.d447f338* @probe_nextafterf to i8*),
  i8* bitcast (%kernel.30e62575* @probe_pow to i8*),
  i8* bitcast (%kernel.d447f338* @probe_powf to i8*),
  i8* bitcast (%kernel.6d36d9c1* @probe_powi to i8*),
  i8* bitcast (%kernel.d0a4b425* @probe_powif to i8*),
  i8* bitcast (%kernel.30e62575* @probe_remainder to i8*),
  i8* bitcast (%kernel.d447f338* @probe_remainderf to i8*),
  i8* bitcast (%kernel.bd4698a3* @control_f64_of_f64_f64_out_i32 to i8*),
  i8* bitcast (%kernel.bd4698a3* @probe_remquo to i8*),
  i8* bitcast (%kernel.05202302* @control_f32_of_f32_f32_out_i32 to i8*),
  i8* bitcast (%kernel.05202302* @probe_remquof to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rint to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rintf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_round to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_roundf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sin to i8*),
  i8* bitcast (%kernel.30e62575* @control_of_f64_out_f64_out_f64 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_sincos to i8*),
  i8* bitcast (%kernel.d447f338* @control_of_f32_out_f32_out_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_sincosf to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sinf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sinh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sinhf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sqrt to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrtf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_tan to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_tanf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_tanh to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_tanhf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_tgamma to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_tgammaf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_trunc to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_truncf to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_y0 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_y0f to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_y1 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_y1f to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70, !71, !72, !73, !74, !75, !76, !77, !78, !79, !80, !81, !82, !83, !84, !85, !86, !87, !88, !89, !90, !91, !92, !93, !94, !95, !96, !97, !98, !99, !100, !101, !102, !103, !104, !105, !106, !107, !108, !109, !110, !111, !112, !113, !114, !115, !116, !117, !118, !119, !120, !121, !122}
!1 = !{%kernel.4c3b05ac* @control_f64_of_f64, !"kernel", i32 1}
!2 = !{%kernel.4c3b05ac* @probe_acos, !"kernel", i32 1}
!3 = !{%kernel.e7057b92* @control_f32_of_f32, !"kernel", i32 1}
!4 = !{%kernel.e7057b92* @probe_acosf, !"kernel", i32 1}
!5 = !{%kernel.4c3b05ac* @probe_acosh, !"kernel", i32 1}
!6 = !{%kernel.e7057b92* @probe_acoshf, !"kernel", i32 1}
!7 = !{%kernel.4c3b05ac* @probe_asin, !"kernel", i32 1}
!8 = !{%kernel.e7057b92* @probe_asinf, !"kernel", i32 1}
!9 = !{%kernel.4c3b05ac* @probe_asinh, !"kernel", i32 1}
!10 = !{%kernel.e7057b92* @probe_asinhf, !"kernel", i32 1}
!11 = !{%kernel.4c3b05ac* @probe_atan, !"kernel", i32 1}
!12 = !{%kernel.30e62575* @control_f64_of_f64_f64, !"kernel", i32 1}
!13 = !{%kernel.30e62575* @probe_atan2, !"kernel", i32 1}
!14 = !{%kernel.d447f338* @control_f32_of_f32_f32, !"kernel", i32 1}
!15 = !{%kernel.d447f338* @probe_atan2f, !"kernel", i32 1}
!16 = !{%kernel.e7057b92* @probe_atanf, !"kernel", i32 1}
!17 = !{%kernel.4c3b05ac* @probe_atanh, !"kernel", i32 1}
!18 = !{%kernel.e7057b92* @probe_atanhf, !"kernel", i32 1}
!19 = !{%kernel.4c3b05ac* @probe_cbrt, !"kernel", i32 1}
!20 = !{%kernel.e7057b92* @probe_cbrtf, !"kernel", i32 1}
!21 = !{%kernel.4c3b05ac* @probe_ceil, !"kernel", i32 1}
!22 = !{%kernel.e7057b92* @probe_ceilf, !"kernel", i32 1}
!23 = !{%kernel.30e62575* @probe_copysign, !"kernel", i32 1}
!24 = !{%kernel.d447f338* @probe_copysignf, !"kernel", i32 1}
!25 = !{%kernel.4c3b05ac* @probe_cos, !"kernel", i32 1}
!26 = !{%kernel.e7057b92* @probe_cosf, !"kernel", i32 1}
!27 = !{%kernel.4c3b05ac* @probe_cosh, !"kernel", i32 1}
!28 = !{%kernel.e7057b92* @probe_coshf, !"kernel", i32 1}
!29 = !{%kernel.4c3b05ac* @probe_erf, !"kernel", i32 1}
!30 = !{%kernel.4c3b05ac* @probe_erfc, !"kernel", i32 1}
!31 = !{%kernel.e7057b92* @probe_erfcf, !"kernel", i32 1}
!32 = !{%kernel.e7057b92* @probe_erff, !"kernel", i32 1}
!33 = !{%kernel.4c3b05ac* @probe_exp, !"kernel", i32 1}
!34 = !{%kernel.4c3b05ac* @probe_exp10, !"kernel", i32 1}
!35 = !{%kernel.e7057b92* @probe_exp10f, !"kernel", i32 1}
!36 = !{%kernel.4c3b05ac* @probe_exp2, !"kernel", i32 1}
!37 = !{%kernel.e7057b92* @probe_exp2f, !"kernel", i32 1}
!38 = !{%kernel.e7057b92* @probe_expf, !"kernel", i32 1}
!39 = !{%kernel.4c3b05ac* @probe_expm1, !"kernel", i32 1}
!40 = !{%kernel.e7057b92* @probe_expm1f, !"kernel", i32 1}
!41 = !{%kernel.4c3b05ac* @probe_fabs, !"kernel", i32 1}
!42 = !{%kernel.e7057b92* @probe_fabsf, !"kernel", i32 1}
!43 = !{%kernel.30e62575* @probe_fdim, !"kernel", i32 1}
!44 = !{%kernel.d447f338* @probe_fdimf, !"kernel", i32 1}
!45 = !{%kernel.4c3b05ac* @probe_floor, !"kernel", i32 1}
!46 = !{%kernel.e7057b92* @probe_floorf, !"kernel", i32 1}
!47 = !{%kernel.9bc40c4e* @control_f64_of_f64_f64_f64, !"kernel", i32 1}
!48 = !{%kernel.9bc40c4e* @probe_fma, !"kernel", i32 1}
!49 = !{%kernel.f5343573* @control_f32_of_f32_f32_f32, !"kernel", i32 1}
!50 = !{%kernel.f5343573* @probe_fmaf, !"kernel", i32 1}
!51 = !{%kernel.30e62575* @probe_fmod, !"kernel", i32 1}
!52 = !{%kernel.d447f338* @probe_fmodf, !"kernel", i32 1}
!53 = !{%kernel.bc1118b2* @control_f64_of_f64_out_i32, !"kernel", i32 1}
!54 = !{%kernel.bc1118b2* @probe_frexp, !"kernel", i32 1}
!55 = !{%kernel.b65a59a3* @control_f32_of_f32_out_i32, !"kernel", i32 1}
!56 = !{%kernel.b65a59a3* @probe_frexpf, !"kernel", i32 1}
!57 = !{%kernel.30e62575* @probe_hypot, !"kernel", i32 1}
!58 = !{%kernel.d447f338* @probe_hypotf, !"kernel", i32 1}
!59 = !{%kernel.fec04435* @control_i32_of_f64, !"kernel", i32 1}
!60 = !{%kernel.fec04435* @probe_ilogb, !"kernel", i32 1}
!61 = !{%kernel.bd70c80e* @control_i32_of_f32, !"kernel", i32 1}
!62 = !{%kernel.bd70c80e* @probe_ilogbf, !"kernel", i32 1}
!63 = !{%kernel.4c3b05ac* @probe_j0, !"kernel", i32 1}
!64 = !{%kernel.e7057b92* @probe_j0f, !"kernel", i32 1}
!65 = !{%kernel.4c3b05ac* @probe_j1, !"kernel", i32 1}
!66 = !{%kernel.e7057b92* @probe_j1f, !"kernel", i32 1}
!67 = !{%kernel.6d36d9c1* @control_f64_of_f64_i32, !"kernel", i32 1}
!68 = !{%kernel.6d36d9c1* @probe_ldexp, !"kernel", i32 1}
!69 = !{%kernel.d0a4b425* @control_f32_of_f32_i32, !"kernel", i32 1}
!70 = !{%kernel.d0a4b425* @probe_ldexpf, !"kernel", i32 1}
!71 = !{%kernel.4c3b05ac* @probe_lgamma, !"kernel", i32 1}
!72 = !{%kernel.e7057b92* @probe_lgammaf, !"kernel", i32 1}
!73 = !{%kernel.4c3b05ac* @probe_log, !"kernel", i32 1}
!74 = !{%kernel.4c3b05ac* @probe_log10, !"kernel", i32 1}
!75 = !{%kernel.e7057b92* @probe_log10f, !"kernel", i32 1}
!76 = !{%kernel.4c3b05ac* @probe_log1p, !"kernel", i32 1}
!77 = !{%kernel.e7057b92* @probe_log1pf, !"kernel", i32 1}
!78 = !{%kernel.4c3b05ac* @probe_log2, !"kernel", i32 1}
!79 = !{%kernel.e7057b92* @probe_log2f, !"kernel", i32 1}
!80 = !{%kernel.e7057b92* @probe_logf, !"kernel", i32 1}
!81 = !{%kernel.30e62575* @control_f64_of_f64_out_f64, !"kernel", i32 1}
!82 = !{%kernel.30e62575* @probe_modf, !"kernel", i32 1}
!83 = !{%kernel.d447f338* @control_f32_of_f32_out_f32, !"kernel", i32 1}
!84 = !{%kernel.d447f338* @probe_modff, !"kernel", i32 1}
!85 = !{%kernel.30e62575* @probe_nextafter, !"kernel", i32 1}
!86 = !{%kernel.d447f338* @probe_nextafterf, !"kernel", i32 1}
!87 = !{%kernel.30e62575* @probe_pow, !"kernel", i32 1}
!88 = !{%kernel.d447f338* @probe_powf, !"kernel", i32 1}
!89 = !{%kernel.6d36d9c1* @probe_powi, !"kernel", i32 1}
!90 = !{%kernel.d0a4b425* @probe_powif, !"kernel", i32 1}
!91 = !{%kernel.30e62575* @probe_remainder, !"kernel", i32 1}
!92 = !{%kernel.d447f338* @probe_remainderf, !"kernel", i32 1}
!93 = !{%kernel.bd4698a3* @control_f64_of_f64_f64_out_i32, !"kernel", i32 1}
!94 = !{%kernel.bd4698a3* @probe_remquo, !"kernel", i32 1}
!95 = !{%kernel.05202302* @control_f32_of_f32_f32_out_i32, !"kernel", i32 1}
!96 = !{%kernel.05202302* @probe_remquof, !"kernel", i32 1}
!97 = !{%kernel.4c3b05ac* @probe_rint, !"kernel", i32 1}
!98 = !{%kernel.e7057b92* @probe_rintf, !"kernel", i32 1}
!99 = !{%kernel.4c3b05ac* @probe_round, !"kernel", i32 1}
!100 = !{%kernel.e7057b92* @probe_roundf, !"kernel", i32 1}
!101 = !{%kernel.4c3b05ac* @probe_sin, !"kernel", i32 1}
!102 = !{%kernel.30e62575* @control_of_f64_out_f64_out_f64, !"kernel", i32 1}
!103 = !{%kernel.30e62575* @probe_sincos, !"kernel", i32 1}
!104 = !{%kernel.d447f338* @control_of_f32_out_f32_out_f32, !"kernel", i32 1}
!105 = !{%kernel.d447f338* @probe_sincosf, !"kernel", i32 1}
!106 = !{%kernel.e7057b92* @probe_sinf, !"kernel", i32 1}
!107 = !{%kernel.4c3b05ac* @probe_sinh, !"kernel", i32 1}
!108 = !{%kernel.e7057b92* @probe_sinhf, !"kernel", i32 1}
!109 = !{%kernel.4c3b05ac* @probe_sqrt, !"kernel", i32 1}
!110 = !{%kernel.e7057b92* @probe_sqrtf, !"kernel", i32 1}
!111 = !{%kernel.4c3b05ac* @probe_tan, !"kernel", i32 1}
!112 = !{%kernel.e7057b92* @probe_tanf, !"kernel", i32 1}
!113 = !{%kernel.4c3b05ac* @probe_tanh, !"kernel", i32 1}
!114 = !{%kernel.e7057b92* @probe_tanhf, !"kernel", i32 1}
!115 = !{%kernel.4c3b05ac* @probe_tgamma, !"kernel", i32 1}
!116 = !{%kernel.e7057b92* @probe_tgammaf, !"kernel", i32 1}
!117 = !{%kernel.4c3b05ac* @probe_trunc, !"kernel", i32 1}
!118 = !{%kernel.e7057b92* @probe_truncf, !"kernel", i32 1}
!119 = !{%kernel.4c3b05ac* @probe_y0, !"kernel", i32 1}
!120 = !{%kernel.e7057b92* @probe_y0f, !"kernel", i32 1}
!121 = !{%kernel.4c3b05ac* @probe_y1, !"kernel", i32 1}
!122 = !{%kernel.e7057b92* @probe_y1f, !"kernel", i32 1}
