; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0b37ead7 = type void ([8 x float] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [8 x float] addrspace(1)*)
%kernel.4c45b0f3 = type void ([2 x i32] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.718b1f0e = type void ([4 x float] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.f5e2aef1 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*, [2 x i32] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16x2_2_of_f16x2_2_f16x2_f16x2_2([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.5, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.6
  ret void
}

define void @probe_mma_m16n8k8_f16_f16([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {$0, $1}, {$2, $3}, {$4}, {$5, $6};", "=r,=r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.5 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.5, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.6
  ret void
}

define void @control_f32_4_of_f16x2_2_f16x2_f32_4([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.3, i64 1
  %c1 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.3, i64 2
  %c2 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.3, i64 3
  %c3 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.7, i64 1
  store volatile float %c1, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.7, i64 2
  store volatile float %c2, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.7, i64 3
  store volatile float %c3, float addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k8_f32_f16([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.3, i64 1
  %c1 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.3, i64 2
  %c2 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.3, i64 3
  %c3 = load volatile float, float addrspace(1)* %.6
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=f,=f,=f,=f,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b, float %c0, float %c1, float %c2, float %c3)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.7 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.7, i64 1
  store volatile float %r1, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.7, i64 2
  store volatile float %r2, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.7, i64 3
  store volatile float %r3, float addrspace(1)* %.10
  ret void
}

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

define void @probe_mma_m8n8k128_b1_xor_asm([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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

define void @probe_mma_m8n8k16_s8_s8([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
  ret void
}

define void @probe_mma_m8n8k16_satfinite_u8_s8([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32 {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
  ret void
}

define void @probe_mma_m8n8k32_s4_s4([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
  ret void
}

define void @probe_mma_m8n8k32_u4_u4([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32 {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
  ret void
}

define void @control_f32_8_of_f16x2_2_f16x2_2_f32_8([8 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.4, i64 4
  %c4 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.4, i64 5
  %c5 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.4, i64 6
  %c6 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.4, i64 7
  %c7 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %c1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %c2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %c3, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.12, i64 4
  store volatile float %c4, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.12, i64 5
  store volatile float %c5, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.12, i64 6
  store volatile float %c6, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.12, i64 7
  store volatile float %c7, float addrspace(1)* %.19
  ret void
}

define void @probe_mma_m8n8k4_col_row_f32_f16([8 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.4, i64 4
  %c4 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.4, i64 5
  %c5 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.4, i64 6
  %c6 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.4, i64 7
  %c7 = load volatile float, float addrspace(1)* %.11
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9}, {$10, $11}, {$12, $13, $14, $15, $16, $17, $18, $19};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.12 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.12, i64 4
  store volatile float %r4, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.12, i64 5
  store volatile float %r5, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.12, i64 6
  store volatile float %r6, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.12, i64 7
  store volatile float %r7, float addrspace(1)* %.19
  ret void
}

define void @probe_mma_m8n8k4_row_col_f32_f16([8 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.4, i64 4
  %c4 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.4, i64 5
  %c5 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.4, i64 6
  %c6 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.4, i64 7
  %c7 = load volatile float, float addrspace(1)* %.11
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9}, {$10, $11}, {$12, $13, $14, $15, $16, $17, $18, $19};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.12 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.12, i64 4
  store volatile float %r4, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.12, i64 5
  store volatile float %r5, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.12, i64 6
  store volatile float %r6, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.12, i64 7
  store volatile float %r7, float addrspace(1)* %.19
  ret void
}

@llvm.used = appending global [13 x i8*] [
  i8* bitcast (%kernel.f5e2aef1* @control_f16x2_2_of_f16x2_2_f16x2_f16x2_2 to i8*),
  i8* bitcast (%kernel.f5e2aef1* @probe_mma_m16n8k8_f16_f16 to i8*),
  i8* bitcast (%kernel.718b1f0e* @control_f32_4_of_f16x2_2_f16x2_f32_4 to i8*),
  i8* bitcast (%kernel.718b1f0e* @probe_mma_m16n8k8_f32_f16 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor_asm to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k16_s8_s8 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k16_satfinite_u8_s8 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k32_s4_s4 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k32_u4_u4 to i8*),
  i8* bitcast (%kernel.0b37ead7* @control_f32_8_of_f16x2_2_f16x2_2_f32_8 to i8*),
  i8* bitcast (%kernel.0b37ead7* @probe_mma_m8n8k4_col_row_f32_f16 to i8*),
  i8* bitcast (%kernel.0b37ead7* @probe_mma_m8n8k4_row_col_f32_f16 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!1 = !{%kernel.f5e2aef1* @control_f16x2_2_of_f16x2_2_f16x2_f16x2_2, !"kernel", i32 1}
!2 = !{%kernel.f5e2aef1* @probe_mma_m16n8k8_f16_f16, !"kernel", i32 1}
!3 = !{%kernel.718b1f0e* @control_f32_4_of_f16x2_2_f16x2_f32_4, !"kernel", i32 1}
!4 = !{%kernel.718b1f0e* @probe_mma_m16n8k8_f32_f16, !"kernel", i32 1}
!5 = !{%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2, !"kernel", i32 1}
!6 = !{%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor_asm, !"kernel", i32 1}
!7 = !{%kernel.4c45b0f3* @probe_mma_m8n8k16_s8_s8, !"kernel", i32 1}
!8 = !{%kernel.4c45b0f3* @probe_mma_m8n8k16_satfinite_u8_s8, !"kernel", i32 1}
!9 = !{%kernel.4c45b0f3* @probe_mma_m8n8k32_s4_s4, !"kernel", i32 1}
!10 = !{%kernel.4c45b0f3* @probe_mma_m8n8k32_u4_u4, !"kernel", i32 1}
!11 = !{%kernel.0b37ead7* @control_f32_8_of_f16x2_2_f16x2_2_f32_8, !"kernel", i32 1}
!12 = !{%kernel.0b37ead7* @probe_mma_m8n8k4_col_row_f32_f16, !"kernel", i32 1}
!13 = !{%kernel.0b37ead7* @probe_mma_m8n8k4_row_col_f32_f16, !"kernel", i32 1}
