; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3fdb0b4b = type void ()
%kernel.49fbbac5 = type void (double addrspace(1)*, i64 addrspace(1)*, double addrspace(1)*)
%kernel.51beed26 = type void (i8 addrspace(1)*, i64 addrspace(1)*, i8 addrspace(1)*)
%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_of_ptr_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  store volatile i32 %b, i32 addrspace(1)* %.2
  ret void
}

define void @probe_atom_cta_add_s32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.cta.add.s32 $0, [$1], $2;", "=r,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_atom_sys_add_s32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.sys.add.s32 $0, [$1], $2;", "=r,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i8_of_global_i8(i8 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i8 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i8, i8 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i8, i8 addrspace(1)* %.1
  %.2 = getelementptr i8, i8 addrspace(1)* %.out0, i64 %.i
  store volatile i8 %b, i8 addrspace(1)* %.2
  ret void
}

define void @probe_atomicrmw_add_i8(i8 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i8 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i8, i8 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i8, i8 addrspace(1)* %.2
  %r = atomicrmw add i8 addrspace(1)* %a, i8 %b monotonic
  %.3 = getelementptr i8, i8 addrspace(1)* %.out0, i64 %.i
  store volatile i8 %r, i8 addrspace(1)* %.3
  ret void
}

define void @control_f64_of_global_f64(double addrspace(1)* %.out0, i64 addrspace(1)* %.in0, double addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %b, double addrspace(1)* %.2
  ret void
}

define void @probe_atomicrmw_fadd_f64(double addrspace(1)* %.out0, i64 addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.2
  %p = bitcast i8 addrspace(1)* %a to double addrspace(1)*
  %r = atomicrmw fadd double addrspace(1)* %p, double %b syncscope("device") monotonic
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_llvm_fence_block_seq_cst() {
entry:
  fence syncscope("block") seq_cst
  ret void
}

define void @probe_llvm_fence_device_acq_rel() {
entry:
  fence syncscope("device") acq_rel
  ret void
}

define void @probe_llvm_fence_seq_cst() {
entry:
  fence seq_cst
  ret void
}

define void @control_i32_of_global(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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

define void @probe_load_atomic_device_acquire(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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
  %p = bitcast i8 addrspace(1)* %a to i32 addrspace(1)*
  %r = load atomic i32, i32 addrspace(1)* %p syncscope("device") acquire, align 4
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_load_atomic_seq_cst(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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
  %p = bitcast i8 addrspace(1)* %a to i32 addrspace(1)*
  %r = load atomic i32, i32 addrspace(1)* %p seq_cst, align 4
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_of_global_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_store_atomic_device_release(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %p = bitcast i8 addrspace(1)* %a to i32 addrspace(1)*
  store atomic i32 %b, i32 addrspace(1)* %p syncscope("device") release, align 4
  ret void
}

define void @probe_store_atomic_seq_cst(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %p = bitcast i8 addrspace(1)* %a to i32 addrspace(1)*
  store atomic i32 %b, i32 addrspace(1)* %p seq_cst, align 4
  ret void
}

@llvm.used = appending global [17 x i8*] [
  i8* bitcast (%kernel.a2d9d5c8* @control_i32_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_cta_add_s32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_sys_add_s32 to i8*),
  i8* bitcast (%kernel.51beed26* @control_i8_of_global_i8 to i8*),
  i8* bitcast (%kernel.51beed26* @probe_atomicrmw_add_i8 to i8*),
  i8* bitcast (%kernel.49fbbac5* @control_f64_of_global_f64 to i8*),
  i8* bitcast (%kernel.49fbbac5* @probe_atomicrmw_fadd_f64 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_llvm_fence_block_seq_cst to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_llvm_fence_device_acq_rel to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_llvm_fence_seq_cst to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_global to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_load_atomic_device_acquire to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_load_atomic_seq_cst to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_store_atomic_device_release to i8*),
  i8* bitcast (%kernel.b7369429* @probe_store_atomic_seq_cst to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17}
!1 = !{%kernel.a2d9d5c8* @control_i32_of_ptr_i32, !"kernel", i32 1}
!2 = !{%kernel.a2d9d5c8* @probe_atom_cta_add_s32, !"kernel", i32 1}
!3 = !{%kernel.a2d9d5c8* @probe_atom_sys_add_s32, !"kernel", i32 1}
!4 = !{%kernel.51beed26* @control_i8_of_global_i8, !"kernel", i32 1}
!5 = !{%kernel.51beed26* @probe_atomicrmw_add_i8, !"kernel", i32 1}
!6 = !{%kernel.49fbbac5* @control_f64_of_global_f64, !"kernel", i32 1}
!7 = !{%kernel.49fbbac5* @probe_atomicrmw_fadd_f64, !"kernel", i32 1}
!8 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!9 = !{%kernel.3fdb0b4b* @probe_llvm_fence_block_seq_cst, !"kernel", i32 1}
!10 = !{%kernel.3fdb0b4b* @probe_llvm_fence_device_acq_rel, !"kernel", i32 1}
!11 = !{%kernel.3fdb0b4b* @probe_llvm_fence_seq_cst, !"kernel", i32 1}
!12 = !{%kernel.a76f6209* @control_i32_of_global, !"kernel", i32 1}
!13 = !{%kernel.a76f6209* @probe_load_atomic_device_acquire, !"kernel", i32 1}
!14 = !{%kernel.a76f6209* @probe_load_atomic_seq_cst, !"kernel", i32 1}
!15 = !{%kernel.b7369429* @control_of_global_i32, !"kernel", i32 1}
!16 = !{%kernel.b7369429* @probe_store_atomic_device_release, !"kernel", i32 1}
!17 = !{%kernel.b7369429* @probe_store_atomic_seq_cst, !"kernel", i32 1}
