; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
declare i32 @llvm.nvvm.ldu.global.i.i32.p1(i8 addrspace(1)*, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_ldu_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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
  %r = call i32 @llvm.nvvm.ldu.global.i.i32.p1(i8 addrspace(1)* %a, i32 4)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [2 x i8*] [
  i8* bitcast (%kernel.a76f6209* @control_i32_of_global to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ldu_global_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2}
!1 = !{%kernel.a76f6209* @control_i32_of_global, !"kernel", i32 1}
!2 = !{%kernel.a76f6209* @probe_ldu_global_b32, !"kernel", i32 1}
