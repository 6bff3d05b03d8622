; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.51b26d45 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.f905bf98 = type void (i32 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i64, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cluster(i8 addrspace(7)*, i32)

define void @control_i64_of_shared_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cluster_space_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @control_of_cluster_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_expect_tx_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cluster_space_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_drop_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cluster_space_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_expect_tx_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_relaxed_scope_cluster_space_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_mbarrier_arrive_relaxed_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_arrive_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @control_of_shared_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_nvvm_mbarrier_complete_tx_scope_cluster_space_cta(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_complete_tx_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_expect_tx_scope_cluster_space_cta(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  ret void
}

define void @probe_nvvm_mbarrier_expect_tx_scope_cta_space_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @control_pred_of_shared_i32_2(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 zeroinitializer to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_mbarrier_try_wait_parity_tl_relaxed_scope_cta_space_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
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
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b0, i32 %b1)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_pred_of_shared_i64_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 zeroinitializer to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_mbarrier_try_wait_tl_relaxed_scope_cta_space_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.3
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

@llvm.used = appending global [23 x i8*] [
  i8* bitcast (%kernel.f0ca145f* @control_i64_of_shared_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_cluster_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_expect_tx_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_expect_tx_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_relaxed_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_relaxed_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_arrive_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_shared_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_complete_tx_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_complete_tx_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_expect_tx_scope_cluster_space_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_nvvm_mbarrier_expect_tx_scope_cta_space_cluster to i8*),
  i8* bitcast (%kernel.f905bf98* @control_pred_of_shared_i32_2 to i8*),
  i8* bitcast (%kernel.f905bf98* @probe_nvvm_mbarrier_try_wait_parity_tl_relaxed_scope_cta_space_cta to i8*),
  i8* bitcast (%kernel.51b26d45* @control_pred_of_shared_i64_i32 to i8*),
  i8* bitcast (%kernel.51b26d45* @probe_nvvm_mbarrier_try_wait_tl_relaxed_scope_cta_space_cta to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23}
!1 = !{%kernel.f0ca145f* @control_i64_of_shared_i32, !"kernel", i32 1}
!2 = !{%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cluster_space_cta, !"kernel", i32 1}
!3 = !{%kernel.b7369429* @control_of_cluster_i32, !"kernel", i32 1}
!4 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_expect_tx_relaxed_scope_cta_space_cluster, !"kernel", i32 1}
!5 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_expect_tx_scope_cta_space_cluster, !"kernel", i32 1}
!6 = !{%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cluster_space_cta, !"kernel", i32 1}
!7 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_relaxed_scope_cta_space_cluster, !"kernel", i32 1}
!8 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_drop_scope_cta_space_cluster, !"kernel", i32 1}
!9 = !{%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cluster_space_cta, !"kernel", i32 1}
!10 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_expect_tx_relaxed_scope_cta_space_cluster, !"kernel", i32 1}
!11 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_expect_tx_scope_cta_space_cluster, !"kernel", i32 1}
!12 = !{%kernel.f0ca145f* @probe_nvvm_mbarrier_arrive_relaxed_scope_cluster_space_cta, !"kernel", i32 1}
!13 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_relaxed_scope_cta_space_cluster, !"kernel", i32 1}
!14 = !{%kernel.b7369429* @probe_nvvm_mbarrier_arrive_scope_cta_space_cluster, !"kernel", i32 1}
!15 = !{%kernel.b7369429* @control_of_shared_i32, !"kernel", i32 1}
!16 = !{%kernel.b7369429* @probe_nvvm_mbarrier_complete_tx_scope_cluster_space_cta, !"kernel", i32 1}
!17 = !{%kernel.b7369429* @probe_nvvm_mbarrier_complete_tx_scope_cta_space_cluster, !"kernel", i32 1}
!18 = !{%kernel.b7369429* @probe_nvvm_mbarrier_expect_tx_scope_cluster_space_cta, !"kernel", i32 1}
!19 = !{%kernel.b7369429* @probe_nvvm_mbarrier_expect_tx_scope_cta_space_cluster, !"kernel", i32 1}
!20 = !{%kernel.f905bf98* @control_pred_of_shared_i32_2, !"kernel", i32 1}
!21 = !{%kernel.f905bf98* @probe_nvvm_mbarrier_try_wait_parity_tl_relaxed_scope_cta_space_cta, !"kernel", i32 1}
!22 = !{%kernel.51b26d45* @control_pred_of_shared_i64_i32, !"kernel", i32 1}
!23 = !{%kernel.51b26d45* @probe_nvvm_mbarrier_try_wait_tl_relaxed_scope_cta_space_cta, !"kernel", i32 1}
