; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3fdb0b4b = type void ()
%kernel.644b4519 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i16 addrspace(1)*, i64 addrspace(1)*)
%kernel.8b174389 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.8ee1f4c9 = type void (i64 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.a79dd3bc = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.cp.async.bulk.commit.group()
declare void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(i8 addrspace(7)*, i8 addrspace(3)*, i8 addrspace(1)*, i32, i16, i64, i1, i1)
declare void @llvm.nvvm.cp.async.bulk.prefetch.L2(i8 addrspace(1)*, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(i8 addrspace(7)*, i8 addrspace(3)*, i8 addrspace(3)*, i32)
declare void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(i8 addrspace(1)*, i8 addrspace(3)*, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.wait.group(i32)
declare void @llvm.nvvm.cp.async.bulk.wait.group.read(i32)

define void @control_of() {
entry:
  ret void
}

define void @probe_cp_async_bulk_commit_group() {
entry:
  call void @llvm.nvvm.cp.async.bulk.commit.group()
  ret void
}

define void @control_of_cluster_shared_shared_i32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cp_async_bulk_cta_to_cluster(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(3)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8 addrspace(3)* %c, i32 %d)
  ret void
}

define void @control_of_global_shared_i32_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  ret void
}

define void @probe_cp_async_bulk_cta_to_global(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(i8 addrspace(1)* %a, i8 addrspace(3)* %b, i32 %c, i64 %d, i1 false)
  ret void
}

define void @probe_cp_async_bulk_cta_to_global_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(i8 addrspace(1)* %a, i8 addrspace(3)* %b, i32 %c, i64 %d, i1 true)
  ret void
}

define void @control_of_cluster_shared_global_i32_i16_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.5
  ret void
}

define void @probe_cp_async_bulk_global_to_cluster(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i16 %e, i64 %f, i1 false, i1 false)
  ret void
}

define void @probe_cp_async_bulk_global_to_cluster_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i16 %e, i64 %f, i1 false, i1 true)
  ret void
}

define void @probe_cp_async_bulk_global_to_cluster_multicast(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i16 %e, i64 %f, i1 true, i1 false)
  ret void
}

define void @probe_cp_async_bulk_global_to_cluster_multicast_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i16 %e, i64 %f, i1 true, i1 true)
  ret void
}

define void @control_of_global_i32_i64(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  ret void
}

define void @probe_cp_async_bulk_prefetch(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(i8 addrspace(1)* %a, i32 %b, i64 %c, i1 false)
  ret void
}

define void @probe_cp_async_bulk_prefetch_cache_hint(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  call void @llvm.nvvm.cp.async.bulk.prefetch.L2(i8 addrspace(1)* %a, i32 %b, i64 %c, i1 true)
  ret void
}

define void @probe_cp_async_bulk_wait_group() {
entry:
  call void @llvm.nvvm.cp.async.bulk.wait.group(i32 0)
  ret void
}

define void @probe_cp_async_bulk_wait_group_read() {
entry:
  call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 0)
  ret void
}

define void @control_of_cluster_shared_i32_cluster(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  ret void
}

define void @probe_cp_reduce_async_bulk_cluster_add_u64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [$0], [$1], $2, [$3];", "l,l,r,l,~{memory}"(i64 %a, i64 %b, i32 %c, i64 %d)
  ret void
}

define void @probe_cp_reduce_async_bulk_cluster_dec_u32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [$0], [$1], $2, [$3];", "l,l,r,l,~{memory}"(i64 %a, i64 %b, i32 %c, i64 %d)
  ret void
}

define void @probe_cp_reduce_async_bulk_cluster_max_s32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [$0], [$1], $2, [$3];", "l,l,r,l,~{memory}"(i64 %a, i64 %b, i32 %c, i64 %d)
  ret void
}

define void @probe_cp_reduce_async_bulk_cluster_or_b32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.3 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [$0], [$1], $2, [$3];", "l,l,r,l,~{memory}"(i64 %a, i64 %b, i32 %c, i64 %d)
  ret void
}

define void @control_of_global_shared_i32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_f32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_f64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f64 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_noftz_bf16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_noftz_f16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_u32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_add_u64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u64 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_and_b32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_inc_u32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.inc.u32 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_max_s64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_min_f16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_min_s32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s32 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_reduce_async_bulk_global_xor_b64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [$0], [$1], $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

