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
declare <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(i8 addrspace(6)*, i64, i1)
declare <2 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x2(i8 addrspace(6)*, i1)
declare <32 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x32(i8 addrspace(6)*, i1)
declare <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(i8 addrspace(6)*, i1)
declare <4 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x1(i8 addrspace(6)*, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.tcgen05.ld.16x64b.x1(i8 addrspace(6)*, i1)
declare i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(i8 addrspace(6)*, i1)
declare void @llvm.nvvm.tcgen05.alloc.cg1(i8*, i32)
declare void @llvm.nvvm.tcgen05.alloc.shared.cg1(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tcgen05.alloc.shared.cg2(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tcgen05.commit.mc.shared.cg1(i8 addrspace(3)*, i16)
declare void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(i8 addrspace(3)*, i16)
declare void @llvm.nvvm.tcgen05.commit.shared.cg1(i8 addrspace(3)*)
declare void @llvm.nvvm.tcgen05.commit.shared.cg2(i8 addrspace(3)*)
declare void @llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.128x128b.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.128x256b.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.4x256b.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1(i8 addrspace(6)*, i64)
declare void @llvm.nvvm.tcgen05.dealloc.cg1(i8 addrspace(6)*, i32)
declare void @llvm.nvvm.tcgen05.dealloc.cg2(i8 addrspace(6)*, i32)
declare void @llvm.nvvm.tcgen05.fence.after.thread.sync()
declare void @llvm.nvvm.tcgen05.fence.before.thread.sync()
declare void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
declare void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
declare void @llvm.nvvm.tcgen05.st.16x128b.x1(i8 addrspace(6)*, <2 x i32>, i1)
declare void @llvm.nvvm.tcgen05.st.16x256b.x2(i8 addrspace(6)*, <8 x i32>, i1)
declare void @llvm.nvvm.tcgen05.st.16x32bx2.x2(i8 addrspace(6)*, i64, <2 x i32>, i1)
declare void @llvm.nvvm.tcgen05.st.16x64b.x8(i8 addrspace(6)*, <8 x i32>, i1)
declare void @llvm.nvvm.tcgen05.st.32x32b.x1(i8 addrspace(6)*, i32, i1)
declare void @llvm.nvvm.tcgen05.st.32x32b.x2(i8 addrspace(6)*, <2 x i32>, i1)
declare void @llvm.nvvm.tcgen05.wait.ld()
declare void @llvm.nvvm.tcgen05.wait.st()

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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.alloc.cg1(i8* %a, i32 %b)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.alloc.shared.cg1(i8 addrspace(3)* %a, i32 %b)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.alloc.shared.cg2(i8 addrspace(3)* %a, i32 %b)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  call void @llvm.nvvm.tcgen05.commit.shared.cg1(i8 addrspace(3)* %a)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  call void @llvm.nvvm.tcgen05.commit.shared.cg2(i8 addrspace(3)* %a)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.commit.mc.shared.cg1(i8 addrspace(3)* %a, i16 %b)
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
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.commit.mc.shared.cg2(i8 addrspace(3)* %a, i16 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.128x128b.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.128x256b.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.4x256b.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1(i8 addrspace(6)* %a, i64 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.dealloc.cg1(i8 addrspace(6)* %a, i32 %b)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.dealloc.cg2(i8 addrspace(6)* %a, i32 %b)
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_tcgen05_fence_after_thread_sync() {
entry:
  call void @llvm.nvvm.tcgen05.fence.after.thread.sync()
  ret void
}

define void @probe_tcgen05_fence_before_thread_sync() {
entry:
  call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call <4 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x2(i8 addrspace(6)* %a, i1 false)
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  %.3 = extractelement <4 x i32> %r, i32 0
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = extractelement <4 x i32> %r, i32 1
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %.4, i32 addrspace(1)* %.5
  %.6 = extractelement <4 x i32> %r, i32 2
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %.6, i32 addrspace(1)* %.7
  %.8 = extractelement <4 x i32> %r, i32 3
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %.8, i32 addrspace(1)* %.9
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call <4 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x1(i8 addrspace(6)* %a, i1 false)
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  %.3 = extractelement <4 x i32> %r, i32 0
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = extractelement <4 x i32> %r, i32 1
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %.4, i32 addrspace(1)* %.5
  %.6 = extractelement <4 x i32> %r, i32 2
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %.6, i32 addrspace(1)* %.7
  %.8 = extractelement <4 x i32> %r, i32 3
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %.8, i32 addrspace(1)* %.9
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call <2 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x2(i8 addrspace(6)* %a, i64 16, i1 false)
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  %.3 = extractelement <2 x i32> %r, i32 0
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = extractelement <2 x i32> %r, i32 1
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %.4, i32 addrspace(1)* %.5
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call i32 @llvm.nvvm.tcgen05.ld.16x64b.x1(i8 addrspace(6)* %a, i1 false)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(i8 addrspace(6)* %a, i1 false)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call <2 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x2(i8 addrspace(6)* %a, i1 true)
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  %.3 = extractelement <2 x i32> %r, i32 0
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = extractelement <2 x i32> %r, i32 1
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %.4, i32 addrspace(1)* %.5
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %r = call <32 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x32(i8 addrspace(6)* %a, i1 false)
  %.2 = getelementptr [32 x i32], [32 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  %.3 = extractelement <32 x i32> %r, i32 0
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = extractelement <32 x i32> %r, i32 1
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %.4, i32 addrspace(1)* %.5
  %.6 = extractelement <32 x i32> %r, i32 2
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %.6, i32 addrspace(1)* %.7
  %.8 = extractelement <32 x i32> %r, i32 3
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %.8, i32 addrspace(1)* %.9
  %.10 = extractelement <32 x i32> %r, i32 4
  %.11 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  store volatile i32 %.10, i32 addrspace(1)* %.11
  %.12 = extractelement <32 x i32> %r, i32 5
  %.13 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  store volatile i32 %.12, i32 addrspace(1)* %.13
  %.14 = extractelement <32 x i32> %r, i32 6
  %.15 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  store volatile i32 %.14, i32 addrspace(1)* %.15
  %.16 = extractelement <32 x i32> %r, i32 7
  %.17 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  store volatile i32 %.16, i32 addrspace(1)* %.17
  %.18 = extractelement <32 x i32> %r, i32 8
  %.19 = getelementptr i32, i32 addrspace(1)* %.2, i64 8
  store volatile i32 %.18, i32 addrspace(1)* %.19
  %.20 = extractelement <32 x i32> %r, i32 9
  %.21 = getelementptr i32, i32 addrspace(1)* %.2, i64 9
  store volatile i32 %.20, i32 addrspace(1)* %.21
  %.22 = extractelement <32 x i32> %r, i32 10
  %.23 = getelementptr i32, i32 addrspace(1)* %.2, i64 10
  store volatile i32 %.22, i32 addrspace(1)* %.23
  %.24 = extractelement <32 x i32> %r, i32 11
  %.25 = getelementptr i32, i32 addrspace(1)* %.2, i64 11
  store volatile i32 %.24, i32 addrspace(1)* %.25
  %.26 = extractelement <32 x i32> %r, i32 12
  %.27 = getelementptr i32, i32 addrspace(1)* %.2, i64 12
  store volatile i32 %.26, i32 addrspace(1)* %.27
  %.28 = extractelement <32 x i32> %r, i32 13
  %.29 = getelementptr i32, i32 addrspace(1)* %.2, i64 13
  store volatile i32 %.28, i32 addrspace(1)* %.29
  %.30 = extractelement <32 x i32> %r, i32 14
  %.31 = getelementptr i32, i32 addrspace(1)* %.2, i64 14
  store volatile i32 %.30, i32 addrspace(1)* %.31
  %.32 = extractelement <32 x i32> %r, i32 15
  %.33 = getelementptr i32, i32 addrspace(1)* %.2, i64 15
  store volatile i32 %.32, i32 addrspace(1)* %.33
  %.34 = extractelement <32 x i32> %r, i32 16
  %.35 = getelementptr i32, i32 addrspace(1)* %.2, i64 16
  store volatile i32 %.34, i32 addrspace(1)* %.35
  %.36 = extractelement <32 x i32> %r, i32 17
  %.37 = getelementptr i32, i32 addrspace(1)* %.2, i64 17
  store volatile i32 %.36, i32 addrspace(1)* %.37
  %.38 = extractelement <32 x i32> %r, i32 18
  %.39 = getelementptr i32, i32 addrspace(1)* %.2, i64 18
  store volatile i32 %.38, i32 addrspace(1)* %.39
  %.40 = extractelement <32 x i32> %r, i32 19
  %.41 = getelementptr i32, i32 addrspace(1)* %.2, i64 19
  store volatile i32 %.40, i32 addrspace(1)* %.41
  %.42 = extractelement <32 x i32> %r, i32 20
  %.43 = getelementptr i32, i32 addrspace(1)* %.2, i64 20
  store volatile i32 %.42, i32 addrspace(1)* %.43
  %.44 = extractelement <32 x i32> %r, i32 21
  %.45 = getelementptr i32, i32 addrspace(1)* %.2, i64 21
  store volatile i32 %.44, i32 addrspace(1)* %.45
  %.46 = extractelement <32 x i32> %r, i32 22
  %.47 = getelementptr i32, i32 addrspace(1)* %.2, i64 22
  store volatile i32 %.46, i32 addrspace(1)* %.47
  %.48 = extractelement <32 x i32> %r, i32 23
  %.49 = getelementptr i32, i32 addrspace(1)* %.2, i64 23
  store volatile i32 %.48, i32 addrspace(1)* %.49
  %.50 = extractelement <32 x i32> %r, i32 24
  %.51 = getelementptr i32, i32 addrspace(1)* %.2, i64 24
  store volatile i32 %.50, i32 addrspace(1)* %.51
  %.52 = extractelement <32 x i32> %r, i32 25
  %.53 = getelementptr i32, i32 addrspace(1)* %.2, i64 25
  store volatile i32 %.52, i32 addrspace(1)* %.53
  %.54 = extractelement <32 x i32> %r, i32 26
  %.55 = getelementptr i32, i32 addrspace(1)* %.2, i64 26
  store volatile i32 %.54, i32 addrspace(1)* %.55
  %.56 = extractelement <32 x i32> %r, i32 27
  %.57 = getelementptr i32, i32 addrspace(1)* %.2, i64 27
  store volatile i32 %.56, i32 addrspace(1)* %.57
  %.58 = extractelement <32 x i32> %r, i32 28
  %.59 = getelementptr i32, i32 addrspace(1)* %.2, i64 28
  store volatile i32 %.58, i32 addrspace(1)* %.59
  %.60 = extractelement <32 x i32> %r, i32 29
  %.61 = getelementptr i32, i32 addrspace(1)* %.2, i64 29
  store volatile i32 %.60, i32 addrspace(1)* %.61
  %.62 = extractelement <32 x i32> %r, i32 30
  %.63 = getelementptr i32, i32 addrspace(1)* %.2, i64 30
  store volatile i32 %.62, i32 addrspace(1)* %.63
  %.64 = extractelement <32 x i32> %r, i32 31
  %.65 = getelementptr i32, i32 addrspace(1)* %.2, i64 31
  store volatile i32 %.64, i32 addrspace(1)* %.65
  ret void
}

define void @probe_tcgen05_relinquish_alloc_permit_cg1() {
entry:
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  ret void
}

define void @probe_tcgen05_relinquish_alloc_permit_cg2() {
entry:
  call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = insertelement <2 x i32> undef, i32 %b0, i32 0
  %b = insertelement <2 x i32> %.4, i32 %b1, i32 1
  call void @llvm.nvvm.tcgen05.st.16x128b.x1(i8 addrspace(6)* %a, <2 x i32> %b, i1 false)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = insertelement <8 x i32> undef, i32 %b0, i32 0
  %.11 = insertelement <8 x i32> %.10, i32 %b1, i32 1
  %.12 = insertelement <8 x i32> %.11, i32 %b2, i32 2
  %.13 = insertelement <8 x i32> %.12, i32 %b3, i32 3
  %.14 = insertelement <8 x i32> %.13, i32 %b4, i32 4
  %.15 = insertelement <8 x i32> %.14, i32 %b5, i32 5
  %.16 = insertelement <8 x i32> %.15, i32 %b6, i32 6
  %b = insertelement <8 x i32> %.16, i32 %b7, i32 7
  call void @llvm.nvvm.tcgen05.st.16x256b.x2(i8 addrspace(6)* %a, <8 x i32> %b, i1 false)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = insertelement <2 x i32> undef, i32 %b0, i32 0
  %b = insertelement <2 x i32> %.4, i32 %b1, i32 1
  call void @llvm.nvvm.tcgen05.st.16x32bx2.x2(i8 addrspace(6)* %a, i64 16, <2 x i32> %b, i1 false)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = insertelement <8 x i32> undef, i32 %b0, i32 0
  %.11 = insertelement <8 x i32> %.10, i32 %b1, i32 1
  %.12 = insertelement <8 x i32> %.11, i32 %b2, i32 2
  %.13 = insertelement <8 x i32> %.12, i32 %b3, i32 3
  %.14 = insertelement <8 x i32> %.13, i32 %b4, i32 4
  %.15 = insertelement <8 x i32> %.14, i32 %b5, i32 5
  %.16 = insertelement <8 x i32> %.15, i32 %b6, i32 6
  %b = insertelement <8 x i32> %.16, i32 %b7, i32 7
  call void @llvm.nvvm.tcgen05.st.16x64b.x8(i8 addrspace(6)* %a, <8 x i32> %b, i1 false)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tcgen05.st.32x32b.x1(i8 addrspace(6)* %a, i32 %b, i1 false)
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
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = inttoptr i32 %.1 to i8 addrspace(6)*
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = insertelement <2 x i32> undef, i32 %b0, i32 0
  %b = insertelement <2 x i32> %.4, i32 %b1, i32 1
  call void @llvm.nvvm.tcgen05.st.32x32b.x2(i8 addrspace(6)* %a, <2 x i32> %b, i1 true)
  ret void
}

define void @probe_tcgen05_wait_ld() {
entry:
  call void @llvm.nvvm.tcgen05.wait.ld()
  ret void
}

define void @probe_tcgen05_wait_st() {
entry:
  call void @llvm.nvvm.tcgen05.wait.st()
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
