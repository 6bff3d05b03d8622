; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.06207606 = type void ([4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.1f8ee554 = type void ([8 x float] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.95dbccf3 = type void (i64 addrspace(1)*, [8 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.a2e6d285 = type void ([8 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [8 x i32] addrspace(1)*)
%kernel.a54f0128 = type void ([8 x float] addrspace(1)*, [2 x i32] addrspace(1)*, [8 x i32] addrspace(1)*, [8 x float] addrspace(1)*)
%kernel.af101229 = type void ([8 x float] addrspace(1)*, [8 x i32] addrspace(1)*, [8 x i32] addrspace(1)*, [8 x float] addrspace(1)*)
%kernel.b6aa6f37 = type void ([8 x float] addrspace(1)*, [8 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [8 x float] addrspace(1)*)
%kernel.e047f4a4 = type void ([2 x double] addrspace(1)*, double addrspace(1)*, double addrspace(1)*, [2 x double] addrspace(1)*)
%kernel.efe32691 = type void ([4 x i32] addrspace(1)*, [8 x i32] addrspace(1)*, [8 x i32] addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.f840aba7 = type void ([8 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [8 x float] addrspace(1)*)
%kernel.fb95dcdb = type void ([8 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16x2_8_of_shared_i32([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %b, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %b, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %b, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %b, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  store volatile i32 %b, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  store volatile i32 %b, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  store volatile i32 %b, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  store volatile i32 %b, i32 addrspace(1)* %.9
  ret void
}

define void @probe_wmma_load_a_row_f16_shared([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8], $9;", "=r,=r,=r,=r,=r,=r,=r,=r,l,r,~{memory}"(i64 %a, i32 %b)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.9
  ret void
}

define void @control_i32_4_of_shared_i32([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %b, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %b, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %b, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %b, i32 addrspace(1)* %.5
  ret void
}

define void @probe_wmma_load_b_row_bf16_shared([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call {i32, i32, i32, i32} asm sideeffect "wmma.load.b.sync.aligned.row.m16n16k16.shared.bf16 {$0, $1, $2, $3}, [$4], $5;", "=r,=r,=r,=r,l,r,~{memory}"(i64 %a, i32 %b)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.5
  ret void
}

define void @control_f32_8_of_global_i32([8 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float zeroinitializer, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.2, i64 1
  store volatile float zeroinitializer, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.2, i64 2
  store volatile float zeroinitializer, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.2, i64 3
  store volatile float zeroinitializer, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.2, i64 4
  store volatile float zeroinitializer, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.2, i64 5
  store volatile float zeroinitializer, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.2, i64 6
  store volatile float zeroinitializer, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.2, i64 7
  store volatile float zeroinitializer, float addrspace(1)* %.9
  ret void
}

define void @probe_wmma_load_c_row_f32_global([8 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.load.c.sync.aligned.row.m16n16k16.global.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8], $9;", "=f,=f,=f,=f,=f,=f,=f,=f,l,r,~{memory}"(i64 %a, i32 %b)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.2 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.2, i64 1
  store volatile float %r1, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.2, i64 2
  store volatile float %r2, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.2, i64 3
  store volatile float %r3, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.2, i64 4
  store volatile float %r4, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.2, i64 5
  store volatile float %r5, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.2, i64 6
  store volatile float %r6, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.2, i64 7
  store volatile float %r7, float addrspace(1)* %.9
  ret void
}

define void @control_f32_8_of_i32_4_i32_4_f32_8([8 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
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
  %.8 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.8, i64 4
  %c4 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.8, i64 5
  %c5 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.8, i64 6
  %c6 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.8, i64 7
  %c7 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.16, i64 1
  store volatile float %c1, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.16, i64 2
  store volatile float %c2, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.16, i64 3
  store volatile float %c3, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.16, i64 4
  store volatile float %c4, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.16, i64 5
  store volatile float %c5, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.16, i64 6
  store volatile float %c6, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.16, i64 7
  store volatile float %c7, float addrspace(1)* %.23
  ret void
}

define void @probe_wmma_mma_m16n16k16_bf16([8 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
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
  %.8 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.8, i64 4
  %c4 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.8, i64 5
  %c5 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.8, i64 6
  %c6 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.8, i64 7
  %c7 = load volatile float, float addrspace(1)* %.15
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, {$16, $17, $18, $19, $20, $21, $22, $23};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.16 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.16, i64 1
  store volatile float %r1, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.16, i64 2
  store volatile float %r2, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.16, i64 3
  store volatile float %r3, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.16, i64 4
  store volatile float %r4, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.16, i64 5
  store volatile float %r5, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.16, i64 6
  store volatile float %r6, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.16, i64 7
  store volatile float %r7, float addrspace(1)* %.23
  ret void
}

define void @control_f16x2_4_of_f16x2_8_f16x2_8_f16x2_4([4 x i32] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.8, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.8, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.8, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.8, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.15
  %.16 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.16, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.16, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.16, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.19
  %.20 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.20
  %.21 = getelementptr i32, i32 addrspace(1)* %.20, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.21
  %.22 = getelementptr i32, i32 addrspace(1)* %.20, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.22
  %.23 = getelementptr i32, i32 addrspace(1)* %.20, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.23
  ret void
}

define void @probe_wmma_mma_m16n16k16_f16_f16([4 x i32] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [4 x i32] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.8, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.8, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.8, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.8, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.15
  %.16 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.16, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.16, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.16, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.19
  %r = call {i32, i32, i32, i32} asm sideeffect "wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16 {$0, $1, $2, $3}, {$4, $5, $6, $7, $8, $9, $10, $11}, {$12, $13, $14, $15, $16, $17, $18, $19}, {$20, $21, $22, $23};", "=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7, i32 %c0, i32 %c1, i32 %c2, i32 %c3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.20 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.20
  %.21 = getelementptr i32, i32 addrspace(1)* %.20, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.21
  %.22 = getelementptr i32, i32 addrspace(1)* %.20, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.22
  %.23 = getelementptr i32, i32 addrspace(1)* %.20, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.23
  ret void
}

define void @control_f32_8_of_f16x2_8_f16x2_8_f32_8([8 x float] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.8, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.8, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.8, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.8, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.15
  %.16 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.16, i64 1
  %c1 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.16, i64 2
  %c2 = load volatile float, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.16, i64 3
  %c3 = load volatile float, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.16, i64 4
  %c4 = load volatile float, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.16, i64 5
  %c5 = load volatile float, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.16, i64 6
  %c6 = load volatile float, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.16, i64 7
  %c7 = load volatile float, float addrspace(1)* %.23
  %.24 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.24, i64 1
  store volatile float %c1, float addrspace(1)* %.25
  %.26 = getelementptr float, float addrspace(1)* %.24, i64 2
  store volatile float %c2, float addrspace(1)* %.26
  %.27 = getelementptr float, float addrspace(1)* %.24, i64 3
  store volatile float %c3, float addrspace(1)* %.27
  %.28 = getelementptr float, float addrspace(1)* %.24, i64 4
  store volatile float %c4, float addrspace(1)* %.28
  %.29 = getelementptr float, float addrspace(1)* %.24, i64 5
  store volatile float %c5, float addrspace(1)* %.29
  %.30 = getelementptr float, float addrspace(1)* %.24, i64 6
  store volatile float %c6, float addrspace(1)* %.30
  %.31 = getelementptr float, float addrspace(1)* %.24, i64 7
  store volatile float %c7, float addrspace(1)* %.31
  ret void
}

define void @probe_wmma_mma_m16n16k16_f32_f32([8 x float] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.8, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.8, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.8, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.8, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.15
  %.16 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.16, i64 1
  %c1 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.16, i64 2
  %c2 = load volatile float, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.16, i64 3
  %c3 = load volatile float, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.16, i64 4
  %c4 = load volatile float, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.16, i64 5
  %c5 = load volatile float, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.16, i64 6
  %c6 = load volatile float, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.16, i64 7
  %c7 = load volatile float, float addrspace(1)* %.23
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9, $10, $11, $12, $13, $14, $15}, {$16, $17, $18, $19, $20, $21, $22, $23}, {$24, $25, $26, $27, $28, $29, $30, $31};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.24 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.24, i64 1
  store volatile float %r1, float addrspace(1)* %.25
  %.26 = getelementptr float, float addrspace(1)* %.24, i64 2
  store volatile float %r2, float addrspace(1)* %.26
  %.27 = getelementptr float, float addrspace(1)* %.24, i64 3
  store volatile float %r3, float addrspace(1)* %.27
  %.28 = getelementptr float, float addrspace(1)* %.24, i64 4
  store volatile float %r4, float addrspace(1)* %.28
  %.29 = getelementptr float, float addrspace(1)* %.24, i64 5
  store volatile float %r5, float addrspace(1)* %.29
  %.30 = getelementptr float, float addrspace(1)* %.24, i64 6
  store volatile float %r6, float addrspace(1)* %.30
  %.31 = getelementptr float, float addrspace(1)* %.24, i64 7
  store volatile float %r7, float addrspace(1)* %.31
  ret void
}

define void @control_i32_8_of_i32_2_i32_2_i32_8([8 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.4, i64 4
  %c4 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.4, i64 5
  %c5 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.4, i64 6
  %c6 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.4, i64 7
  %c7 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.12, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.12, i64 2
  store volatile i32 %b0, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.12, i64 3
  store volatile i32 %b1, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.12, i64 4
  store volatile i32 %c0, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.12, i64 5
  store volatile i32 %c1, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.12, i64 6
  store volatile i32 %c2, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.12, i64 7
  store volatile i32 %c3, i32 addrspace(1)* %.19
  ret void
}

define void @probe_wmma_mma_m16n16k16_s8([8 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.4, i64 4
  %c4 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.4, i64 5
  %c5 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.4, i64 6
  %c6 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.4, i64 7
  %c7 = load volatile i32, i32 addrspace(1)* %.11
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9}, {$10, $11}, {$12, $13, $14, $15, $16, $17, $18, $19};", "=r,=r,=r,=r,=r,=r,=r,=r,r,r,r,r,r,r,r,r,r,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %c4, i32 %c5, i32 %c6, i32 %c7)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %.12 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.12, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.12, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.12, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.15
  %.16 = getelementptr i32, i32 addrspace(1)* %.12, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.16
  %.17 = getelementptr i32, i32 addrspace(1)* %.12, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.17
  %.18 = getelementptr i32, i32 addrspace(1)* %.12, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.18
  %.19 = getelementptr i32, i32 addrspace(1)* %.12, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.19
  ret void
}

define void @probe_wmma_mma_m16n16k8_tf32([8 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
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
  %.8 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.8, i64 4
  %c4 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.8, i64 5
  %c5 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.8, i64 6
  %c6 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.8, i64 7
  %c7 = load volatile float, float addrspace(1)* %.15
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, {$16, $17, $18, $19, $20, $21, $22, $23};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.16 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.16, i64 1
  store volatile float %r1, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.16, i64 2
  store volatile float %r2, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.16, i64 3
  store volatile float %r3, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.16, i64 4
  store volatile float %r4, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.16, i64 5
  store volatile float %r5, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.16, i64 6
  store volatile float %r6, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.16, i64 7
  store volatile float %r7, float addrspace(1)* %.23
  ret void
}

define void @control_f32_8_of_i32_8_i32_2_f32_8([8 x float] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  %c1 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  %c2 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  %c3 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.10, i64 4
  %c4 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.10, i64 5
  %c5 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.10, i64 6
  %c6 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.10, i64 7
  %c7 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.18, i64 1
  store volatile float %c1, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.18, i64 2
  store volatile float %c2, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.18, i64 3
  store volatile float %c3, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.18, i64 4
  store volatile float %c4, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.18, i64 5
  store volatile float %c5, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.18, i64 6
  store volatile float %c6, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.18, i64 7
  store volatile float %c7, float addrspace(1)* %.25
  ret void
}

define void @probe_wmma_mma_m32n8k16_bf16([8 x float] addrspace(1)* %.out0, [8 x i32] addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 4
  %a4 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.0, i64 5
  %a5 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.0, i64 6
  %a6 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.0, i64 7
  %a7 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  %c1 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  %c2 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  %c3 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.10, i64 4
  %c4 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.10, i64 5
  %c5 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.10, i64 6
  %c6 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.10, i64 7
  %c7 = load volatile float, float addrspace(1)* %.17
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9, $10, $11, $12, $13, $14, $15}, {$16, $17}, {$18, $19, $20, $21, $22, $23, $24, $25};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,r,r,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %b0, i32 %b1, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.18 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.18, i64 1
  store volatile float %r1, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.18, i64 2
  store volatile float %r2, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.18, i64 3
  store volatile float %r3, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.18, i64 4
  store volatile float %r4, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.18, i64 5
  store volatile float %r5, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.18, i64 6
  store volatile float %r6, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.18, i64 7
  store volatile float %r7, float addrspace(1)* %.25
  ret void
}

define void @control_f32_8_of_i32_2_i32_8_f32_8([8 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  %c1 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  %c2 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  %c3 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.10, i64 4
  %c4 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.10, i64 5
  %c5 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.10, i64 6
  %c6 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.10, i64 7
  %c7 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.18, i64 1
  store volatile float %c1, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.18, i64 2
  store volatile float %c2, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.18, i64 3
  store volatile float %c3, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.18, i64 4
  store volatile float %c4, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.18, i64 5
  store volatile float %c5, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.18, i64 6
  store volatile float %c6, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.18, i64 7
  store volatile float %c7, float addrspace(1)* %.25
  ret void
}

define void @probe_wmma_mma_m8n32k16_bf16([8 x float] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1, [8 x float] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.2, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.2, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.2, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.10, i64 1
  %c1 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.10, i64 2
  %c2 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.10, i64 3
  %c3 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.10, i64 4
  %c4 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.10, i64 5
  %c5 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.10, i64 6
  %c6 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.10, i64 7
  %c7 = load volatile float, float addrspace(1)* %.17
  %r = call {float, float, float, float, float, float, float, float} asm sideeffect "wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32 {$0, $1, $2, $3, $4, $5, $6, $7}, {$8, $9}, {$10, $11, $12, $13, $14, $15, $16, $17}, {$18, $19, $20, $21, $22, $23, $24, $25};", "=f,=f,=f,=f,=f,=f,=f,=f,r,r,r,r,r,r,r,r,r,r,f,f,f,f,f,f,f,f,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7, float %c0, float %c1, float %c2, float %c3, float %c4, float %c5, float %c6, float %c7)
  %r0 = extractvalue {float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float} %r, 7
  %.18 = getelementptr [8 x float], [8 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.18, i64 1
  store volatile float %r1, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.18, i64 2
  store volatile float %r2, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.18, i64 3
  store volatile float %r3, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.18, i64 4
  store volatile float %r4, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.18, i64 5
  store volatile float %r5, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.18, i64 6
  store volatile float %r6, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.18, i64 7
  store volatile float %r7, float addrspace(1)* %.25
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

define void @probe_wmma_mma_m8n8k4_rz_f64([2 x double] addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, [2 x double] addrspace(1)* %.in2) {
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
  %r = call {double, double} asm sideeffect "wmma.mma.sync.aligned.row.col.m8n8k4.rz.f64.f64.f64.f64 {$0, $1}, {$2}, {$3}, {$4, $5};", "=d,=d,d,d,d,d,~{memory}"(double %a, double %b, double %c0, double %c1)
  %r0 = extractvalue {double, double} %r, 0
  %r1 = extractvalue {double, double} %r, 1
  %.4 = getelementptr [2 x double], [2 x double] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile double %r0, double addrspace(1)* %.4
  %.5 = getelementptr double, double addrspace(1)* %.4, i64 1
  store volatile double %r1, double addrspace(1)* %.5
  ret void
}

define void @control_of_global_f32_8_i32(i64 addrspace(1)* %.in0, [8 x float] addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.1, i64 4
  %b4 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.1, i64 5
  %b5 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.1, i64 6
  %b6 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.1, i64 7
  %b7 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.9
  ret void
}

define void @probe_wmma_store_d_row_f32_global(i64 addrspace(1)* %.in0, [8 x float] addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x float], [8 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.1, i64 4
  %b4 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.1, i64 5
  %b5 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.1, i64 6
  %b6 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.1, i64 7
  %b7 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.9
  call void asm sideeffect "wmma.store.d.sync.aligned.row.m16n16k16.global.f32 [$0], {$1, $2, $3, $4, $5, $6, $7, $8}, $9;", "l,f,f,f,f,f,f,f,f,r,~{memory}"(i64 %a, float %b0, float %b1, float %b2, float %b3, float %b4, float %b5, float %b6, float %b7, i32 %c)
  ret void
}

@llvm.used = appending global [23 x i8*] [
  i8* bitcast (%kernel.fb95dcdb* @control_f16x2_8_of_shared_i32 to i8*),
  i8* bitcast (%kernel.fb95dcdb* @probe_wmma_load_a_row_f16_shared to i8*),
  i8* bitcast (%kernel.06207606* @control_i32_4_of_shared_i32 to i8*),
  i8* bitcast (%kernel.06207606* @probe_wmma_load_b_row_bf16_shared to i8*),
  i8* bitcast (%kernel.1f8ee554* @control_f32_8_of_global_i32 to i8*),
  i8* bitcast (%kernel.1f8ee554* @probe_wmma_load_c_row_f32_global to i8*),
  i8* bitcast (%kernel.f840aba7* @control_f32_8_of_i32_4_i32_4_f32_8 to i8*),
  i8* bitcast (%kernel.f840aba7* @probe_wmma_mma_m16n16k16_bf16 to i8*),
  i8* bitcast (%kernel.efe32691* @control_f16x2_4_of_f16x2_8_f16x2_8_f16x2_4 to i8*),
  i8* bitcast (%kernel.efe32691* @probe_wmma_mma_m16n16k16_f16_f16 to i8*),
  i8* bitcast (%kernel.af101229* @control_f32_8_of_f16x2_8_f16x2_8_f32_8 to i8*),
  i8* bitcast (%kernel.af101229* @probe_wmma_mma_m16n16k16_f32_f32 to i8*),
  i8* bitcast (%kernel.a2e6d285* @control_i32_8_of_i32_2_i32_2_i32_8 to i8*),
  i8* bitcast (%kernel.a2e6d285* @probe_wmma_mma_m16n16k16_s8 to i8*),
  i8* bitcast (%kernel.f840aba7* @probe_wmma_mma_m16n16k8_tf32 to i8*),
  i8* bitcast (%kernel.b6aa6f37* @control_f32_8_of_i32_8_i32_2_f32_8 to i8*),
  i8* bitcast (%kernel.b6aa6f37* @probe_wmma_mma_m32n8k16_bf16 to i8*),
  i8* bitcast (%kernel.a54f0128* @control_f32_8_of_i32_2_i32_8_f32_8 to i8*),
  i8* bitcast (%kernel.a54f0128* @probe_wmma_mma_m8n32k16_bf16 to i8*),
  i8* bitcast (%kernel.e047f4a4* @control_f64_2_of_f64_f64_f64_2 to i8*),
  i8* bitcast (%kernel.e047f4a4* @probe_wmma_mma_m8n8k4_rz_f64 to i8*),
  i8* bitcast (%kernel.95dbccf3* @control_of_global_f32_8_i32 to i8*),
  i8* bitcast (%kernel.95dbccf3* @probe_wmma_store_d_row_f32_global to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23}
!1 = !{%kernel.fb95dcdb* @control_f16x2_8_of_shared_i32, !"kernel", i32 1}
!2 = !{%kernel.fb95dcdb* @probe_wmma_load_a_row_f16_shared, !"kernel", i32 1}
!3 = !{%kernel.06207606* @control_i32_4_of_shared_i32, !"kernel", i32 1}
!4 = !{%kernel.06207606* @probe_wmma_load_b_row_bf16_shared, !"kernel", i32 1}
!5 = !{%kernel.1f8ee554* @control_f32_8_of_global_i32, !"kernel", i32 1}
!6 = !{%kernel.1f8ee554* @probe_wmma_load_c_row_f32_global, !"kernel", i32 1}
!7 = !{%kernel.f840aba7* @control_f32_8_of_i32_4_i32_4_f32_8, !"kernel", i32 1}
!8 = !{%kernel.f840aba7* @probe_wmma_mma_m16n16k16_bf16, !"kernel", i32 1}
!9 = !{%kernel.efe32691* @control_f16x2_4_of_f16x2_8_f16x2_8_f16x2_4, !"kernel", i32 1}
!10 = !{%kernel.efe32691* @probe_wmma_mma_m16n16k16_f16_f16, !"kernel", i32 1}
!11 = !{%kernel.af101229* @control_f32_8_of_f16x2_8_f16x2_8_f32_8, !"kernel", i32 1}
!12 = !{%kernel.af101229* @probe_wmma_mma_m16n16k16_f32_f32, !"kernel", i32 1}
!13 = !{%kernel.a2e6d285* @control_i32_8_of_i32_2_i32_2_i32_8, !"kernel", i32 1}
!14 = !{%kernel.a2e6d285* @probe_wmma_mma_m16n16k16_s8, !"kernel", i32 1}
!15 = !{%kernel.f840aba7* @probe_wmma_mma_m16n16k8_tf32, !"kernel", i32 1}
!16 = !{%kernel.b6aa6f37* @control_f32_8_of_i32_8_i32_2_f32_8, !"kernel", i32 1}
!17 = !{%kernel.b6aa6f37* @probe_wmma_mma_m32n8k16_bf16, !"kernel", i32 1}
!18 = !{%kernel.a54f0128* @control_f32_8_of_i32_2_i32_8_f32_8, !"kernel", i32 1}
!19 = !{%kernel.a54f0128* @probe_wmma_mma_m8n32k16_bf16, !"kernel", i32 1}
!20 = !{%kernel.e047f4a4* @control_f64_2_of_f64_f64_f64_2, !"kernel", i32 1}
!21 = !{%kernel.e047f4a4* @probe_wmma_mma_m8n8k4_rz_f64, !"kernel", i32 1}
!22 = !{%kernel.95dbccf3* @control_of_global_f32_8_i32, !"kernel", i32 1}
!23 = !{%kernel.95dbccf3* @probe_wmma_store_d_row_f32_global, !"kernel", i32 1}