@llvm.used = appending global [35 x i8*] [
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_bulk_commit_group to i8*),
  i8* bitcast (%kernel.a79dd3bc* @control_of_cluster_shared_shared_i32 to i8*),
  i8* bitcast (%kernel.a79dd3bc* @probe_cp_async_bulk_cta_to_cluster to i8*),
  i8* bitcast (%kernel.8b174389* @control_of_global_shared_i32_i64 to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_async_bulk_cta_to_global to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_async_bulk_cta_to_global_cache_hint to i8*),
  i8* bitcast (%kernel.644b4519* @control_of_cluster_shared_global_i32_i16_i64 to i8*),
  i8* bitcast (%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster to i8*),
  i8* bitcast (%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_cache_hint to i8*),
  i8* bitcast (%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_multicast to i8*),
  i8* bitcast (%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_multicast_cache_hint to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @control_of_global_i32_i64 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_cp_async_bulk_prefetch to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_cp_async_bulk_prefetch_cache_hint to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_bulk_wait_group to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_bulk_wait_group_read to i8*),
  i8* bitcast (%kernel.8b174389* @control_of_cluster_shared_i32_cluster to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_add_u64 to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_dec_u32 to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_max_s32 to i8*),
  i8* bitcast (%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_or_b32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_of_global_shared_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_f32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_f64 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_noftz_bf16 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_noftz_f16 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_u32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_u64 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_and_b32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_inc_u32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_max_s64 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_min_f16 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_min_s32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_xor_b64 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35}
!1 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!2 = !{%kernel.3fdb0b4b* @probe_cp_async_bulk_commit_group, !"kernel", i32 1}
!3 = !{%kernel.a79dd3bc* @control_of_cluster_shared_shared_i32, !"kernel", i32 1}
!4 = !{%kernel.a79dd3bc* @probe_cp_async_bulk_cta_to_cluster, !"kernel", i32 1}
!5 = !{%kernel.8b174389* @control_of_global_shared_i32_i64, !"kernel", i32 1}
!6 = !{%kernel.8b174389* @probe_cp_async_bulk_cta_to_global, !"kernel", i32 1}
!7 = !{%kernel.8b174389* @probe_cp_async_bulk_cta_to_global_cache_hint, !"kernel", i32 1}
!8 = !{%kernel.644b4519* @control_of_cluster_shared_global_i32_i16_i64, !"kernel", i32 1}
!9 = !{%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster, !"kernel", i32 1}
!10 = !{%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_cache_hint, !"kernel", i32 1}
!11 = !{%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_multicast, !"kernel", i32 1}
!12 = !{%kernel.644b4519* @probe_cp_async_bulk_global_to_cluster_multicast_cache_hint, !"kernel", i32 1}
!13 = !{%kernel.8ee1f4c9* @control_of_global_i32_i64, !"kernel", i32 1}
!14 = !{%kernel.8ee1f4c9* @probe_cp_async_bulk_prefetch, !"kernel", i32 1}
!15 = !{%kernel.8ee1f4c9* @probe_cp_async_bulk_prefetch_cache_hint, !"kernel", i32 1}
!16 = !{%kernel.3fdb0b4b* @probe_cp_async_bulk_wait_group, !"kernel", i32 1}
!17 = !{%kernel.3fdb0b4b* @probe_cp_async_bulk_wait_group_read, !"kernel", i32 1}
!18 = !{%kernel.8b174389* @control_of_cluster_shared_i32_cluster, !"kernel", i32 1}
!19 = !{%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_add_u64, !"kernel", i32 1}
!20 = !{%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_dec_u32, !"kernel", i32 1}
!21 = !{%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_max_s32, !"kernel", i32 1}
!22 = !{%kernel.8b174389* @probe_cp_reduce_async_bulk_cluster_or_b32, !"kernel", i32 1}
!23 = !{%kernel.f0ca145f* @control_of_global_shared_i32, !"kernel", i32 1}
!24 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_f32, !"kernel", i32 1}
!25 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_f64, !"kernel", i32 1}
!26 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_noftz_bf16, !"kernel", i32 1}
!27 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_noftz_f16, !"kernel", i32 1}
!28 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_u32, !"kernel", i32 1}
!29 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_add_u64, !"kernel", i32 1}
!30 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_and_b32, !"kernel", i32 1}
!31 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_inc_u32, !"kernel", i32 1}
!32 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_max_s64, !"kernel", i32 1}
!33 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_min_f16, !"kernel", i32 1}
!34 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_min_s32, !"kernel", i32 1}
!35 = !{%kernel.f0ca145f* @probe_cp_reduce_async_bulk_global_xor_b64, !"kernel", i32 1}
