; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.e6294fec = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(i8 addrspace(3)*, i64)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_pred_of_shared_i64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_test_wait_acquire_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @control_pred_of_shared_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_test_wait_parity_acquire_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

@llvm.used = appending global [4 x i8*] [
  i8* bitcast (%kernel.e6294fec* @control_pred_of_shared_i64 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cta to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @control_pred_of_shared_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cta to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4}
!1 = !{%kernel.e6294fec* @control_pred_of_shared_i64, !"kernel", i32 1}
!2 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cta, !"kernel", i32 1}
!3 = !{%kernel.a2d9d5c8* @control_pred_of_shared_i32, !"kernel", i32 1}
!4 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cta, !"kernel", i32 1}
