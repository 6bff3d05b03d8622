; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.9bc40c4e = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.fmuladd.f32(float, float, float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_fma_stays_fused_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.fma.f32(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fmul_fadd_unfused_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %product = fmul float %a, %b
  %r = fadd float %product, %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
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

define void @probe_fmul_fadd_unfused_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %product = fmul double %a, %b
  %r = fadd double %product, %c
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @probe_fmuladd_contraction_off_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

@llvm.used = appending global [6 x i8*] [
  i8* bitcast (%kernel.f5343573* @control_f32_of_f32_f32_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_stays_fused_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fmul_fadd_unfused_f32 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @control_f64_of_f64_f64_f64 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fmul_fadd_unfused_f64 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fmuladd_contraction_off_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6}
!1 = !{%kernel.f5343573* @control_f32_of_f32_f32_f32, !"kernel", i32 1}
!2 = !{%kernel.f5343573* @probe_fma_stays_fused_f32, !"kernel", i32 1}
!3 = !{%kernel.f5343573* @probe_fmul_fadd_unfused_f32, !"kernel", i32 1}
!4 = !{%kernel.9bc40c4e* @control_f64_of_f64_f64_f64, !"kernel", i32 1}
!5 = !{%kernel.9bc40c4e* @probe_fmul_fadd_unfused_f64, !"kernel", i32 1}
!6 = !{%kernel.f5343573* @probe_fmuladd_contraction_off_f32, !"kernel", i32 1}
