; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.51b26d45 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.6d8c69c9 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.e6294fec = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i32, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta(i8 addrspace(3)*, i32, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta(i8 addrspace(3)*, i32, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta(i8 addrspace(3)*, i64)
declare i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta(i8 addrspace(3)*, i64, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta(i8 addrspace(3)*, i64, i32)
declare i1 @llvm.nvvm.mbarrier.try.wait.tl.scope.cta.space.cta(i8 addrspace(3)*, i64, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta(i8 addrspace(3)*, i32)
declare i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.arrive.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)*, i32)
declare void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(i8 addrspace(3)*, i32)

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

define void @probe_mbarrier_arrive_drop_expect_tx_relaxed_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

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

define void @probe_mbarrier_arrive_drop_expect_tx_relaxed_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_drop_expect_tx_release_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_drop_expect_tx_release_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_drop_expect_tx_release_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_drop_relaxed_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_drop_relaxed_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_drop_release_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_drop_release_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_drop_release_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_expect_tx_relaxed_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_expect_tx_relaxed_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_expect_tx_release_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_expect_tx_release_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_expect_tx_release_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_relaxed_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_relaxed_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_release_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_arrive_release_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.arrive.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_arrive_release_cta(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_complete_tx_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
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

define void @probe_mbarrier_complete_tx_cta(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_expect_tx_cluster_remote(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster(i8 addrspace(7)* %a, i32 %b)
  ret void
}

define void @probe_mbarrier_expect_tx_cta(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  ret void
}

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

define void @probe_mbarrier_test_wait_acquire_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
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

define void @probe_mbarrier_test_wait_parity_acquire_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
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

define void @probe_mbarrier_test_wait_parity_relaxed_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_test_wait_parity_relaxed_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_test_wait_relaxed_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_test_wait_relaxed_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_acquire_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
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

define void @probe_mbarrier_try_wait_acquire_cluster_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_acquire_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_acquire_cta_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.tl.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_parity_acquire_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @control_pred_of_shared_i32_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 zeroinitializer to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_parity_acquire_cluster_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.3
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_parity_acquire_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_parity_acquire_cta_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.3
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_parity_relaxed_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_parity_relaxed_cluster_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.3
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i32 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_parity_relaxed_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_relaxed_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_mbarrier_try_wait_relaxed_cluster_timed(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta(i8 addrspace(3)* %a, i64 %b, i32 %c)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_mbarrier_try_wait_relaxed_cta(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 @llvm.nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta(i8 addrspace(3)* %a, i64 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

@llvm.used = appending global [53 x i8*] [
  i8* bitcast (%kernel.b7369429* @control_of_cluster_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_drop_expect_tx_relaxed_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_i64_of_shared_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_relaxed_cta to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_release_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_drop_expect_tx_release_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_release_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_drop_relaxed_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_relaxed_cta to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_release_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_drop_release_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_release_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_expect_tx_relaxed_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_relaxed_cta to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_release_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_expect_tx_release_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_release_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_relaxed_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_relaxed_cta to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_release_cluster to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_arrive_release_cluster_remote to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_release_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_complete_tx_cluster_remote to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_shared_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_complete_tx_cta to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_expect_tx_cluster_remote to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_expect_tx_cta to i8*),
  i8* bitcast (%kernel.e6294fec* @control_pred_of_shared_i64 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cluster to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cta to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @control_pred_of_shared_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cluster to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cta to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_relaxed_cluster to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_relaxed_cta to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_relaxed_cluster to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_relaxed_cta to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_try_wait_acquire_cluster to i8*),
  i8* bitcast (%kernel.51b26d45* @control_pred_of_shared_i64_i32 to i8*),
  i8* bitcast (%kernel.51b26d45* @probe_mbarrier_try_wait_acquire_cluster_timed to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_try_wait_acquire_cta to i8*),
  i8* bitcast (%kernel.51b26d45* @probe_mbarrier_try_wait_acquire_cta_timed to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_acquire_cluster to i8*),
  i8* bitcast (%kernel.6d8c69c9* @control_pred_of_shared_i32_i32 to i8*),
  i8* bitcast (%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_acquire_cluster_timed to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_acquire_cta to i8*),
  i8* bitcast (%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_acquire_cta_timed to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_relaxed_cluster to i8*),
  i8* bitcast (%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_relaxed_cluster_timed to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_relaxed_cta to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_try_wait_relaxed_cluster to i8*),
  i8* bitcast (%kernel.51b26d45* @probe_mbarrier_try_wait_relaxed_cluster_timed to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_try_wait_relaxed_cta to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53}
!1 = !{%kernel.b7369429* @control_of_cluster_i32, !"kernel", i32 1}
!2 = !{%kernel.b7369429* @probe_mbarrier_arrive_drop_expect_tx_relaxed_cluster_remote, !"kernel", i32 1}
!3 = !{%kernel.f0ca145f* @control_i64_of_shared_i32, !"kernel", i32 1}
!4 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_relaxed_cta, !"kernel", i32 1}
!5 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_release_cluster, !"kernel", i32 1}
!6 = !{%kernel.b7369429* @probe_mbarrier_arrive_drop_expect_tx_release_cluster_remote, !"kernel", i32 1}
!7 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_expect_tx_release_cta, !"kernel", i32 1}
!8 = !{%kernel.b7369429* @probe_mbarrier_arrive_drop_relaxed_cluster_remote, !"kernel", i32 1}
!9 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_relaxed_cta, !"kernel", i32 1}
!10 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_release_cluster, !"kernel", i32 1}
!11 = !{%kernel.b7369429* @probe_mbarrier_arrive_drop_release_cluster_remote, !"kernel", i32 1}
!12 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_release_cta, !"kernel", i32 1}
!13 = !{%kernel.b7369429* @probe_mbarrier_arrive_expect_tx_relaxed_cluster_remote, !"kernel", i32 1}
!14 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_relaxed_cta, !"kernel", i32 1}
!15 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_release_cluster, !"kernel", i32 1}
!16 = !{%kernel.b7369429* @probe_mbarrier_arrive_expect_tx_release_cluster_remote, !"kernel", i32 1}
!17 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_expect_tx_release_cta, !"kernel", i32 1}
!18 = !{%kernel.b7369429* @probe_mbarrier_arrive_relaxed_cluster_remote, !"kernel", i32 1}
!19 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_relaxed_cta, !"kernel", i32 1}
!20 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_release_cluster, !"kernel", i32 1}
!21 = !{%kernel.b7369429* @probe_mbarrier_arrive_release_cluster_remote, !"kernel", i32 1}
!22 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_release_cta, !"kernel", i32 1}
!23 = !{%kernel.b7369429* @probe_mbarrier_complete_tx_cluster_remote, !"kernel", i32 1}
!24 = !{%kernel.b7369429* @control_of_shared_i32, !"kernel", i32 1}
!25 = !{%kernel.b7369429* @probe_mbarrier_complete_tx_cta, !"kernel", i32 1}
!26 = !{%kernel.b7369429* @probe_mbarrier_expect_tx_cluster_remote, !"kernel", i32 1}
!27 = !{%kernel.b7369429* @probe_mbarrier_expect_tx_cta, !"kernel", i32 1}
!28 = !{%kernel.e6294fec* @control_pred_of_shared_i64, !"kernel", i32 1}
!29 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cluster, !"kernel", i32 1}
!30 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_acquire_cta, !"kernel", i32 1}
!31 = !{%kernel.a2d9d5c8* @control_pred_of_shared_i32, !"kernel", i32 1}
!32 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cluster, !"kernel", i32 1}
!33 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_acquire_cta, !"kernel", i32 1}
!34 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_relaxed_cluster, !"kernel", i32 1}
!35 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_relaxed_cta, !"kernel", i32 1}
!36 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_relaxed_cluster, !"kernel", i32 1}
!37 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_relaxed_cta, !"kernel", i32 1}
!38 = !{%kernel.e6294fec* @probe_mbarrier_try_wait_acquire_cluster, !"kernel", i32 1}
!39 = !{%kernel.51b26d45* @control_pred_of_shared_i64_i32, !"kernel", i32 1}
!40 = !{%kernel.51b26d45* @probe_mbarrier_try_wait_acquire_cluster_timed, !"kernel", i32 1}
!41 = !{%kernel.e6294fec* @probe_mbarrier_try_wait_acquire_cta, !"kernel", i32 1}
!42 = !{%kernel.51b26d45* @probe_mbarrier_try_wait_acquire_cta_timed, !"kernel", i32 1}
!43 = !{%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_acquire_cluster, !"kernel", i32 1}
!44 = !{%kernel.6d8c69c9* @control_pred_of_shared_i32_i32, !"kernel", i32 1}
!45 = !{%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_acquire_cluster_timed, !"kernel", i32 1}
!46 = !{%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_acquire_cta, !"kernel", i32 1}
!47 = !{%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_acquire_cta_timed, !"kernel", i32 1}
!48 = !{%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_relaxed_cluster, !"kernel", i32 1}
!49 = !{%kernel.6d8c69c9* @probe_mbarrier_try_wait_parity_relaxed_cluster_timed, !"kernel", i32 1}
!50 = !{%kernel.a2d9d5c8* @probe_mbarrier_try_wait_parity_relaxed_cta, !"kernel", i32 1}
!51 = !{%kernel.e6294fec* @probe_mbarrier_try_wait_relaxed_cluster, !"kernel", i32 1}
!52 = !{%kernel.51b26d45* @probe_mbarrier_try_wait_relaxed_cluster_timed, !"kernel", i32 1}
!53 = !{%kernel.e6294fec* @probe_mbarrier_try_wait_relaxed_cta, !"kernel", i32 1}
