; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.4c45b0f3 = type void ([2 x i32] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, [2 x i32] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_2_of_i32_i32_i32_2([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %b, i32 addrspace(1)* %.5
  ret void
}

define void @probe_mma_m8n8k128_b1_xor([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
  ret void
}

@llvm.used = appending global [2 x i8*] [
  i8* bitcast (%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2}
!1 = !{%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2, !"kernel", i32 1}
!2 = !{%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor, !"kernel", i32 1}
