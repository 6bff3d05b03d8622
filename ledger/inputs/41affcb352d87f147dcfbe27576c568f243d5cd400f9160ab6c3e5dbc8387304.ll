; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3a268b4f = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.3fdc95a8 = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.4c45b0f3 = type void ([2 x i32] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.67887edc = type void ([4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.718b1f0e = type void ([4 x float] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.a1a44c5d = type void ([2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.e047f4a4 = type void ([2 x double] addrspace(1)*, double addrspace(1)*, double addrspace(1)*, [2 x double] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_4_of_i32_2_i32_i32_4([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %b, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %c0, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k128_b1_and([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.and.popc {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k128_b1_xor([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @control_f16x2_2_of_f16x2_4_f16x2_2_f16x2_2([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.9
  ret void
}

define void @probe_mma_m16n8k16_f16_f16([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7}, {$8, $9};", "=r,=r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  ret void
}

define void @control_f32_4_of_i32_4_i32_2_f32_4([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.6, i64 1
  %c1 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.6, i64 2
  %c2 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.6, i64 3
  %c3 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  store volatile float %c1, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  store volatile float %c2, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  store volatile float %c3, float addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k16_f32_bf16([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.6, i64 1
  %c1 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.6, i64 2
  %c2 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.6, i64 3
  %c3 = load volatile float, float addrspace(1)* %.9
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.10 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  store volatile float %r1, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  store volatile float %r2, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  store volatile float %r3, float addrspace(1)* %.13
  ret void
}

define void @control_f32_4_of_f16x2_4_f16x2_2_f32_4([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.6, i64 1
  %c1 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.6, i64 2
  %c2 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.6, i64 3
  %c3 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  store volatile float %c1, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  store volatile float %c2, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  store volatile float %c3, float addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k16_f32_f16([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.6, i64 1
  %c1 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.6, i64 2
  %c2 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.6, i64 3
  %c3 = load volatile float, float addrspace(1)* %.9
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.10 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  store volatile float %r1, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  store volatile float %r2, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  store volatile float %r3, float addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k16_s8_s8([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k16_satfinite_s8_u8([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k16_u8_u8([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @control_i32_4_of_i32_4_i32_2_i32_4([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k256_b1_and([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k256_b1_xor([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k32_s4_s4([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k32_s8_s8([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k32_satfinite_s8_u8([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k32_satfinite_u4_s4([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=r,=r,=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.7 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.7, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.7, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.10
  ret void
}

define void @probe_mma_m16n8k32_u8_u8([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @control_f32_4_of_i32_2_i32_f32_4([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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

define void @probe_mma_m16n8k4_f32_tf32([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=f,=f,=f,=f,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b, float %c0, float %c1, float %c2, float %c3)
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

define void @probe_mma_m16n8k64_s4_s4([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k64_satfinite_u4_s4([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.9
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.10 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.10, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.10, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.13
  ret void
}

define void @probe_mma_m16n8k8_f32_bf16([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};", "=f,=f,=f,=f,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b, float %c0, float %c1, float %c2, float %c3)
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

define void @probe_mma_m16n8k8_f32_tf32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.6, i64 1
  %c1 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.6, i64 2
  %c2 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.6, i64 3
  %c3 = load volatile float, float addrspace(1)* %.9
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.10 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  store volatile float %r1, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  store volatile float %r2, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  store volatile float %r3, float addrspace(1)* %.13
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

define void @probe_mma_m8n8k128_b1_and([2 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.and.popc {$0, $1}, {$2}, {$3}, {$4, $5};", "=r,=r,r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.5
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

define void @control_f64_2_of_f64_f64_f64_2([2 x double] addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, [2 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.2, i64 1
  %c1 = load volatile double, double addrspace(1)* %.3
  %.4 = getelementptr [2 x double], [2 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %a, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.4, i64 1
  store volatile double %b, double addrspace(1)* %.5
  ret void
}

define void @probe_mma_m8n8k4_f64([2 x double] addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, [2 x double] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.in1, i64 %.i
  %b = load volatile double, double addrspace(1)* %.1
  %.2 = getelementptr [2 x double], [2 x double] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.2, i64 1
  %c1 = load volatile double, double addrspace(1)* %.3
  %r = call {double, double} asm sideeffect "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {$0, $1}, {$2}, {$3}, {$4, $5};", "=d,=d,d,d,d,d,~{memory}"(double %a, double %b, double %c0, double %c1)
  %r0 = extractvalue {double, double} %r, 0
  %r1 = extractvalue {double, double} %r, 1
  %.4 = getelementptr [2 x double], [2 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %r0, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.4, i64 1
  store volatile double %r1, double addrspace(1)* %.5
  ret void
}

@llvm.used = appending global [31 x i8*] [
  i8* bitcast (%kernel.67887edc* @control_i32_4_of_i32_2_i32_i32_4 to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k128_b1_and to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k128_b1_xor to i8*),
  i8* bitcast (%kernel.a1a44c5d* @control_f16x2_2_of_f16x2_4_f16x2_2_f16x2_2 to i8*),
  i8* bitcast (%kernel.a1a44c5d* @probe_mma_m16n8k16_f16_f16 to i8*),
  i8* bitcast (%kernel.3a268b4f* @control_f32_4_of_i32_4_i32_2_f32_4 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k16_f32_bf16 to i8*),
  i8* bitcast (%kernel.3a268b4f* @control_f32_4_of_f16x2_4_f16x2_2_f32_4 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k16_f32_f16 to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k16_s8_s8 to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k16_satfinite_s8_u8 to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k16_u8_u8 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @control_i32_4_of_i32_4_i32_2_i32_4 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k256_b1_and to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k256_b1_xor to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k32_s4_s4 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k32_s8_s8 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k32_satfinite_s8_u8 to i8*),
  i8* bitcast (%kernel.67887edc* @probe_mma_m16n8k32_satfinite_u4_s4 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k32_u8_u8 to i8*),
  i8* bitcast (%kernel.718b1f0e* @control_f32_4_of_i32_2_i32_f32_4 to i8*),
  i8* bitcast (%kernel.718b1f0e* @probe_mma_m16n8k4_f32_tf32 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k64_s4_s4 to i8*),
  i8* bitcast (%kernel.3fdc95a8* @probe_mma_m16n8k64_satfinite_u4_s4 to i8*),
  i8* bitcast (%kernel.718b1f0e* @probe_mma_m16n8k8_f32_bf16 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k8_f32_tf32 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2 to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_and to i8*),
  i8* bitcast (%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor to i8*),
  i8* bitcast (%kernel.e047f4a4* @control_f64_2_of_f64_f64_f64_2 to i8*),
  i8* bitcast (%kernel.e047f4a4* @probe_mma_m8n8k4_f64 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31}
!1 = !{%kernel.67887edc* @control_i32_4_of_i32_2_i32_i32_4, !"kernel", i32 1}
!2 = !{%kernel.67887edc* @probe_mma_m16n8k128_b1_and, !"kernel", i32 1}
!3 = !{%kernel.67887edc* @probe_mma_m16n8k128_b1_xor, !"kernel", i32 1}
!4 = !{%kernel.a1a44c5d* @control_f16x2_2_of_f16x2_4_f16x2_2_f16x2_2, !"kernel", i32 1}
!5 = !{%kernel.a1a44c5d* @probe_mma_m16n8k16_f16_f16, !"kernel", i32 1}
!6 = !{%kernel.3a268b4f* @control_f32_4_of_i32_4_i32_2_f32_4, !"kernel", i32 1}
!7 = !{%kernel.3a268b4f* @probe_mma_m16n8k16_f32_bf16, !"kernel", i32 1}
!8 = !{%kernel.3a268b4f* @control_f32_4_of_f16x2_4_f16x2_2_f32_4, !"kernel", i32 1}
!9 = !{%kernel.3a268b4f* @probe_mma_m16n8k16_f32_f16, !"kernel", i32 1}
!10 = !{%kernel.67887edc* @probe_mma_m16n8k16_s8_s8, !"kernel", i32 1}
!11 = !{%kernel.67887edc* @probe_mma_m16n8k16_satfinite_s8_u8, !"kernel", i32 1}
!12 = !{%kernel.67887edc* @probe_mma_m16n8k16_u8_u8, !"kernel", i32 1}
!13 = !{%kernel.3fdc95a8* @control_i32_4_of_i32_4_i32_2_i32_4, !"kernel", i32 1}
!14 = !{%kernel.3fdc95a8* @probe_mma_m16n8k256_b1_and, !"kernel", i32 1}
!15 = !{%kernel.3fdc95a8* @probe_mma_m16n8k256_b1_xor, !"kernel", i32 1}
!16 = !{%kernel.67887edc* @probe_mma_m16n8k32_s4_s4, !"kernel", i32 1}
!17 = !{%kernel.3fdc95a8* @probe_mma_m16n8k32_s8_s8, !"kernel", i32 1}
!18 = !{%kernel.3fdc95a8* @probe_mma_m16n8k32_satfinite_s8_u8, !"kernel", i32 1}
!19 = !{%kernel.67887edc* @probe_mma_m16n8k32_satfinite_u4_s4, !"kernel", i32 1}
!20 = !{%kernel.3fdc95a8* @probe_mma_m16n8k32_u8_u8, !"kernel", i32 1}
!21 = !{%kernel.718b1f0e* @control_f32_4_of_i32_2_i32_f32_4, !"kernel", i32 1}
!22 = !{%kernel.718b1f0e* @probe_mma_m16n8k4_f32_tf32, !"kernel", i32 1}
!23 = !{%kernel.3fdc95a8* @probe_mma_m16n8k64_s4_s4, !"kernel", i32 1}
!24 = !{%kernel.3fdc95a8* @probe_mma_m16n8k64_satfinite_u4_s4, !"kernel", i32 1}
!25 = !{%kernel.718b1f0e* @probe_mma_m16n8k8_f32_bf16, !"kernel", i32 1}
!26 = !{%kernel.3a268b4f* @probe_mma_m16n8k8_f32_tf32, !"kernel", i32 1}
!27 = !{%kernel.4c45b0f3* @control_i32_2_of_i32_i32_i32_2, !"kernel", i32 1}
!28 = !{%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_and, !"kernel", i32 1}
!29 = !{%kernel.4c45b0f3* @probe_mma_m8n8k128_b1_xor, !"kernel", i32 1}
!30 = !{%kernel.e047f4a4* @control_f64_2_of_f64_f64_f64_2, !"kernel", i32 1}
!31 = !{%kernel.e047f4a4* @probe_mma_m8n8k4_f64, !"kernel", i32 1}
