; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.2e814a97 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.3fdb0b4b = type void ()
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_of_shared_global(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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

define void @probe_cp_async_ca_16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 16;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @control_of_shared_global_i32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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

define void @probe_cp_async_ca_16_src_size(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 16, $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_async_ca_4(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 4;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @probe_cp_async_ca_4_src_size(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 4, $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @probe_cp_async_ca_8(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 8;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @probe_cp_async_ca_8_src_size(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.async.ca.shared.global [$0], [$1], 8, $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @control_of_shared_global_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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

define void @probe_cp_async_ca_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.async.ca.shared.global.L2::cache_hint [$0], [$1], 16, $2;", "l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  ret void
}

define void @probe_cp_async_cg_16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.cg.shared.global [$0], [$1], 16;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @probe_cp_async_cg_16_src_size(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  call void asm sideeffect "cp.async.cg.shared.global [$0], [$1], 16, $2;", "l,l,r,~{memory}"(i64 %a, i64 %b, i32 %c)
  ret void
}

define void @control_of_shared_global_pred(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %c = icmp ne i32 %.3, 0
  ret void
}

define void @probe_cp_async_cg_ignore_src(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %c = icmp ne i32 %.3, 0
  call void asm sideeffect "cp.async.cg.shared.global [$0], [$1], 16, $2;", "l,l,b,~{memory}"(i64 %a, i64 %b, i1 %c)
  ret void
}

define void @probe_cp_async_cg_prefetch_128(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.cg.shared.global.L2::128B [$0], [$1], 16;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @probe_cp_async_cg_prefetch_256(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.cg.shared.global.L2::256B [$0], [$1], 16;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @probe_cp_async_cg_prefetch_64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "cp.async.cg.shared.global.L2::64B [$0], [$1], 16;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_cp_async_commit_group() {
entry:
  call void asm sideeffect "cp.async.commit_group;", "~{memory}"()
  ret void
}

define void @control_of_ptr(i64 addrspace(1)* %.in0) {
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

define void @probe_cp_async_mbarrier_arrive(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "cp.async.mbarrier.arrive.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @probe_cp_async_mbarrier_arrive_noinc(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "cp.async.mbarrier.arrive.noinc.b64 [$0];", "l,~{memory}"(i64 %a)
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

define void @probe_cp_async_mbarrier_arrive_noinc_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "cp.async.mbarrier.arrive.noinc.shared.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @probe_cp_async_mbarrier_arrive_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "cp.async.mbarrier.arrive.shared.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @probe_cp_async_wait_all() {
entry:
  call void asm sideeffect "cp.async.wait_all;", "~{memory}"()
  ret void
}

define void @probe_cp_async_wait_group() {
entry:
  call void asm sideeffect "cp.async.wait_group 1;", "~{memory}"()
  ret void
}

@llvm.used = appending global [27 x i8*] [
  i8* bitcast (%kernel.0948f826* @control_of_shared_global to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_ca_16 to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_of_shared_global_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_ca_16_src_size to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_ca_4 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_ca_4_src_size to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_ca_8 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_ca_8_src_size to i8*),
  i8* bitcast (%kernel.2e814a97* @control_of_shared_global_i64 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_cp_async_ca_cache_hint to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_cg_16 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_cg_16_src_size to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_of_shared_global_pred to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_cg_ignore_src to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_cg_prefetch_128 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_cg_prefetch_256 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_cp_async_cg_prefetch_64 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_commit_group to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_ptr to i8*),
  i8* bitcast (%kernel.573305e3* @probe_cp_async_mbarrier_arrive to i8*),
  i8* bitcast (%kernel.573305e3* @probe_cp_async_mbarrier_arrive_noinc to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_cp_async_mbarrier_arrive_noinc_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_cp_async_mbarrier_arrive_shared to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_wait_all to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_cp_async_wait_group to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27}
!1 = !{%kernel.0948f826* @control_of_shared_global, !"kernel", i32 1}
!2 = !{%kernel.0948f826* @probe_cp_async_ca_16, !"kernel", i32 1}
!3 = !{%kernel.f0ca145f* @control_of_shared_global_i32, !"kernel", i32 1}
!4 = !{%kernel.f0ca145f* @probe_cp_async_ca_16_src_size, !"kernel", i32 1}
!5 = !{%kernel.0948f826* @probe_cp_async_ca_4, !"kernel", i32 1}
!6 = !{%kernel.f0ca145f* @probe_cp_async_ca_4_src_size, !"kernel", i32 1}
!7 = !{%kernel.0948f826* @probe_cp_async_ca_8, !"kernel", i32 1}
!8 = !{%kernel.f0ca145f* @probe_cp_async_ca_8_src_size, !"kernel", i32 1}
!9 = !{%kernel.2e814a97* @control_of_shared_global_i64, !"kernel", i32 1}
!10 = !{%kernel.2e814a97* @probe_cp_async_ca_cache_hint, !"kernel", i32 1}
!11 = !{%kernel.0948f826* @probe_cp_async_cg_16, !"kernel", i32 1}
!12 = !{%kernel.f0ca145f* @probe_cp_async_cg_16_src_size, !"kernel", i32 1}
!13 = !{%kernel.f0ca145f* @control_of_shared_global_pred, !"kernel", i32 1}
!14 = !{%kernel.f0ca145f* @probe_cp_async_cg_ignore_src, !"kernel", i32 1}
!15 = !{%kernel.0948f826* @probe_cp_async_cg_prefetch_128, !"kernel", i32 1}
!16 = !{%kernel.0948f826* @probe_cp_async_cg_prefetch_256, !"kernel", i32 1}
!17 = !{%kernel.0948f826* @probe_cp_async_cg_prefetch_64, !"kernel", i32 1}
!18 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!19 = !{%kernel.3fdb0b4b* @probe_cp_async_commit_group, !"kernel", i32 1}
!20 = !{%kernel.573305e3* @control_of_ptr, !"kernel", i32 1}
!21 = !{%kernel.573305e3* @probe_cp_async_mbarrier_arrive, !"kernel", i32 1}
!22 = !{%kernel.573305e3* @probe_cp_async_mbarrier_arrive_noinc, !"kernel", i32 1}
!23 = !{%kernel.573305e3* @control_of_shared, !"kernel", i32 1}
!24 = !{%kernel.573305e3* @probe_cp_async_mbarrier_arrive_noinc_shared, !"kernel", i32 1}
!25 = !{%kernel.573305e3* @probe_cp_async_mbarrier_arrive_shared, !"kernel", i32 1}
!26 = !{%kernel.3fdb0b4b* @probe_cp_async_wait_all, !"kernel", i32 1}
!27 = !{%kernel.3fdb0b4b* @probe_cp_async_wait_group, !"kernel", i32 1}
