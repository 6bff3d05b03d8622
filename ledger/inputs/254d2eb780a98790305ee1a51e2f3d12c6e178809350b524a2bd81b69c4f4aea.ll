; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.2b67b384 = type void ([4 x i32] addrspace(1)*, i64 addrspace(1)*)
%kernel.2e814a97 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.3fdb0b4b = type void ()
%kernel.404e52f8 = type void (i64 addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*)
%kernel.8ee1f4c9 = type void (i64 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.945ef108 = type void (i64 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.aa97cd33 = type void (i64 addrspace(1)*, [2 x i64] addrspace(1)*, i64 addrspace(1)*)
%kernel.ad383a3f = type void (i64 addrspace(1)*, [2 x float] addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.e7b6707d = type void (i32 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_of() {
entry:
  ret void
}

define void @probe_barrier_cluster_arrive() {
entry:
  call void asm sideeffect "barrier.cluster.arrive;", "~{memory}"()
  ret void
}

define void @probe_barrier_cluster_arrive_aligned() {
entry:
  call void asm sideeffect "barrier.cluster.arrive.aligned;", "~{memory}"()
  ret void
}

define void @probe_barrier_cluster_arrive_relaxed() {
entry:
  call void asm sideeffect "barrier.cluster.arrive.relaxed;", "~{memory}"()
  ret void
}

define void @probe_barrier_cluster_arrive_relaxed_aligned() {
entry:
  call void asm sideeffect "barrier.cluster.arrive.relaxed.aligned;", "~{memory}"()
  ret void
}

define void @probe_barrier_cluster_wait() {
entry:
  call void asm sideeffect "barrier.cluster.wait;", "~{memory}"()
  ret void
}

define void @probe_barrier_cluster_wait_aligned() {
entry:
  call void asm sideeffect "barrier.cluster.wait.aligned;", "~{memory}"()
  ret void
}

define void @probe_fence_acq_rel_cluster() {
entry:
  call void asm sideeffect "fence.acq_rel.cluster;", "~{memory}"()
  ret void
}

define void @probe_fence_mbarrier_init() {
entry:
  call void asm sideeffect "fence.mbarrier_init.release.cluster;", "~{memory}"()
  ret void
}

define void @probe_fence_sc_cluster() {
entry:
  call void asm sideeffect "fence.sc.cluster;", "~{memory}"()
  ret void
}

define void @control_i32_of_ptr(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_getctarank(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "getctarank.u64 $0, $1;", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_shared(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_getctarank_shared_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "getctarank.shared::cluster.u64 $0, $1;", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_pred_of_ptr(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 zeroinitializer to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_isspacep_shared_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i1 asm sideeffect "isspacep.shared::cluster $0, $1;", "=b,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_cluster(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_shared_cluster_remote_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.shared::cluster.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i64_of_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.1
  ret void
}

define void @probe_ld_shared_cluster_remote_b64(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i64 asm sideeffect "ld.shared::cluster.b64 $0, [$1];", "=l,l,~{memory}"(i64 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @control_i32_4_of_cluster([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.4
  ret void
}

define void @probe_ld_shared_cluster_remote_v4_b32([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32} asm sideeffect "ld.shared::cluster.v4.b32 {$0, $1, $2, $3}, [$4];", "=r,=r,=r,=r,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.4
  ret void
}

define void @control_ptr_of_ptr_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_mapa(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mapa.u64 $0, $1, $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_cluster_of_shared_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_mapa_shared_cluster(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mapa.shared::cluster.u64 $0, $1, $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_of_cluster_i32_cluster(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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

define void @probe_red_async_add_s32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.s32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_add_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @control_of_cluster_i64_cluster(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  ret void
}

define void @probe_red_async_add_u64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u64 [$0], $1, [$2];", "l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  ret void
}

define void @probe_red_async_and_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_dec_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.dec.u32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_inc_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_max_s32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.s32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_max_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.u32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_min_s32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.s32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_min_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.u32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_or_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_red_async_xor_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @control_i32_of(i32 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_aggr_smem_size(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %aggr_smem_size;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_ctaid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_ctaid.x;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_ctaid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_ctaid.y;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_ctaid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_ctaid.z;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_ctarank(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_ctarank;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_nctaid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_nctaid.x;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_nctaid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_nctaid.y;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_nctaid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_nctaid.z;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_cluster_nctarank(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %cluster_nctarank;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clusterid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %clusterid.x;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clusterid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %clusterid.y;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clusterid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %clusterid.z;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @control_pred_of(i32 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  %.1 = zext i1 zeroinitializer to i32
  store volatile i32 %.1, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_is_explicit_cluster(i32 addrspace(1)* %.out0) {
entry:
  %r = call i1 asm sideeffect "mov.pred $0, %is_explicit_cluster;", "=b,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  %.1 = zext i1 %r to i32
  store volatile i32 %.1, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nclusterid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %nclusterid.x;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nclusterid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %nclusterid.y;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nclusterid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %nclusterid.z;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_st_async_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [$0], $1, [$2];", "l,r,l,~{memory}"(i64 %a, i32 %b, i64 %c)
  ret void
}

define void @probe_st_async_b64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b64 [$0], $1, [$2];", "l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  ret void
}

define void @control_of_cluster_i64_2_cluster(i64 addrspace(1)* %.in0, [2 x i64] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i64], [2 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  ret void
}

define void @probe_st_async_v2_b64(i64 addrspace(1)* %.in0, [2 x i64] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i64], [2 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [$0], {$1, $2}, [$3];", "l,l,l,l,~{memory}"(i64 %a, i64 %b0, i64 %b1, i64 %c)
  ret void
}

define void @control_of_cluster_f32_2_cluster(i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  ret void
}

define void @probe_st_async_v2_f32(i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  call void asm sideeffect "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.f32 [$0], {$1, $2}, [$3];", "l,f,f,l,~{memory}"(i64 %a, float %b0, float %b1, i64 %c)
  ret void
}

define void @control_of_cluster_i32_4_cluster(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  ret void
}

define void @probe_st_async_v4_b32(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  call void asm sideeffect "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [$0], {$1, $2, $3, $4}, [$5];", "l,r,r,r,r,l,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c)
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

define void @probe_st_shared_cluster_remote_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.shared::cluster.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_cluster_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_st_shared_cluster_remote_b64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.shared::cluster.b64 [$0], $1;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @control_of_cluster_i32_4(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  ret void
}

define void @probe_st_shared_cluster_remote_v4_b32(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  call void asm sideeffect "st.shared::cluster.v4.b32 [$0], {$1, $2, $3, $4};", "l,r,r,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3)
  ret void
}

@llvm.used = appending global [72 x i8*] [
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_arrive to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_aligned to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_relaxed to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_relaxed_aligned to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_wait to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_barrier_cluster_wait_aligned to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acq_rel_cluster to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_mbarrier_init to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_sc_cluster to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_ptr to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_getctarank to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_shared to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_getctarank_shared_cluster to i8*),
  i8* bitcast (%kernel.a76f6209* @control_pred_of_ptr to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_isspacep_shared_cluster to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_cluster to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_shared_cluster_remote_b32 to i8*),
  i8* bitcast (%kernel.0948f826* @control_i64_of_cluster to i8*),
  i8* bitcast (%kernel.0948f826* @probe_ld_shared_cluster_remote_b64 to i8*),
  i8* bitcast (%kernel.2b67b384* @control_i32_4_of_cluster to i8*),
  i8* bitcast (%kernel.2b67b384* @probe_ld_shared_cluster_remote_v4_b32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_ptr_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mapa to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_cluster_of_shared_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mapa_shared_cluster to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @control_of_cluster_i32_cluster to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_add_s32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_add_u32 to i8*),
  i8* bitcast (%kernel.2e814a97* @control_of_cluster_i64_cluster to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_red_async_add_u64 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_and_b32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_dec_u32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_inc_u32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_max_s32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_max_u32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_min_s32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_min_u32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_or_b32 to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_red_async_xor_b32 to i8*),
  i8* bitcast (%kernel.e7b6707d* @control_i32_of to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_aggr_smem_size to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_ctaid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_ctaid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_ctaid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_ctarank to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_nctaid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_nctaid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_nctaid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_cluster_nctarank to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_clusterid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_clusterid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_clusterid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @control_pred_of to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_is_explicit_cluster to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nclusterid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nclusterid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nclusterid_z to i8*),
  i8* bitcast (%kernel.8ee1f4c9* @probe_st_async_b32 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_st_async_b64 to i8*),
  i8* bitcast (%kernel.aa97cd33* @control_of_cluster_i64_2_cluster to i8*),
  i8* bitcast (%kernel.aa97cd33* @probe_st_async_v2_b64 to i8*),
  i8* bitcast (%kernel.ad383a3f* @control_of_cluster_f32_2_cluster to i8*),
  i8* bitcast (%kernel.ad383a3f* @probe_st_async_v2_f32 to i8*),
  i8* bitcast (%kernel.404e52f8* @control_of_cluster_i32_4_cluster to i8*),
  i8* bitcast (%kernel.404e52f8* @probe_st_async_v4_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_cluster_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_shared_cluster_remote_b32 to i8*),
  i8* bitcast (%kernel.0948f826* @control_of_cluster_i64 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_st_shared_cluster_remote_b64 to i8*),
  i8* bitcast (%kernel.945ef108* @control_of_cluster_i32_4 to i8*),
  i8* bitcast (%kernel.945ef108* @probe_st_shared_cluster_remote_v4_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70, !71, !72}
!1 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!2 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_arrive, !"kernel", i32 1}
!3 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_aligned, !"kernel", i32 1}
!4 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_relaxed, !"kernel", i32 1}
!5 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_arrive_relaxed_aligned, !"kernel", i32 1}
!6 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_wait, !"kernel", i32 1}
!7 = !{%kernel.3fdb0b4b* @probe_barrier_cluster_wait_aligned, !"kernel", i32 1}
!8 = !{%kernel.3fdb0b4b* @probe_fence_acq_rel_cluster, !"kernel", i32 1}
!9 = !{%kernel.3fdb0b4b* @probe_fence_mbarrier_init, !"kernel", i32 1}
!10 = !{%kernel.3fdb0b4b* @probe_fence_sc_cluster, !"kernel", i32 1}
!11 = !{%kernel.a76f6209* @control_i32_of_ptr, !"kernel", i32 1}
!12 = !{%kernel.a76f6209* @probe_getctarank, !"kernel", i32 1}
!13 = !{%kernel.a76f6209* @control_i32_of_shared, !"kernel", i32 1}
!14 = !{%kernel.a76f6209* @probe_getctarank_shared_cluster, !"kernel", i32 1}
!15 = !{%kernel.a76f6209* @control_pred_of_ptr, !"kernel", i32 1}
!16 = !{%kernel.a76f6209* @probe_isspacep_shared_cluster, !"kernel", i32 1}
!17 = !{%kernel.a76f6209* @control_i32_of_cluster, !"kernel", i32 1}
!18 = !{%kernel.a76f6209* @probe_ld_shared_cluster_remote_b32, !"kernel", i32 1}
!19 = !{%kernel.0948f826* @control_i64_of_cluster, !"kernel", i32 1}
!20 = !{%kernel.0948f826* @probe_ld_shared_cluster_remote_b64, !"kernel", i32 1}
!21 = !{%kernel.2b67b384* @control_i32_4_of_cluster, !"kernel", i32 1}
!22 = !{%kernel.2b67b384* @probe_ld_shared_cluster_remote_v4_b32, !"kernel", i32 1}
!23 = !{%kernel.f0ca145f* @control_ptr_of_ptr_i32, !"kernel", i32 1}
!24 = !{%kernel.f0ca145f* @probe_mapa, !"kernel", i32 1}
!25 = !{%kernel.f0ca145f* @control_cluster_of_shared_i32, !"kernel", i32 1}
!26 = !{%kernel.f0ca145f* @probe_mapa_shared_cluster, !"kernel", i32 1}
!27 = !{%kernel.8ee1f4c9* @control_of_cluster_i32_cluster, !"kernel", i32 1}
!28 = !{%kernel.8ee1f4c9* @probe_red_async_add_s32, !"kernel", i32 1}
!29 = !{%kernel.8ee1f4c9* @probe_red_async_add_u32, !"kernel", i32 1}
!30 = !{%kernel.2e814a97* @control_of_cluster_i64_cluster, !"kernel", i32 1}
!31 = !{%kernel.2e814a97* @probe_red_async_add_u64, !"kernel", i32 1}
!32 = !{%kernel.8ee1f4c9* @probe_red_async_and_b32, !"kernel", i32 1}
!33 = !{%kernel.8ee1f4c9* @probe_red_async_dec_u32, !"kernel", i32 1}
!34 = !{%kernel.8ee1f4c9* @probe_red_async_inc_u32, !"kernel", i32 1}
!35 = !{%kernel.8ee1f4c9* @probe_red_async_max_s32, !"kernel", i32 1}
!36 = !{%kernel.8ee1f4c9* @probe_red_async_max_u32, !"kernel", i32 1}
!37 = !{%kernel.8ee1f4c9* @probe_red_async_min_s32, !"kernel", i32 1}
!38 = !{%kernel.8ee1f4c9* @probe_red_async_min_u32, !"kernel", i32 1}
!39 = !{%kernel.8ee1f4c9* @probe_red_async_or_b32, !"kernel", i32 1}
!40 = !{%kernel.8ee1f4c9* @probe_red_async_xor_b32, !"kernel", i32 1}
!41 = !{%kernel.e7b6707d* @control_i32_of, !"kernel", i32 1}
!42 = !{%kernel.e7b6707d* @probe_sreg_aggr_smem_size, !"kernel", i32 1}
!43 = !{%kernel.e7b6707d* @probe_sreg_cluster_ctaid_x, !"kernel", i32 1}
!44 = !{%kernel.e7b6707d* @probe_sreg_cluster_ctaid_y, !"kernel", i32 1}
!45 = !{%kernel.e7b6707d* @probe_sreg_cluster_ctaid_z, !"kernel", i32 1}
!46 = !{%kernel.e7b6707d* @probe_sreg_cluster_ctarank, !"kernel", i32 1}
!47 = !{%kernel.e7b6707d* @probe_sreg_cluster_nctaid_x, !"kernel", i32 1}
!48 = !{%kernel.e7b6707d* @probe_sreg_cluster_nctaid_y, !"kernel", i32 1}
!49 = !{%kernel.e7b6707d* @probe_sreg_cluster_nctaid_z, !"kernel", i32 1}
!50 = !{%kernel.e7b6707d* @probe_sreg_cluster_nctarank, !"kernel", i32 1}
!51 = !{%kernel.e7b6707d* @probe_sreg_clusterid_x, !"kernel", i32 1}
!52 = !{%kernel.e7b6707d* @probe_sreg_clusterid_y, !"kernel", i32 1}
!53 = !{%kernel.e7b6707d* @probe_sreg_clusterid_z, !"kernel", i32 1}
!54 = !{%kernel.e7b6707d* @control_pred_of, !"kernel", i32 1}
!55 = !{%kernel.e7b6707d* @probe_sreg_is_explicit_cluster, !"kernel", i32 1}
!56 = !{%kernel.e7b6707d* @probe_sreg_nclusterid_x, !"kernel", i32 1}
!57 = !{%kernel.e7b6707d* @probe_sreg_nclusterid_y, !"kernel", i32 1}
!58 = !{%kernel.e7b6707d* @probe_sreg_nclusterid_z, !"kernel", i32 1}
!59 = !{%kernel.8ee1f4c9* @probe_st_async_b32, !"kernel", i32 1}
!60 = !{%kernel.2e814a97* @probe_st_async_b64, !"kernel", i32 1}
!61 = !{%kernel.aa97cd33* @control_of_cluster_i64_2_cluster, !"kernel", i32 1}
!62 = !{%kernel.aa97cd33* @probe_st_async_v2_b64, !"kernel", i32 1}
!63 = !{%kernel.ad383a3f* @control_of_cluster_f32_2_cluster, !"kernel", i32 1}
!64 = !{%kernel.ad383a3f* @probe_st_async_v2_f32, !"kernel", i32 1}
!65 = !{%kernel.404e52f8* @control_of_cluster_i32_4_cluster, !"kernel", i32 1}
!66 = !{%kernel.404e52f8* @probe_st_async_v4_b32, !"kernel", i32 1}
!67 = !{%kernel.b7369429* @control_of_cluster_i32, !"kernel", i32 1}
!68 = !{%kernel.b7369429* @probe_st_shared_cluster_remote_b32, !"kernel", i32 1}
!69 = !{%kernel.0948f826* @control_of_cluster_i64, !"kernel", i32 1}
!70 = !{%kernel.0948f826* @probe_st_shared_cluster_remote_b64, !"kernel", i32 1}
!71 = !{%kernel.945ef108* @control_of_cluster_i32_4, !"kernel", i32 1}
!72 = !{%kernel.945ef108* @probe_st_shared_cluster_remote_v4_b32, !"kernel", i32 1}
