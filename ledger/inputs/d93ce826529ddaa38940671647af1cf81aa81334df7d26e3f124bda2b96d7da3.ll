; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.058ceb39 = type void (i32 addrspace(1)*, [8 x i32] addrspace(1)*)
%kernel.3fdb0b4b = type void ()
%kernel.4bd7c10b = type void ([2 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.4fa8b8a5 = type void ([32 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.85b1c1b9 = type void (i64 addrspace(1)*, i16 addrspace(1)*)
%kernel.9af6e72a = type void (i32 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.e552d506 = type void ([4 x i32] addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_of_ptr_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_tcgen05_alloc_cg1(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "tcgen05.alloc.cta_group::1.sync.aligned.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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

define void @probe_tcgen05_alloc_shared_cg1(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_tcgen05_alloc_shared_cg2(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "tcgen05.alloc.cta_group::2.sync.aligned.shared::cta.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  ret void
}

define void @probe_tcgen05_commit_cg1(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @probe_tcgen05_commit_cg2(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @control_of_shared_i16(i64 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  ret void
}

define void @probe_tcgen05_commit_mc_cg1(i64 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [$0], $1;", "l,h,~{memory}"(i64 %a, i16 %b)
  ret void
}

define void @probe_tcgen05_commit_mc_cg2(i64 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [$0], $1;", "l,h,~{memory}"(i64 %a, i16 %b)
  ret void
}

define void @control_of_tmem_i64(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  ret void
}

define void @probe_tcgen05_cp_128x128b_b4x16_p64_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::2.128x128b.b8x16.b4x16_p64 [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_128x128b_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.128x128b [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_128x256b_b6x16_p32_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.128x256b.b8x16.b6x16_p32 [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_128x256b_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.128x256b [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_32x128b_warpx4_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.32x128b.warpx4 [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_4x256b_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.4x256b [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_64x128b_warpx2_01_23_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.64x128b.warpx2::01_23 [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @probe_tcgen05_cp_64x128b_warpx2_02_13_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.cp.cta_group::1.64x128b.warpx2::02_13 [$0], $1;", "r,l,~{memory}"(i32 %a, i64 %b)
  ret void
}

define void @control_of_tmem_i32(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  ret void
}

define void @probe_tcgen05_dealloc_cg1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.dealloc.cta_group::1.sync.aligned.b32 $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @probe_tcgen05_dealloc_cg2(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.dealloc.cta_group::2.sync.aligned.b32 $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_tcgen05_fence_after_thread_sync() {
entry:
  call void asm sideeffect "tcgen05.fence::after_thread_sync;", "~{memory}"()
  ret void
}

define void @probe_tcgen05_fence_before_thread_sync() {
entry:
  call void asm sideeffect "tcgen05.fence::before_thread_sync;", "~{memory}"()
  ret void
}

define void @control_i32_4_of_tmem([4 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %a, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %a, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %a, i32 addrspace(1)* %.4
  ret void
}

define void @probe_tcgen05_ld_16x128b_x2([4 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32} asm sideeffect "tcgen05.ld.sync.aligned.16x128b.x2.b32 {$0, $1, $2, $3}, [$4];", "=r,=r,=r,=r,r,~{memory}"(i32 %a)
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

define void @probe_tcgen05_ld_16x256b_x1([4 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32} asm sideeffect "tcgen05.ld.sync.aligned.16x256b.x1.b32 {$0, $1, $2, $3}, [$4];", "=r,=r,=r,=r,r,~{memory}"(i32 %a)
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

define void @control_i32_2_of_tmem([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %a, i32 addrspace(1)* %.2
  ret void
}

define void @probe_tcgen05_ld_16x32bx2_x2([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32} asm sideeffect "tcgen05.ld.sync.aligned.16x32bx2.x2.b32 {$0, $1}, [$2], 16;", "=r,=r,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_tmem(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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

define void @probe_tcgen05_ld_16x64b_x1(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "tcgen05.ld.sync.aligned.16x64b.x1.b32 {$0}, [$1];", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_tcgen05_ld_32x32b_x1(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "tcgen05.ld.sync.aligned.32x32b.x1.b32 {$0}, [$1];", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_tcgen05_ld_32x32b_x2_pack_16b([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32} asm sideeffect "tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32 {$0, $1}, [$2];", "=r,=r,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_32_of_tmem([32 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [32 x i32], [32 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %a, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %a, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %a, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 %a, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 %a, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 %a, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 %a, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.1, i64 8
  store volatile i32 %a, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.1, i64 9
  store volatile i32 %a, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.1, i64 10
  store volatile i32 %a, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.1, i64 11
  store volatile i32 %a, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.1, i64 12
  store volatile i32 %a, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.1, i64 13
  store volatile i32 %a, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.1, i64 14
  store volatile i32 %a, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.1, i64 15
  store volatile i32 %a, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.1, i64 16
  store volatile i32 %a, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.1, i64 17
  store volatile i32 %a, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.1, i64 18
  store volatile i32 %a, i32 addrspace(1)* %.19
  %.20 = getelementptr i32, i32 addrspace(1)* %.1, i64 19
  store volatile i32 %a, i32 addrspace(1)* %.20
  %.21 = getelementptr i32, i32 addrspace(1)* %.1, i64 20
  store volatile i32 %a, i32 addrspace(1)* %.21
  %.22 = getelementptr i32, i32 addrspace(1)* %.1, i64 21
  store volatile i32 %a, i32 addrspace(1)* %.22
  %.23 = getelementptr i32, i32 addrspace(1)* %.1, i64 22
  store volatile i32 %a, i32 addrspace(1)* %.23
  %.24 = getelementptr i32, i32 addrspace(1)* %.1, i64 23
  store volatile i32 %a, i32 addrspace(1)* %.24
  %.25 = getelementptr i32, i32 addrspace(1)* %.1, i64 24
  store volatile i32 %a, i32 addrspace(1)* %.25
  %.26 = getelementptr i32, i32 addrspace(1)* %.1, i64 25
  store volatile i32 %a, i32 addrspace(1)* %.26
  %.27 = getelementptr i32, i32 addrspace(1)* %.1, i64 26
  store volatile i32 %a, i32 addrspace(1)* %.27
  %.28 = getelementptr i32, i32 addrspace(1)* %.1, i64 27
  store volatile i32 %a, i32 addrspace(1)* %.28
  %.29 = getelementptr i32, i32 addrspace(1)* %.1, i64 28
  store volatile i32 %a, i32 addrspace(1)* %.29
  %.30 = getelementptr i32, i32 addrspace(1)* %.1, i64 29
  store volatile i32 %a, i32 addrspace(1)* %.30
  %.31 = getelementptr i32, i32 addrspace(1)* %.1, i64 30
  store volatile i32 %a, i32 addrspace(1)* %.31
  %.32 = getelementptr i32, i32 addrspace(1)* %.1, i64 31
  store volatile i32 %a, i32 addrspace(1)* %.32
  ret void
}

define void @probe_tcgen05_ld_32x32b_x32([32 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "tcgen05.ld.sync.aligned.32x32b.x32.b32 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31}, [$32];", "=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,=r,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %r8 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 8
  %r9 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 9
  %r10 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 10
  %r11 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 11
  %r12 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 12
  %r13 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 13
  %r14 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 14
  %r15 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 15
  %r16 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 16
  %r17 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 17
  %r18 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 18
  %r19 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 19
  %r20 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 20
  %r21 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 21
  %r22 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 22
  %r23 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 23
  %r24 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 24
  %r25 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 25
  %r26 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 26
  %r27 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 27
  %r28 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 28
  %r29 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 29
  %r30 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 30
  %r31 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32} %r, 31
  %.1 = getelementptr [32 x i32], [32 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.1, i64 8
  store volatile i32 %r8, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.1, i64 9
  store volatile i32 %r9, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.1, i64 10
  store volatile i32 %r10, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.1, i64 11
  store volatile i32 %r11, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.1, i64 12
  store volatile i32 %r12, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.1, i64 13
  store volatile i32 %r13, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.1, i64 14
  store volatile i32 %r14, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.1, i64 15
  store volatile i32 %r15, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.1, i64 16
  store volatile i32 %r16, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.1, i64 17
  store volatile i32 %r17, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.1, i64 18
  store volatile i32 %r18, i32 addrspace(1)* %.19
  %.20 = getelementptr i32, i32 addrspace(1)* %.1, i64 19
  store volatile i32 %r19, i32 addrspace(1)* %.20
  %.21 = getelementptr i32, i32 addrspace(1)* %.1, i64 20
  store volatile i32 %r20, i32 addrspace(1)* %.21
  %.22 = getelementptr i32, i32 addrspace(1)* %.1, i64 21
  store volatile i32 %r21, i32 addrspace(1)* %.22
  %.23 = getelementptr i32, i32 addrspace(1)* %.1, i64 22
  store volatile i32 %r22, i32 addrspace(1)* %.23
  %.24 = getelementptr i32, i32 addrspace(1)* %.1, i64 23
  store volatile i32 %r23, i32 addrspace(1)* %.24
  %.25 = getelementptr i32, i32 addrspace(1)* %.1, i64 24
  store volatile i32 %r24, i32 addrspace(1)* %.25
  %.26 = getelementptr i32, i32 addrspace(1)* %.1, i64 25
  store volatile i32 %r25, i32 addrspace(1)* %.26
  %.27 = getelementptr i32, i32 addrspace(1)* %.1, i64 26
  store volatile i32 %r26, i32 addrspace(1)* %.27
  %.28 = getelementptr i32, i32 addrspace(1)* %.1, i64 27
  store volatile i32 %r27, i32 addrspace(1)* %.28
  %.29 = getelementptr i32, i32 addrspace(1)* %.1, i64 28
  store volatile i32 %r28, i32 addrspace(1)* %.29
  %.30 = getelementptr i32, i32 addrspace(1)* %.1, i64 29
  store volatile i32 %r29, i32 addrspace(1)* %.30
  %.31 = getelementptr i32, i32 addrspace(1)* %.1, i64 30
  store volatile i32 %r30, i32 addrspace(1)* %.31
  %.32 = getelementptr i32, i32 addrspace(1)* %.1, i64 31
  store volatile i32 %r31, i32 addrspace(1)* %.32
  ret void
}

define void @probe_tcgen05_relinquish_alloc_permit_cg1() {
entry:
  call void asm sideeffect "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;", "~{memory}"()
  ret void
}

define void @probe_tcgen05_relinquish_alloc_permit_cg2() {
entry:
  call void asm sideeffect "tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;", "~{memory}"()
  ret void
}

define void @control_of_tmem_i32_2(i32 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  ret void
}

define void @probe_tcgen05_st_16x128b_x1(i32 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  call void asm sideeffect "tcgen05.st.sync.aligned.16x128b.x1.b32 [$0], {$1, $2};", "r,r,r,~{memory}"(i32 %a, i32 %b0, i32 %b1)
  ret void
}

define void @control_of_tmem_i32_8(i32 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  ret void
}

define void @probe_tcgen05_st_16x256b_x2(i32 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  call void asm sideeffect "tcgen05.st.sync.aligned.16x256b.x2.b32 [$0], {$1, $2, $3, $4, $5, $6, $7, $8};", "r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7)
  ret void
}

define void @probe_tcgen05_st_16x32bx2_x2(i32 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  call void asm sideeffect "tcgen05.st.sync.aligned.16x32bx2.x2.b32 [$0], 16, {$1, $2};", "r,r,r,~{memory}"(i32 %a, i32 %b0, i32 %b1)
  ret void
}

define void @probe_tcgen05_st_16x64b_x8(i32 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  call void asm sideeffect "tcgen05.st.sync.aligned.16x64b.x8.b32 [$0], {$1, $2, $3, $4, $5, $6, $7, $8};", "r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7)
  ret void
}

define void @probe_tcgen05_st_32x32b_x1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tcgen05.st.sync.aligned.32x32b.x1.b32 [$0], {$1};", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @probe_tcgen05_st_32x32b_x2_unpack_16b(i32 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  call void asm sideeffect "tcgen05.st.sync.aligned.32x32b.x2.unpack::16b.b32 [$0], {$1, $2};", "r,r,r,~{memory}"(i32 %a, i32 %b0, i32 %b1)
  ret void
}

define void @probe_tcgen05_wait_ld() {
entry:
  call void asm sideeffect "tcgen05.wait::ld.sync.aligned;", "~{memory}"()
  ret void
}

define void @probe_tcgen05_wait_st() {
entry:
  call void asm sideeffect "tcgen05.wait::st.sync.aligned;", "~{memory}"()
  ret void
}

@llvm.used = appending global [49 x i8*] [
  i8* bitcast (%kernel.b7369429* @control_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tcgen05_alloc_cg1 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_shared_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tcgen05_alloc_shared_cg1 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tcgen05_alloc_shared_cg2 to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tcgen05_commit_cg1 to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tcgen05_commit_cg2 to i8*),
  i8* bitcast (%kernel.85b1c1b9* @control_of_shared_i16 to i8*),
  i8* bitcast (%kernel.85b1c1b9* @probe_tcgen05_commit_mc_cg1 to i8*),
  i8* bitcast (%kernel.85b1c1b9* @probe_tcgen05_commit_mc_cg2 to i8*),
  i8* bitcast (%kernel.a76f6209* @control_of_tmem_i64 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_128x128b_b4x16_p64_cg2 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_128x128b_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_128x256b_b6x16_p32_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_128x256b_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_32x128b_warpx4_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_4x256b_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_64x128b_warpx2_01_23_cg1 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_tcgen05_cp_64x128b_warpx2_02_13_cg1 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_of_tmem_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tcgen05_dealloc_cg1 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tcgen05_dealloc_cg2 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_fence_after_thread_sync to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_fence_before_thread_sync to i8*),
  i8* bitcast (%kernel.e552d506* @control_i32_4_of_tmem to i8*),
  i8* bitcast (%kernel.e552d506* @probe_tcgen05_ld_16x128b_x2 to i8*),
  i8* bitcast (%kernel.e552d506* @probe_tcgen05_ld_16x256b_x1 to i8*),
  i8* bitcast (%kernel.4bd7c10b* @control_i32_2_of_tmem to i8*),
  i8* bitcast (%kernel.4bd7c10b* @probe_tcgen05_ld_16x32bx2_x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_i32_of_tmem to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tcgen05_ld_16x64b_x1 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tcgen05_ld_32x32b_x1 to i8*),
  i8* bitcast (%kernel.4bd7c10b* @probe_tcgen05_ld_32x32b_x2_pack_16b to i8*),
  i8* bitcast (%kernel.4fa8b8a5* @control_i32_32_of_tmem to i8*),
  i8* bitcast (%kernel.4fa8b8a5* @probe_tcgen05_ld_32x32b_x32 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_relinquish_alloc_permit_cg1 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_relinquish_alloc_permit_cg2 to i8*),
  i8* bitcast (%kernel.9af6e72a* @control_of_tmem_i32_2 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_tcgen05_st_16x128b_x1 to i8*),
  i8* bitcast (%kernel.058ceb39* @control_of_tmem_i32_8 to i8*),
  i8* bitcast (%kernel.058ceb39* @probe_tcgen05_st_16x256b_x2 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_tcgen05_st_16x32bx2_x2 to i8*),
  i8* bitcast (%kernel.058ceb39* @probe_tcgen05_st_16x64b_x8 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tcgen05_st_32x32b_x1 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_tcgen05_st_32x32b_x2_unpack_16b to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_wait_ld to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_tcgen05_wait_st to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49}
!1 = !{%kernel.b7369429* @control_of_ptr_i32, !"kernel", i32 1}
!2 = !{%kernel.b7369429* @probe_tcgen05_alloc_cg1, !"kernel", i32 1}
!3 = !{%kernel.b7369429* @control_of_shared_i32, !"kernel", i32 1}
!4 = !{%kernel.b7369429* @probe_tcgen05_alloc_shared_cg1, !"kernel", i32 1}
!5 = !{%kernel.b7369429* @probe_tcgen05_alloc_shared_cg2, !"kernel", i32 1}
!6 = !{%kernel.573305e3* @control_of_shared, !"kernel", i32 1}
!7 = !{%kernel.573305e3* @probe_tcgen05_commit_cg1, !"kernel", i32 1}
!8 = !{%kernel.573305e3* @probe_tcgen05_commit_cg2, !"kernel", i32 1}
!9 = !{%kernel.85b1c1b9* @control_of_shared_i16, !"kernel", i32 1}
!10 = !{%kernel.85b1c1b9* @probe_tcgen05_commit_mc_cg1, !"kernel", i32 1}
!11 = !{%kernel.85b1c1b9* @probe_tcgen05_commit_mc_cg2, !"kernel", i32 1}
!12 = !{%kernel.a76f6209* @control_of_tmem_i64, !"kernel", i32 1}
!13 = !{%kernel.a76f6209* @probe_tcgen05_cp_128x128b_b4x16_p64_cg2, !"kernel", i32 1}
!14 = !{%kernel.a76f6209* @probe_tcgen05_cp_128x128b_cg1, !"kernel", i32 1}
!15 = !{%kernel.a76f6209* @probe_tcgen05_cp_128x256b_b6x16_p32_cg1, !"kernel", i32 1}
!16 = !{%kernel.a76f6209* @probe_tcgen05_cp_128x256b_cg1, !"kernel", i32 1}
!17 = !{%kernel.a76f6209* @probe_tcgen05_cp_32x128b_warpx4_cg1, !"kernel", i32 1}
!18 = !{%kernel.a76f6209* @probe_tcgen05_cp_4x256b_cg1, !"kernel", i32 1}
!19 = !{%kernel.a76f6209* @probe_tcgen05_cp_64x128b_warpx2_01_23_cg1, !"kernel", i32 1}
!20 = !{%kernel.a76f6209* @probe_tcgen05_cp_64x128b_warpx2_02_13_cg1, !"kernel", i32 1}
!21 = !{%kernel.c48717ef* @control_of_tmem_i32, !"kernel", i32 1}
!22 = !{%kernel.c48717ef* @probe_tcgen05_dealloc_cg1, !"kernel", i32 1}
!23 = !{%kernel.c48717ef* @probe_tcgen05_dealloc_cg2, !"kernel", i32 1}
!24 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!25 = !{%kernel.3fdb0b4b* @probe_tcgen05_fence_after_thread_sync, !"kernel", i32 1}
!26 = !{%kernel.3fdb0b4b* @probe_tcgen05_fence_before_thread_sync, !"kernel", i32 1}
!27 = !{%kernel.e552d506* @control_i32_4_of_tmem, !"kernel", i32 1}
!28 = !{%kernel.e552d506* @probe_tcgen05_ld_16x128b_x2, !"kernel", i32 1}
!29 = !{%kernel.e552d506* @probe_tcgen05_ld_16x256b_x1, !"kernel", i32 1}
!30 = !{%kernel.4bd7c10b* @control_i32_2_of_tmem, !"kernel", i32 1}
!31 = !{%kernel.4bd7c10b* @probe_tcgen05_ld_16x32bx2_x2, !"kernel", i32 1}
!32 = !{%kernel.c48717ef* @control_i32_of_tmem, !"kernel", i32 1}
!33 = !{%kernel.c48717ef* @probe_tcgen05_ld_16x64b_x1, !"kernel", i32 1}
!34 = !{%kernel.c48717ef* @probe_tcgen05_ld_32x32b_x1, !"kernel", i32 1}
!35 = !{%kernel.4bd7c10b* @probe_tcgen05_ld_32x32b_x2_pack_16b, !"kernel", i32 1}
!36 = !{%kernel.4fa8b8a5* @control_i32_32_of_tmem, !"kernel", i32 1}
!37 = !{%kernel.4fa8b8a5* @probe_tcgen05_ld_32x32b_x32, !"kernel", i32 1}
!38 = !{%kernel.3fdb0b4b* @probe_tcgen05_relinquish_alloc_permit_cg1, !"kernel", i32 1}
!39 = !{%kernel.3fdb0b4b* @probe_tcgen05_relinquish_alloc_permit_cg2, !"kernel", i32 1}
!40 = !{%kernel.9af6e72a* @control_of_tmem_i32_2, !"kernel", i32 1}
!41 = !{%kernel.9af6e72a* @probe_tcgen05_st_16x128b_x1, !"kernel", i32 1}
!42 = !{%kernel.058ceb39* @control_of_tmem_i32_8, !"kernel", i32 1}
!43 = !{%kernel.058ceb39* @probe_tcgen05_st_16x256b_x2, !"kernel", i32 1}
!44 = !{%kernel.9af6e72a* @probe_tcgen05_st_16x32bx2_x2, !"kernel", i32 1}
!45 = !{%kernel.058ceb39* @probe_tcgen05_st_16x64b_x8, !"kernel", i32 1}
!46 = !{%kernel.c48717ef* @probe_tcgen05_st_32x32b_x1, !"kernel", i32 1}
!47 = !{%kernel.9af6e72a* @probe_tcgen05_st_32x32b_x2_unpack_16b, !"kernel", i32 1}
!48 = !{%kernel.3fdb0b4b* @probe_tcgen05_wait_ld, !"kernel", i32 1}
!49 = !{%kernel.3fdb0b4b* @probe_tcgen05_wait_st, !"kernel", i32 1}
