; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
declare <2 x half> @llvm.nvvm.ex2.approx.v2f16(<2 x half>)
declare half @llvm.nvvm.ex2.approx.f16(half)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16_of_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a, i16 addrspace(1)* %.1
  ret void
}

define void @probe_ex2_approx_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to half
  %r = call half @llvm.nvvm.ex2.approx.f16(half %a)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast half %r to i16
  store volatile i16 %.3, i16 addrspace(1)* %.2
  ret void
}

define void @control_f16x2_of_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ex2_approx_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.ex2.approx.v2f16(<2 x half> %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x half> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [4 x i8*] [
  i8* bitcast (%kernel.57233d7c* @control_f16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_ex2_approx_f16 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_f16x2_of_f16x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_ex2_approx_f16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4}
!1 = !{%kernel.57233d7c* @control_f16_of_f16, !"kernel", i32 1}
!2 = !{%kernel.57233d7c* @probe_ex2_approx_f16, !"kernel", i32 1}
!3 = !{%kernel.c48717ef* @control_f16x2_of_f16x2, !"kernel", i32 1}
!4 = !{%kernel.c48717ef* @probe_ex2_approx_f16x2, !"kernel", i32 1}
