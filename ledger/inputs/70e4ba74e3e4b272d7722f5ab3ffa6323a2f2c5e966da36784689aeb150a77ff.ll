; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.358a24fb = type void ([4 x double] addrspace(1)*, [2 x double] addrspace(1)*, double addrspace(1)*, [4 x double] addrspace(1)*)
%kernel.cc62485e = type void ([4 x double] addrspace(1)*, [4 x double] addrspace(1)*, [2 x double] addrspace(1)*, [4 x double] addrspace(1)*)
%kernel.e425f676 = type void ([4 x double] addrspace(1)*, [8 x double] addrspace(1)*, [4 x double] addrspace(1)*, [4 x double] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare {double, double, double, double} @llvm.nvvm.mma.m16n8k16.row.col.f64(double, double, double, double, double, double, double, double, double, double, double, double, double, double, double, double)
declare {double, double, double, double} @llvm.nvvm.mma.m16n8k4.row.col.f64(double, double, double, double, double, double, double)
declare {double, double, double, double} @llvm.nvvm.mma.m16n8k8.row.col.f64(double, double, double, double, double, double, double, double, double, double)

define void @control_f64_4_of_f64_8_f64_4_f64_4([4 x double] addrspace(1)* %.out0, [8 x double] addrspace(1)* %.in0, [4 x double] addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x double], [8 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.0, i64 2
  %a2 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.0, i64 3
  %a3 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.0, i64 4
  %a4 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.0, i64 5
  %a5 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr double, double addrspace(1)* %.0, i64 6
  %a6 = load volatile double, double addrspace(1)* %.6
  %.7 = getelementptr double, double addrspace(1)* %.0, i64 7
  %a7 = load volatile double, double addrspace(1)* %.7
  %.8 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile double, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.8, i64 1
  %b1 = load volatile double, double addrspace(1)* %.9
  %.10 = getelementptr double, double addrspace(1)* %.8, i64 2
  %b2 = load volatile double, double addrspace(1)* %.10
  %.11 = getelementptr double, double addrspace(1)* %.8, i64 3
  %b3 = load volatile double, double addrspace(1)* %.11
  %.12 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.12
  %.13 = getelementptr double, double addrspace(1)* %.12, i64 1
  %c1 = load volatile double, double addrspace(1)* %.13
  %.14 = getelementptr double, double addrspace(1)* %.12, i64 2
  %c2 = load volatile double, double addrspace(1)* %.14
  %.15 = getelementptr double, double addrspace(1)* %.12, i64 3
  %c3 = load volatile double, double addrspace(1)* %.15
  %.16 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %a0, double addrspace(1)* %.16
  %.17 = getelementptr double, double addrspace(1)* %.16, i64 1
  store volatile double %a1, double addrspace(1)* %.17
  %.18 = getelementptr double, double addrspace(1)* %.16, i64 2
  store volatile double %a2, double addrspace(1)* %.18
  %.19 = getelementptr double, double addrspace(1)* %.16, i64 3
  store volatile double %a3, double addrspace(1)* %.19
  ret void
}

define void @probe_mma_m16n8k16_f64([4 x double] addrspace(1)* %.out0, [8 x double] addrspace(1)* %.in0, [4 x double] addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x double], [8 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.0, i64 2
  %a2 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.0, i64 3
  %a3 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.0, i64 4
  %a4 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.0, i64 5
  %a5 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr double, double addrspace(1)* %.0, i64 6
  %a6 = load volatile double, double addrspace(1)* %.6
  %.7 = getelementptr double, double addrspace(1)* %.0, i64 7
  %a7 = load volatile double, double addrspace(1)* %.7
  %.8 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile double, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.8, i64 1
  %b1 = load volatile double, double addrspace(1)* %.9
  %.10 = getelementptr double, double addrspace(1)* %.8, i64 2
  %b2 = load volatile double, double addrspace(1)* %.10
  %.11 = getelementptr double, double addrspace(1)* %.8, i64 3
  %b3 = load volatile double, double addrspace(1)* %.11
  %.12 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.12
  %.13 = getelementptr double, double addrspace(1)* %.12, i64 1
  %c1 = load volatile double, double addrspace(1)* %.13
  %.14 = getelementptr double, double addrspace(1)* %.12, i64 2
  %c2 = load volatile double, double addrspace(1)* %.14
  %.15 = getelementptr double, double addrspace(1)* %.12, i64 3
  %c3 = load volatile double, double addrspace(1)* %.15
  %r = call {double, double, double, double} @llvm.nvvm.mma.m16n8k16.row.col.f64(double %a0, double %a1, double %a2, double %a3, double %a4, double %a5, double %a6, double %a7, double %b0, double %b1, double %b2, double %b3, double %c0, double %c1, double %c2, double %c3)
  %r0 = extractvalue {double, double, double, double} %r, 0
  %r1 = extractvalue {double, double, double, double} %r, 1
  %r2 = extractvalue {double, double, double, double} %r, 2
  %r3 = extractvalue {double, double, double, double} %r, 3
  %.16 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %r0, double addrspace(1)* %.16
  %.17 = getelementptr double, double addrspace(1)* %.16, i64 1
  store volatile double %r1, double addrspace(1)* %.17
  %.18 = getelementptr double, double addrspace(1)* %.16, i64 2
  store volatile double %r2, double addrspace(1)* %.18
  %.19 = getelementptr double, double addrspace(1)* %.16, i64 3
  store volatile double %r3, double addrspace(1)* %.19
  ret void
}

define void @control_f64_4_of_f64_2_f64_f64_4([4 x double] addrspace(1)* %.out0, [2 x double] addrspace(1)* %.in0, double addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.3, i64 1
  %c1 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.3, i64 2
  %c2 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr double, double addrspace(1)* %.3, i64 3
  %c3 = load volatile double, double addrspace(1)* %.6
  %.7 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %a0, double addrspace(1)* %.7
  %.8 = getelementptr double, double addrspace(1)* %.7, i64 1
  store volatile double %a1, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.7, i64 2
  store volatile double %b, double addrspace(1)* %.9
  %.10 = getelementptr double, double addrspace(1)* %.7, i64 3
  store volatile double %c0, double addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k4_f64([4 x double] addrspace(1)* %.out0, [2 x double] addrspace(1)* %.in0, double addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr double, double addrspace(1)* %.3, i64 1
  %c1 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.3, i64 2
  %c2 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr double, double addrspace(1)* %.3, i64 3
  %c3 = load volatile double, double addrspace(1)* %.6
  %r = call {double, double, double, double} @llvm.nvvm.mma.m16n8k4.row.col.f64(double %a0, double %a1, double %b, double %c0, double %c1, double %c2, double %c3)
  %r0 = extractvalue {double, double, double, double} %r, 0
  %r1 = extractvalue {double, double, double, double} %r, 1
  %r2 = extractvalue {double, double, double, double} %r, 2
  %r3 = extractvalue {double, double, double, double} %r, 3
  %.7 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %r0, double addrspace(1)* %.7
  %.8 = getelementptr double, double addrspace(1)* %.7, i64 1
  store volatile double %r1, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.7, i64 2
  store volatile double %r2, double addrspace(1)* %.9
  %.10 = getelementptr double, double addrspace(1)* %.7, i64 3
  store volatile double %r3, double addrspace(1)* %.10
  ret void
}

define void @control_f64_4_of_f64_4_f64_2_f64_4([4 x double] addrspace(1)* %.out0, [4 x double] addrspace(1)* %.in0, [2 x double] addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.0, i64 2
  %a2 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.0, i64 3
  %a3 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.4, i64 1
  %b1 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.6
  %.7 = getelementptr double, double addrspace(1)* %.6, i64 1
  %c1 = load volatile double, double addrspace(1)* %.7
  %.8 = getelementptr double, double addrspace(1)* %.6, i64 2
  %c2 = load volatile double, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.6, i64 3
  %c3 = load volatile double, double addrspace(1)* %.9
  %.10 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %a0, double addrspace(1)* %.10
  %.11 = getelementptr double, double addrspace(1)* %.10, i64 1
  store volatile double %a1, double addrspace(1)* %.11
  %.12 = getelementptr double, double addrspace(1)* %.10, i64 2
  store volatile double %a2, double addrspace(1)* %.12
  %.13 = getelementptr double, double addrspace(1)* %.10, i64 3
  store volatile double %a3, double addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k8_f64([4 x double] addrspace(1)* %.out0, [4 x double] addrspace(1)* %.in0, [2 x double] addrspace(1)* %.in1, [4 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.0, i64 1
  %a1 = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.0, i64 2
  %a2 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.0, i64 3
  %a3 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile double, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.4, i64 1
  %b1 = load volatile double, double addrspace(1)* %.5
  %.6 = getelementptr [4 x double], [4 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.6
  %.7 = getelementptr double, double addrspace(1)* %.6, i64 1
  %c1 = load volatile double, double addrspace(1)* %.7
  %.8 = getelementptr double, double addrspace(1)* %.6, i64 2
  %c2 = load volatile double, double addrspace(1)* %.8
  %.9 = getelementptr double, double addrspace(1)* %.6, i64 3
  %c3 = load volatile double, double addrspace(1)* %.9
  %r = call {double, double, double, double} @llvm.nvvm.mma.m16n8k8.row.col.f64(double %a0, double %a1, double %a2, double %a3, double %b0, double %b1, double %c0, double %c1, double %c2, double %c3)
  %r0 = extractvalue {double, double, double, double} %r, 0
  %r1 = extractvalue {double, double, double, double} %r, 1
  %r2 = extractvalue {double, double, double, double} %r, 2
  %r3 = extractvalue {double, double, double, double} %r, 3
  %.10 = getelementptr [4 x double], [4 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %r0, double addrspace(1)* %.10
  %.11 = getelementptr double, double addrspace(1)* %.10, i64 1
  store volatile double %r1, double addrspace(1)* %.11
  %.12 = getelementptr double, double addrspace(1)* %.10, i64 2
  store volatile double %r2, double addrspace(1)* %.12
  %.13 = getelementptr double, double addrspace(1)* %.10, i64 3
  store volatile double %r3, double addrspace(1)* %.13
  ret void
}

@llvm.used = appending global [6 x i8*] [
  i8* bitcast (%kernel.e425f676* @control_f64_4_of_f64_8_f64_4_f64_4 to i8*),
  i8* bitcast (%kernel.e425f676* @probe_mma_m16n8k16_f64 to i8*),
  i8* bitcast (%kernel.358a24fb* @control_f64_4_of_f64_2_f64_f64_4 to i8*),
  i8* bitcast (%kernel.358a24fb* @probe_mma_m16n8k4_f64 to i8*),
  i8* bitcast (%kernel.cc62485e* @control_f64_4_of_f64_4_f64_2_f64_4 to i8*),
  i8* bitcast (%kernel.cc62485e* @probe_mma_m16n8k8_f64 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6}
!1 = !{%kernel.e425f676* @control_f64_4_of_f64_8_f64_4_f64_4, !"kernel", i32 1}
!2 = !{%kernel.e425f676* @probe_mma_m16n8k16_f64, !"kernel", i32 1}
!3 = !{%kernel.358a24fb* @control_f64_4_of_f64_2_f64_f64_4, !"kernel", i32 1}
!4 = !{%kernel.358a24fb* @probe_mma_m16n8k4_f64, !"kernel", i32 1}
!5 = !{%kernel.cc62485e* @control_f64_4_of_f64_4_f64_2_f64_4, !"kernel", i32 1}
!6 = !{%kernel.cc62485e* @probe_mma_m16n8k8_f64, !"kernel", i32 1}
