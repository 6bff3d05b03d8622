; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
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

@llvm.used = appending global [3 x i8*] [
  i8* bitcast (%kernel.a2d9d5c8* @control_i32_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_cta_add_s32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_sys_add_s32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3}
!1 = !{%kernel.a2d9d5c8* @control_i32_of_ptr_i32, !"kernel", i32 1}
!2 = !{%kernel.a2d9d5c8* @probe_atom_cta_add_s32, !"kernel", i32 1}
!3 = !{%kernel.a2d9d5c8* @probe_atom_sys_add_s32, !"kernel", i32 1}
