; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
; This line is from another renderer.

%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_of_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.value0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.value0
  %.value1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.value1
  ret void
}

define void @probe_popc_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.value0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.value0
  %r = call i32 asm sideeffect "popc.b32 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.value1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.value1
  ret void
}

@llvm.used = appending global [2 x i8*] [
  i8* bitcast (%kernel.c48717ef* @control_i32_of_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_popc_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2}
!1 = !{%kernel.c48717ef* @control_i32_of_i32, !"kernel", i32 1}
!2 = !{%kernel.c48717ef* @probe_popc_b32, !"kernel", i32 1}
