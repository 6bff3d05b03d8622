; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.1ea0d7c1 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.35f038d3 = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.3dedb9a8 = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.6cd259e0 = type void ([4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.7e462b53 = type void ([4 x float] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f32_4_of_f16x2_4_f16x2_4_f32_4_i32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %c1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %c2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %c3, float addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_m16n8k32_f32_f16([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {float, float, float, float} asm sideeffect "mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 1;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %r1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %r2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %r3, float addrspace(1)* %.16
  ret void
}

define void @control_i32_4_of_i32_2_i32_2_i32_4_i32([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %b0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %b1, i32 addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_m16n8k32_s8_s8([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {$0, $1, $2, $3}, {$4, $5}, {$6, $7}, {$8, $9, $10, $11}, $12, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.12
  ret void
}

define void @control_i32_4_of_i32_4_i32_4_i32_4_i32([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.13, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.13, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.13, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_m16n8k64_satfinite_u8_s8([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.13 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.13, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.13, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.13, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k128_u4_u4([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.13 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.13, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.13, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.13, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.16
  ret void
}

define void @control_f16x2_2_of_f16x2_2_f16x2_2_f16x2_2_i32([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.8
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k16_f16_f16([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %r = call {i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {$0, $1}, {$2, $3}, {$4, $5}, {$6, $7}, $8, 0;", "=r,=r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.7 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  ret void
}

define void @control_f32_4_of_i32_2_i32_2_f32_4_i32([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %c1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %c2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %c3, float addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k16_f32_bf16([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {$0, $1, $2, $3}, {$4, $5}, {$6, $7}, {$8, $9, $10, $11}, $12, 0;", "=f,=f,=f,=f,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %r1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %r2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %r3, float addrspace(1)* %.12
  ret void
}

define void @control_f32_4_of_i32_4_i32_4_f32_4_i32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %c1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %c2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %c3, float addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k16_f32_tf32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %r1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %r2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %r3, float addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k32_f32_bf16([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %r1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %r2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %r3, float addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k32_f32_f16([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.13 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.13, i64 1
  store volatile float %r1, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.13, i64 2
  store volatile float %r2, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.13, i64 3
  store volatile float %r3, float addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k32_s8_s8([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {$0, $1, $2, $3}, {$4, $5}, {$6, $7}, {$8, $9, $10, $11}, $12, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k64_s4_s4([4 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {$0, $1, $2, $3}, {$4, $5}, {$6, $7}, {$8, $9, $10, $11}, $12, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k64_satfinite_u8_s8([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %r = call {i32, i32, i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.13 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.13, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.13, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.13, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.16
  ret void
}

define void @probe_mma_sp_ordered_metadata_m16n8k8_f32_tf32([4 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.4, i64 1
  %c1 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.4, i64 2
  %c2 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.4, i64 3
  %c3 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.8
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {$0, $1, $2, $3}, {$4, $5}, {$6, $7}, {$8, $9, $10, $11}, $12, 0;", "=f,=f,=f,=f,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %r1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %r2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %r3, float addrspace(1)* %.12
  ret void
}

@llvm.used = appending global [19 x i8*] [
  i8* bitcast (%kernel.3dedb9a8* @control_f32_4_of_f16x2_4_f16x2_4_f32_4_i32 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_m16n8k32_f32_f16 to i8*),
  i8* bitcast (%kernel.6cd259e0* @control_i32_4_of_i32_2_i32_2_i32_4_i32 to i8*),
  i8* bitcast (%kernel.6cd259e0* @probe_mma_sp_m16n8k32_s8_s8 to i8*),
  i8* bitcast (%kernel.35f038d3* @control_i32_4_of_i32_4_i32_4_i32_4_i32 to i8*),
  i8* bitcast (%kernel.35f038d3* @probe_mma_sp_m16n8k64_satfinite_u8_s8 to i8*),
  i8* bitcast (%kernel.35f038d3* @probe_mma_sp_ordered_metadata_m16n8k128_u4_u4 to i8*),
  i8* bitcast (%kernel.1ea0d7c1* @control_f16x2_2_of_f16x2_2_f16x2_2_f16x2_2_i32 to i8*),
  i8* bitcast (%kernel.1ea0d7c1* @probe_mma_sp_ordered_metadata_m16n8k16_f16_f16 to i8*),
  i8* bitcast (%kernel.7e462b53* @control_f32_4_of_i32_2_i32_2_f32_4_i32 to i8*),
  i8* bitcast (%kernel.7e462b53* @probe_mma_sp_ordered_metadata_m16n8k16_f32_bf16 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @control_f32_4_of_i32_4_i32_4_f32_4_i32 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k16_f32_tf32 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k32_f32_bf16 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k32_f32_f16 to i8*),
  i8* bitcast (%kernel.6cd259e0* @probe_mma_sp_ordered_metadata_m16n8k32_s8_s8 to i8*),
  i8* bitcast (%kernel.6cd259e0* @probe_mma_sp_ordered_metadata_m16n8k64_s4_s4 to i8*),
  i8* bitcast (%kernel.35f038d3* @probe_mma_sp_ordered_metadata_m16n8k64_satfinite_u8_s8 to i8*),
  i8* bitcast (%kernel.7e462b53* @probe_mma_sp_ordered_metadata_m16n8k8_f32_tf32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19}
!1 = !{%kernel.3dedb9a8* @control_f32_4_of_f16x2_4_f16x2_4_f32_4_i32, !"kernel", i32 1}
!2 = !{%kernel.3dedb9a8* @probe_mma_sp_m16n8k32_f32_f16, !"kernel", i32 1}
!3 = !{%kernel.6cd259e0* @control_i32_4_of_i32_2_i32_2_i32_4_i32, !"kernel", i32 1}
!4 = !{%kernel.6cd259e0* @probe_mma_sp_m16n8k32_s8_s8, !"kernel", i32 1}
!5 = !{%kernel.35f038d3* @control_i32_4_of_i32_4_i32_4_i32_4_i32, !"kernel", i32 1}
!6 = !{%kernel.35f038d3* @probe_mma_sp_m16n8k64_satfinite_u8_s8, !"kernel", i32 1}
!7 = !{%kernel.35f038d3* @probe_mma_sp_ordered_metadata_m16n8k128_u4_u4, !"kernel", i32 1}
!8 = !{%kernel.1ea0d7c1* @control_f16x2_2_of_f16x2_2_f16x2_2_f16x2_2_i32, !"kernel", i32 1}
!9 = !{%kernel.1ea0d7c1* @probe_mma_sp_ordered_metadata_m16n8k16_f16_f16, !"kernel", i32 1}
!10 = !{%kernel.7e462b53* @control_f32_4_of_i32_2_i32_2_f32_4_i32, !"kernel", i32 1}
!11 = !{%kernel.7e462b53* @probe_mma_sp_ordered_metadata_m16n8k16_f32_bf16, !"kernel", i32 1}
!12 = !{%kernel.3dedb9a8* @control_f32_4_of_i32_4_i32_4_f32_4_i32, !"kernel", i32 1}
!13 = !{%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k16_f32_tf32, !"kernel", i32 1}
!14 = !{%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k32_f32_bf16, !"kernel", i32 1}
!15 = !{%kernel.3dedb9a8* @probe_mma_sp_ordered_metadata_m16n8k32_f32_f16, !"kernel", i32 1}
!16 = !{%kernel.6cd259e0* @probe_mma_sp_ordered_metadata_m16n8k32_s8_s8, !"kernel", i32 1}
!17 = !{%kernel.6cd259e0* @probe_mma_sp_ordered_metadata_m16n8k64_s4_s4, !"kernel", i32 1}
!18 = !{%kernel.35f038d3* @probe_mma_sp_ordered_metadata_m16n8k64_satfinite_u8_s8, !"kernel", i32 1}
!19 = !{%kernel.7e462b53* @probe_mma_sp_ordered_metadata_m16n8k8_f32_tf32, !"kernel", i32 1}
