; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3a268b4f = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.3dedb9a8 = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.6c22886c = type void ([2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i32 addrspace(1)*)
%kernel.727d3136 = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.930c8976 = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.a1a44c5d = type void ([2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16x2_2_of_i32_4_i32_2_f16x2_2([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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

define void @probe_mma_m16n8k32_f8f6f4_f16_e2m1_e2m1([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7}, {$8, $9};", "=r,=r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  ret void
}

define void @probe_mma_m16n8k32_f8f6f4_f16_e2m3_e5m2([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7}, {$8, $9};", "=r,=r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  ret void
}

define void @probe_mma_m16n8k32_f8f6f4_f16_e3m2_e2m3([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7}, {$8, $9};", "=r,=r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  ret void
}

define void @probe_mma_m16n8k32_f8f6f4_f16_e4m3_e2m1([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %r = call {i32, i32} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7}, {$8, $9};", "=r,=r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %c0, i32 %c1)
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

define void @probe_mma_m16n8k32_f8f6f4_f32_e2m1_e2m1([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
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

define void @probe_mma_m16n8k32_f8f6f4_f32_e2m3_e5m2([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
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

define void @probe_mma_m16n8k32_f8f6f4_f32_e3m2_e2m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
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

define void @probe_mma_m16n8k32_f8f6f4_f32_e4m3_e2m1([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3)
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

define void @control_f32_4_of_i32_4_i32_2_f32_4_i32_i32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %c1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %c2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %c3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k32_mxf8f6f4_e3m2_e2m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k32_mxf8f6f4_e4m3_e4m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k32_mxf8f6f4_e5m2_e2m1([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k64_mxf4_2x_ue8m0([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k64_mxf4nvf4_2x_ue8m0([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_mma_m16n8k64_mxf4nvf4_4x_ue4m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.11
  %r = call {float, float, float, float} asm sideeffect "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13}, $14, {0, 0}, $15, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,f,f,f,f,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @control_f16x2_2_of_i32_4_i32_4_f16x2_2_i32([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m1_e4m3([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %r = call {i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7, $8, $9}, {$10, $11}, $12, 0;", "=r,=r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %c0, i32 %c1, i32 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.11 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.12
  ret void
}

define void @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m3_e3m2([2 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.10
  %r = call {i32, i32} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16 {$0, $1}, {$2, $3, $4, $5}, {$6, $7, $8, $9}, {$10, $11}, $12, 0;", "=r,=r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %c0, i32 %c1, i32 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.11 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.12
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

define void @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m1_e4m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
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

define void @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m3_e3m2([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0;", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d)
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

define void @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %c1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %c2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %c3, float addrspace(1)* %.18
  ret void
}

define void @probe_mma_sp_m16n8k64_mxf8f6f4_e2m1_e3m2([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0, $17, {0, 0}, $18, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e, i32 %f)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %r1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %r2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %r3, float addrspace(1)* %.18
  ret void
}

define void @probe_mma_sp_m16n8k64_mxf8f6f4_e4m3_e5m2([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0, $17, {0, 0}, $18, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e, i32 %f)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %r1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %r2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %r3, float addrspace(1)* %.18
  ret void
}

@llvm.used = appending global [26 x i8*] [
  i8* bitcast (%kernel.a1a44c5d* @control_f16x2_2_of_i32_4_i32_2_f16x2_2 to i8*),
  i8* bitcast (%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e2m1_e2m1 to i8*),
  i8* bitcast (%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e2m3_e5m2 to i8*),
  i8* bitcast (%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e3m2_e2m3 to i8*),
  i8* bitcast (%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e4m3_e2m1 to i8*),
  i8* bitcast (%kernel.3a268b4f* @control_f32_4_of_i32_4_i32_2_f32_4 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e2m1_e2m1 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e2m3_e5m2 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e3m2_e2m3 to i8*),
  i8* bitcast (%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e4m3_e2m1 to i8*),
  i8* bitcast (%kernel.930c8976* @control_f32_4_of_i32_4_i32_2_f32_4_i32_i32 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e3m2_e2m3 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e4m3_e4m3 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e5m2_e2m1 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k64_mxf4_2x_ue8m0 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k64_mxf4nvf4_2x_ue8m0 to i8*),
  i8* bitcast (%kernel.930c8976* @probe_mma_m16n8k64_mxf4nvf4_4x_ue4m3 to i8*),
  i8* bitcast (%kernel.6c22886c* @control_f16x2_2_of_i32_4_i32_4_f16x2_2_i32 to i8*),
  i8* bitcast (%kernel.6c22886c* @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m1_e4m3 to i8*),
  i8* bitcast (%kernel.6c22886c* @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m3_e3m2 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @control_f32_4_of_i32_4_i32_4_f32_4_i32 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m1_e4m3 to i8*),
  i8* bitcast (%kernel.3dedb9a8* @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m3_e3m2 to i8*),
  i8* bitcast (%kernel.727d3136* @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32 to i8*),
  i8* bitcast (%kernel.727d3136* @probe_mma_sp_m16n8k64_mxf8f6f4_e2m1_e3m2 to i8*),
  i8* bitcast (%kernel.727d3136* @probe_mma_sp_m16n8k64_mxf8f6f4_e4m3_e5m2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26}
!1 = !{%kernel.a1a44c5d* @control_f16x2_2_of_i32_4_i32_2_f16x2_2, !"kernel", i32 1}
!2 = !{%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e2m1_e2m1, !"kernel", i32 1}
!3 = !{%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e2m3_e5m2, !"kernel", i32 1}
!4 = !{%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e3m2_e2m3, !"kernel", i32 1}
!5 = !{%kernel.a1a44c5d* @probe_mma_m16n8k32_f8f6f4_f16_e4m3_e2m1, !"kernel", i32 1}
!6 = !{%kernel.3a268b4f* @control_f32_4_of_i32_4_i32_2_f32_4, !"kernel", i32 1}
!7 = !{%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e2m1_e2m1, !"kernel", i32 1}
!8 = !{%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e2m3_e5m2, !"kernel", i32 1}
!9 = !{%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e3m2_e2m3, !"kernel", i32 1}
!10 = !{%kernel.3a268b4f* @probe_mma_m16n8k32_f8f6f4_f32_e4m3_e2m1, !"kernel", i32 1}
!11 = !{%kernel.930c8976* @control_f32_4_of_i32_4_i32_2_f32_4_i32_i32, !"kernel", i32 1}
!12 = !{%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e3m2_e2m3, !"kernel", i32 1}
!13 = !{%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e4m3_e4m3, !"kernel", i32 1}
!14 = !{%kernel.930c8976* @probe_mma_m16n8k32_mxf8f6f4_e5m2_e2m1, !"kernel", i32 1}
!15 = !{%kernel.930c8976* @probe_mma_m16n8k64_mxf4_2x_ue8m0, !"kernel", i32 1}
!16 = !{%kernel.930c8976* @probe_mma_m16n8k64_mxf4nvf4_2x_ue8m0, !"kernel", i32 1}
!17 = !{%kernel.930c8976* @probe_mma_m16n8k64_mxf4nvf4_4x_ue4m3, !"kernel", i32 1}
!18 = !{%kernel.6c22886c* @control_f16x2_2_of_i32_4_i32_4_f16x2_2_i32, !"kernel", i32 1}
!19 = !{%kernel.6c22886c* @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m1_e4m3, !"kernel", i32 1}
!20 = !{%kernel.6c22886c* @probe_mma_sp_m16n8k64_f8f6f4_f16_e2m3_e3m2, !"kernel", i32 1}
!21 = !{%kernel.3dedb9a8* @control_f32_4_of_i32_4_i32_4_f32_4_i32, !"kernel", i32 1}
!22 = !{%kernel.3dedb9a8* @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m1_e4m3, !"kernel", i32 1}
!23 = !{%kernel.3dedb9a8* @probe_mma_sp_m16n8k64_f8f6f4_f32_e2m3_e3m2, !"kernel", i32 1}
!24 = !{%kernel.727d3136* @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32, !"kernel", i32 1}
!25 = !{%kernel.727d3136* @probe_mma_sp_m16n8k64_mxf8f6f4_e2m1_e3m2, !"kernel", i32 1}
!26 = !{%kernel.727d3136* @probe_mma_sp_m16n8k64_mxf8f6f4_e4m3_e5m2, !"kernel", i32 1}
