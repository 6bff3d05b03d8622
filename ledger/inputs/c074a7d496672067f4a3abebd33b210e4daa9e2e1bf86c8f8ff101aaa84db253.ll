; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0937066d = type void (i64 addrspace(1)*, [2 x float] addrspace(1)*)
%kernel.17dc3290 = type void (i64 addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.64b5eb3a = type void ([4 x float] addrspace(1)*, i64 addrspace(1)*, [4 x float] addrspace(1)*)
%kernel.73c32961 = type void ([2 x float] addrspace(1)*, i64 addrspace(1)*, [2 x float] addrspace(1)*)
%kernel.77b2751f = type void (i64 addrspace(1)*, [2 x i16] addrspace(1)*)
%kernel.82e6f811 = type void (i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.92ad4e01 = type void (i128 addrspace(1)*, i64 addrspace(1)*, i128 addrspace(1)*, i128 addrspace(1)*)
%kernel.945ef108 = type void (i64 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.bdbaa900 = type void (i16 addrspace(1)*, i64 addrspace(1)*, i16 addrspace(1)*)
%kernel.bdc9df32 = type void (i64 addrspace(1)*, [8 x i16] addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.dc3a864d = type void (i128 addrspace(1)*, i64 addrspace(1)*, i128 addrspace(1)*)
%kernel.dd362ae5 = type void ([2 x i32] addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.df42ebef = type void ([4 x i32] addrspace(1)*, i64 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.eb77b3ef = type void ([8 x i16] addrspace(1)*, i64 addrspace(1)*, [8 x i16] addrspace(1)*)
%kernel.fae106e3 = type void ([2 x i16] addrspace(1)*, i64 addrspace(1)*, [2 x i16] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_of_global_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_atom_acq_rel_cluster_global_add_u32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.acq_rel.cluster.global.add.u32 $0, [$1], $2;", "=r,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_bf16_of_global_bf16(i16 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %b, i16 addrspace(1)* %.2
  ret void
}

define void @probe_atom_global_add_noftz_bf16(i16 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i16 asm sideeffect "atom.global.add.noftz.bf16 $0, [$1], $2;", "=h,l,h,~{memory}"(i64 %a, i16 %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @control_bf16x2_of_global_bf16x2(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_atom_global_add_noftz_bf16x2(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.global.add.noftz.bf16x2 $0, [$1], $2;", "=r,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_bf16x2_4_of_global_bf16x2_4([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %b0, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.5, i64 1
  store volatile i32 %b1, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.5, i64 2
  store volatile i32 %b2, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.5, i64 3
  store volatile i32 %b3, i32 addrspace(1)* %.8
  ret void
}

define void @probe_atom_global_add_noftz_v4_bf16x2([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %r = call {i32, i32, i32, i32} asm sideeffect "atom.global.add.noftz.v4.bf16x2 {$0, $1, $2, $3}, [$4], {$5, $6, $7, $8};", "=r,=r,=r,=r,l,r,r,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.5 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.5, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.5, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.5, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.8
  ret void
}

define void @control_f16_8_of_global_f16_8([8 x i16] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [8 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.1, i64 2
  %b2 = load volatile i16, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.1, i64 3
  %b3 = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.1, i64 4
  %b4 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.1, i64 5
  %b5 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.1, i64 6
  %b6 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.1, i64 7
  %b7 = load volatile i16, i16 addrspace(1)* %.8
  %.9 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i16 %b0, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.9, i64 1
  store volatile i16 %b1, i16 addrspace(1)* %.10
  %.11 = getelementptr i16, i16 addrspace(1)* %.9, i64 2
  store volatile i16 %b2, i16 addrspace(1)* %.11
  %.12 = getelementptr i16, i16 addrspace(1)* %.9, i64 3
  store volatile i16 %b3, i16 addrspace(1)* %.12
  %.13 = getelementptr i16, i16 addrspace(1)* %.9, i64 4
  store volatile i16 %b4, i16 addrspace(1)* %.13
  %.14 = getelementptr i16, i16 addrspace(1)* %.9, i64 5
  store volatile i16 %b5, i16 addrspace(1)* %.14
  %.15 = getelementptr i16, i16 addrspace(1)* %.9, i64 6
  store volatile i16 %b6, i16 addrspace(1)* %.15
  %.16 = getelementptr i16, i16 addrspace(1)* %.9, i64 7
  store volatile i16 %b7, i16 addrspace(1)* %.16
  ret void
}

define void @probe_atom_global_add_noftz_v8_f16([8 x i16] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [8 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.1, i64 2
  %b2 = load volatile i16, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.1, i64 3
  %b3 = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.1, i64 4
  %b4 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.1, i64 5
  %b5 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.1, i64 6
  %b6 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.1, i64 7
  %b7 = load volatile i16, i16 addrspace(1)* %.8
  %r = call {i16, i16, i16, i16, i16, i16, i16, i16} asm sideeffect "atom.global.add.noftz.v8.f16 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8], {$9, $10, $11, $12, $13, $14, $15, $16};", "=h,=h,=h,=h,=h,=h,=h,=h,l,h,h,h,h,h,h,h,h,~{memory}"(i64 %a, i16 %b0, i16 %b1, i16 %b2, i16 %b3, i16 %b4, i16 %b5, i16 %b6, i16 %b7)
  %r0 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 0
  %r1 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 1
  %r2 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 2
  %r3 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 3
  %r4 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 4
  %r5 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 5
  %r6 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 6
  %r7 = extractvalue {i16, i16, i16, i16, i16, i16, i16, i16} %r, 7
  %.9 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i16 %r0, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.9, i64 1
  store volatile i16 %r1, i16 addrspace(1)* %.10
  %.11 = getelementptr i16, i16 addrspace(1)* %.9, i64 2
  store volatile i16 %r2, i16 addrspace(1)* %.11
  %.12 = getelementptr i16, i16 addrspace(1)* %.9, i64 3
  store volatile i16 %r3, i16 addrspace(1)* %.12
  %.13 = getelementptr i16, i16 addrspace(1)* %.9, i64 4
  store volatile i16 %r4, i16 addrspace(1)* %.13
  %.14 = getelementptr i16, i16 addrspace(1)* %.9, i64 5
  store volatile i16 %r5, i16 addrspace(1)* %.14
  %.15 = getelementptr i16, i16 addrspace(1)* %.9, i64 6
  store volatile i16 %r6, i16 addrspace(1)* %.15
  %.16 = getelementptr i16, i16 addrspace(1)* %.9, i64 7
  store volatile i16 %r7, i16 addrspace(1)* %.16
  ret void
}

define void @control_f32_2_of_global_f32_2([2 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr [2 x float], [2 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %b0, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.3, i64 1
  store volatile float %b1, float addrspace(1)* %.4
  ret void
}

define void @probe_atom_global_add_v2_f32([2 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %r = call {float, float} asm sideeffect "atom.global.add.v2.f32 {$0, $1}, [$2], {$3, $4};", "=f,=f,l,f,f,~{memory}"(i64 %a, float %b0, float %b1)
  %r0 = extractvalue {float, float} %r, 0
  %r1 = extractvalue {float, float} %r, 1
  %.3 = getelementptr [2 x float], [2 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.3, i64 1
  store volatile float %r1, float addrspace(1)* %.4
  ret void
}

define void @control_f32_4_of_global_f32_4([4 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [4 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %b0, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.5, i64 1
  store volatile float %b1, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.5, i64 2
  store volatile float %b2, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.5, i64 3
  store volatile float %b3, float addrspace(1)* %.8
  ret void
}

define void @probe_atom_global_add_v4_f32([4 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [4 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  %r = call {float, float, float, float} asm sideeffect "atom.global.add.v4.f32 {$0, $1, $2, $3}, [$4], {$5, $6, $7, $8};", "=f,=f,=f,=f,l,f,f,f,f,~{memory}"(i64 %a, float %b0, float %b1, float %b2, float %b3)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.5 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.5, i64 1
  store volatile float %r1, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.5, i64 2
  store volatile float %r2, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.5, i64 3
  store volatile float %r3, float addrspace(1)* %.8
  ret void
}

define void @control_i128_of_global_i128_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.3
  ret void
}

define void @probe_atom_global_cas_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %r = call i128 asm sideeffect "atom.global.cas.b128 $0, [$1], $2, $3;", "=q,l,q,q,~{memory}"(i64 %a, i128 %b, i128 %c)
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.3
  ret void
}

define void @control_i128_of_global_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.2
  ret void
}

define void @probe_atom_global_exch_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %r = call i128 asm sideeffect "atom.global.exch.b128 $0, [$1], $2;", "=q,l,q,~{memory}"(i64 %a, i128 %b)
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.2
  ret void
}

define void @control_bf16_2_of_global_bf16_2([2 x i16] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i16 %b0, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.3, i64 1
  store volatile i16 %b1, i16 addrspace(1)* %.4
  ret void
}

define void @probe_atom_global_max_noftz_v2_bf16([2 x i16] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %r = call {i16, i16} asm sideeffect "atom.global.max.noftz.v2.bf16 {$0, $1}, [$2], {$3, $4};", "=h,=h,l,h,h,~{memory}"(i64 %a, i16 %b0, i16 %b1)
  %r0 = extractvalue {i16, i16} %r, 0
  %r1 = extractvalue {i16, i16} %r, 1
  %.3 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i16 %r0, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.3, i64 1
  store volatile i16 %r1, i16 addrspace(1)* %.4
  ret void
}

define void @control_f16x2_2_of_global_f16x2_2([2 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %b0, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  store volatile i32 %b1, i32 addrspace(1)* %.4
  ret void
}

define void @probe_atom_global_min_noftz_v2_f16x2([2 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %r = call {i32, i32} asm sideeffect "atom.global.min.noftz.v2.f16x2 {$0, $1}, [$2], {$3, $4};", "=r,=r,l,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.3 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.4
  ret void
}

define void @probe_atom_relaxed_cluster_global_add_u32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.relaxed.cluster.global.add.u32 $0, [$1], $2;", "=r,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i128_of_ptr_i128_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.3
  ret void
}

define void @probe_atom_relaxed_sys_cas_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %r = call i128 asm sideeffect "atom.relaxed.sys.cas.b128 $0, [$1], $2, $3;", "=q,l,q,q,~{memory}"(i64 %a, i128 %b, i128 %c)
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.3
  ret void
}

define void @control_i128_of_ptr_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.2
  ret void
}

define void @probe_atom_relaxed_sys_exch_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %r = call i128 asm sideeffect "atom.relaxed.sys.exch.b128 $0, [$1], $2;", "=q,l,q,~{memory}"(i64 %a, i128 %b)
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.2
  ret void
}

define void @control_i128_of_shared_i128_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.3
  ret void
}

define void @probe_atom_shared_cas_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1, i128 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i128, i128 addrspace(1)* %.2
  %r = call i128 asm sideeffect "atom.shared.cas.b128 $0, [$1], $2, $3;", "=q,l,q,q,~{memory}"(i64 %a, i128 %b, i128 %c)
  %.3 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.3
  ret void
}

define void @control_i32_of_i32_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.2
  ret void
}

define void @probe_atom_shared_cluster_add_u32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.shared::cluster.add.u32 $0, [$1], $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i128_of_shared_i128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %b, i128 addrspace(1)* %.2
  ret void
}

define void @probe_atom_shared_exch_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i128 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i128, i128 addrspace(1)* %.1
  %r = call i128 asm sideeffect "atom.shared.exch.b128 $0, [$1], $2;", "=q,l,q,~{memory}"(i64 %a, i128 %b)
  %.2 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.2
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

define void @probe_ld_acquire_cluster_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.acquire.cluster.global.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_shared_cluster_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.shared::cluster.b32 $0, [$1];", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_of_global_bf16x2(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_red_global_add_noftz_bf16x2(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "red.global.add.noftz.bf16x2 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_global_f16x2(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_red_global_add_noftz_f16x2(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "red.global.add.noftz.f16x2 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_global_bf16x2_4(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  ret void
}

define void @probe_red_global_add_noftz_v4_bf16x2(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  call void asm sideeffect "red.global.add.noftz.v4.bf16x2 [$0], {$1, $2, $3, $4};", "l,r,r,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3)
  ret void
}

define void @control_of_global_f16_8(i64 addrspace(1)* %.in0, [8 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.1, i64 2
  %b2 = load volatile i16, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.1, i64 3
  %b3 = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.1, i64 4
  %b4 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.1, i64 5
  %b5 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.1, i64 6
  %b6 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.1, i64 7
  %b7 = load volatile i16, i16 addrspace(1)* %.8
  ret void
}

define void @probe_red_global_add_noftz_v8_f16(i64 addrspace(1)* %.in0, [8 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i16], [8 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.1, i64 2
  %b2 = load volatile i16, i16 addrspace(1)* %.3
  %.4 = getelementptr i16, i16 addrspace(1)* %.1, i64 3
  %b3 = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.1, i64 4
  %b4 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.1, i64 5
  %b5 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.1, i64 6
  %b6 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.1, i64 7
  %b7 = load volatile i16, i16 addrspace(1)* %.8
  call void asm sideeffect "red.global.add.noftz.v8.f16 [$0], {$1, $2, $3, $4, $5, $6, $7, $8};", "l,h,h,h,h,h,h,h,h,~{memory}"(i64 %a, i16 %b0, i16 %b1, i16 %b2, i16 %b3, i16 %b4, i16 %b5, i16 %b6, i16 %b7)
  ret void
}

define void @control_of_global_f32_2(i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  ret void
}

define void @probe_red_global_add_v2_f32(i64 addrspace(1)* %.in0, [2 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  call void asm sideeffect "red.global.add.v2.f32 [$0], {$1, $2};", "l,f,f,~{memory}"(i64 %a, float %b0, float %b1)
  ret void
}

define void @control_of_global_f32_4(i64 addrspace(1)* %.in0, [4 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  ret void
}

define void @probe_red_global_add_v4_f32(i64 addrspace(1)* %.in0, [4 x float] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  %b1 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  %b2 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  %b3 = load volatile float, float addrspace(1)* %.4
  call void asm sideeffect "red.global.add.v4.f32 [$0], {$1, $2, $3, $4};", "l,f,f,f,f,~{memory}"(i64 %a, float %b0, float %b1, float %b2, float %b3)
  ret void
}

define void @control_of_global_bf16_2(i64 addrspace(1)* %.in0, [2 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  ret void
}

define void @probe_red_global_max_noftz_v2_bf16(i64 addrspace(1)* %.in0, [2 x i16] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.1, i64 1
  %b1 = load volatile i16, i16 addrspace(1)* %.2
  call void asm sideeffect "red.global.max.noftz.v2.bf16 [$0], {$1, $2};", "l,h,h,~{memory}"(i64 %a, i16 %b0, i16 %b1)
  ret void
}

define void @control_of_global_f16x2_2(i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  ret void
}

define void @probe_red_global_min_noftz_v2_f16x2(i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  call void asm sideeffect "red.global.min.noftz.v2.f16x2 [$0], {$1, $2};", "l,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1)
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

define void @probe_red_release_cluster_global_add_u32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "red.release.cluster.global.add.u32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_st_release_cluster_global_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.release.cluster.global.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_i32_i32(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_st_shared_cluster_b32(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.shared::cluster.b32 [$0], $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

@llvm.used = appending global [58 x i8*] [
  i8* bitcast (%kernel.a2d9d5c8* @control_i32_of_global_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_acq_rel_cluster_global_add_u32 to i8*),
  i8* bitcast (%kernel.bdbaa900* @control_bf16_of_global_bf16 to i8*),
  i8* bitcast (%kernel.bdbaa900* @probe_atom_global_add_noftz_bf16 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @control_bf16x2_of_global_bf16x2 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_global_add_noftz_bf16x2 to i8*),
  i8* bitcast (%kernel.df42ebef* @control_bf16x2_4_of_global_bf16x2_4 to i8*),
  i8* bitcast (%kernel.df42ebef* @probe_atom_global_add_noftz_v4_bf16x2 to i8*),
  i8* bitcast (%kernel.eb77b3ef* @control_f16_8_of_global_f16_8 to i8*),
  i8* bitcast (%kernel.eb77b3ef* @probe_atom_global_add_noftz_v8_f16 to i8*),
  i8* bitcast (%kernel.73c32961* @control_f32_2_of_global_f32_2 to i8*),
  i8* bitcast (%kernel.73c32961* @probe_atom_global_add_v2_f32 to i8*),
  i8* bitcast (%kernel.64b5eb3a* @control_f32_4_of_global_f32_4 to i8*),
  i8* bitcast (%kernel.64b5eb3a* @probe_atom_global_add_v4_f32 to i8*),
  i8* bitcast (%kernel.92ad4e01* @control_i128_of_global_i128_i128 to i8*),
  i8* bitcast (%kernel.92ad4e01* @probe_atom_global_cas_b128 to i8*),
  i8* bitcast (%kernel.dc3a864d* @control_i128_of_global_i128 to i8*),
  i8* bitcast (%kernel.dc3a864d* @probe_atom_global_exch_b128 to i8*),
  i8* bitcast (%kernel.fae106e3* @control_bf16_2_of_global_bf16_2 to i8*),
  i8* bitcast (%kernel.fae106e3* @probe_atom_global_max_noftz_v2_bf16 to i8*),
  i8* bitcast (%kernel.dd362ae5* @control_f16x2_2_of_global_f16x2_2 to i8*),
  i8* bitcast (%kernel.dd362ae5* @probe_atom_global_min_noftz_v2_f16x2 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_atom_relaxed_cluster_global_add_u32 to i8*),
  i8* bitcast (%kernel.92ad4e01* @control_i128_of_ptr_i128_i128 to i8*),
  i8* bitcast (%kernel.92ad4e01* @probe_atom_relaxed_sys_cas_b128 to i8*),
  i8* bitcast (%kernel.dc3a864d* @control_i128_of_ptr_i128 to i8*),
  i8* bitcast (%kernel.dc3a864d* @probe_atom_relaxed_sys_exch_b128 to i8*),
  i8* bitcast (%kernel.92ad4e01* @control_i128_of_shared_i128_i128 to i8*),
  i8* bitcast (%kernel.92ad4e01* @probe_atom_shared_cas_b128 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_i32_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_atom_shared_cluster_add_u32 to i8*),
  i8* bitcast (%kernel.dc3a864d* @control_i128_of_shared_i128 to i8*),
  i8* bitcast (%kernel.dc3a864d* @probe_atom_shared_exch_b128 to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_global to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_acquire_cluster_global_b32 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_i32_of_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_ld_shared_cluster_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_bf16x2 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_red_global_add_noftz_bf16x2 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_f16x2 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_red_global_add_noftz_f16x2 to i8*),
  i8* bitcast (%kernel.945ef108* @control_of_global_bf16x2_4 to i8*),
  i8* bitcast (%kernel.945ef108* @probe_red_global_add_noftz_v4_bf16x2 to i8*),
  i8* bitcast (%kernel.bdc9df32* @control_of_global_f16_8 to i8*),
  i8* bitcast (%kernel.bdc9df32* @probe_red_global_add_noftz_v8_f16 to i8*),
  i8* bitcast (%kernel.0937066d* @control_of_global_f32_2 to i8*),
  i8* bitcast (%kernel.0937066d* @probe_red_global_add_v2_f32 to i8*),
  i8* bitcast (%kernel.17dc3290* @control_of_global_f32_4 to i8*),
  i8* bitcast (%kernel.17dc3290* @probe_red_global_add_v4_f32 to i8*),
  i8* bitcast (%kernel.77b2751f* @control_of_global_bf16_2 to i8*),
  i8* bitcast (%kernel.77b2751f* @probe_red_global_max_noftz_v2_bf16 to i8*),
  i8* bitcast (%kernel.82e6f811* @control_of_global_f16x2_2 to i8*),
  i8* bitcast (%kernel.82e6f811* @probe_red_global_min_noftz_v2_f16x2 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_red_release_cluster_global_add_u32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_release_cluster_global_b32 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_of_i32_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_st_shared_cluster_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58}
!1 = !{%kernel.a2d9d5c8* @control_i32_of_global_i32, !"kernel", i32 1}
!2 = !{%kernel.a2d9d5c8* @probe_atom_acq_rel_cluster_global_add_u32, !"kernel", i32 1}
!3 = !{%kernel.bdbaa900* @control_bf16_of_global_bf16, !"kernel", i32 1}
!4 = !{%kernel.bdbaa900* @probe_atom_global_add_noftz_bf16, !"kernel", i32 1}
!5 = !{%kernel.a2d9d5c8* @control_bf16x2_of_global_bf16x2, !"kernel", i32 1}
!6 = !{%kernel.a2d9d5c8* @probe_atom_global_add_noftz_bf16x2, !"kernel", i32 1}
!7 = !{%kernel.df42ebef* @control_bf16x2_4_of_global_bf16x2_4, !"kernel", i32 1}
!8 = !{%kernel.df42ebef* @probe_atom_global_add_noftz_v4_bf16x2, !"kernel", i32 1}
!9 = !{%kernel.eb77b3ef* @control_f16_8_of_global_f16_8, !"kernel", i32 1}
!10 = !{%kernel.eb77b3ef* @probe_atom_global_add_noftz_v8_f16, !"kernel", i32 1}
!11 = !{%kernel.73c32961* @control_f32_2_of_global_f32_2, !"kernel", i32 1}
!12 = !{%kernel.73c32961* @probe_atom_global_add_v2_f32, !"kernel", i32 1}
!13 = !{%kernel.64b5eb3a* @control_f32_4_of_global_f32_4, !"kernel", i32 1}
!14 = !{%kernel.64b5eb3a* @probe_atom_global_add_v4_f32, !"kernel", i32 1}
!15 = !{%kernel.92ad4e01* @control_i128_of_global_i128_i128, !"kernel", i32 1}
!16 = !{%kernel.92ad4e01* @probe_atom_global_cas_b128, !"kernel", i32 1}
!17 = !{%kernel.dc3a864d* @control_i128_of_global_i128, !"kernel", i32 1}
!18 = !{%kernel.dc3a864d* @probe_atom_global_exch_b128, !"kernel", i32 1}
!19 = !{%kernel.fae106e3* @control_bf16_2_of_global_bf16_2, !"kernel", i32 1}
!20 = !{%kernel.fae106e3* @probe_atom_global_max_noftz_v2_bf16, !"kernel", i32 1}
!21 = !{%kernel.dd362ae5* @control_f16x2_2_of_global_f16x2_2, !"kernel", i32 1}
!22 = !{%kernel.dd362ae5* @probe_atom_global_min_noftz_v2_f16x2, !"kernel", i32 1}
!23 = !{%kernel.a2d9d5c8* @probe_atom_relaxed_cluster_global_add_u32, !"kernel", i32 1}
!24 = !{%kernel.92ad4e01* @control_i128_of_ptr_i128_i128, !"kernel", i32 1}
!25 = !{%kernel.92ad4e01* @probe_atom_relaxed_sys_cas_b128, !"kernel", i32 1}
!26 = !{%kernel.dc3a864d* @control_i128_of_ptr_i128, !"kernel", i32 1}
!27 = !{%kernel.dc3a864d* @probe_atom_relaxed_sys_exch_b128, !"kernel", i32 1}
!28 = !{%kernel.92ad4e01* @control_i128_of_shared_i128_i128, !"kernel", i32 1}
!29 = !{%kernel.92ad4e01* @probe_atom_shared_cas_b128, !"kernel", i32 1}
!30 = !{%kernel.55e4b4af* @control_i32_of_i32_i32, !"kernel", i32 1}
!31 = !{%kernel.55e4b4af* @probe_atom_shared_cluster_add_u32, !"kernel", i32 1}
!32 = !{%kernel.dc3a864d* @control_i128_of_shared_i128, !"kernel", i32 1}
!33 = !{%kernel.dc3a864d* @probe_atom_shared_exch_b128, !"kernel", i32 1}
!34 = !{%kernel.a76f6209* @control_i32_of_global, !"kernel", i32 1}
!35 = !{%kernel.a76f6209* @probe_ld_acquire_cluster_global_b32, !"kernel", i32 1}
!36 = !{%kernel.c48717ef* @control_i32_of_i32, !"kernel", i32 1}
!37 = !{%kernel.c48717ef* @probe_ld_shared_cluster_b32, !"kernel", i32 1}
!38 = !{%kernel.b7369429* @control_of_global_bf16x2, !"kernel", i32 1}
!39 = !{%kernel.b7369429* @probe_red_global_add_noftz_bf16x2, !"kernel", i32 1}
!40 = !{%kernel.b7369429* @control_of_global_f16x2, !"kernel", i32 1}
!41 = !{%kernel.b7369429* @probe_red_global_add_noftz_f16x2, !"kernel", i32 1}
!42 = !{%kernel.945ef108* @control_of_global_bf16x2_4, !"kernel", i32 1}
!43 = !{%kernel.945ef108* @probe_red_global_add_noftz_v4_bf16x2, !"kernel", i32 1}
!44 = !{%kernel.bdc9df32* @control_of_global_f16_8, !"kernel", i32 1}
!45 = !{%kernel.bdc9df32* @probe_red_global_add_noftz_v8_f16, !"kernel", i32 1}
!46 = !{%kernel.0937066d* @control_of_global_f32_2, !"kernel", i32 1}
!47 = !{%kernel.0937066d* @probe_red_global_add_v2_f32, !"kernel", i32 1}
!48 = !{%kernel.17dc3290* @control_of_global_f32_4, !"kernel", i32 1}
!49 = !{%kernel.17dc3290* @probe_red_global_add_v4_f32, !"kernel", i32 1}
!50 = !{%kernel.77b2751f* @control_of_global_bf16_2, !"kernel", i32 1}
!51 = !{%kernel.77b2751f* @probe_red_global_max_noftz_v2_bf16, !"kernel", i32 1}
!52 = !{%kernel.82e6f811* @control_of_global_f16x2_2, !"kernel", i32 1}
!53 = !{%kernel.82e6f811* @probe_red_global_min_noftz_v2_f16x2, !"kernel", i32 1}
!54 = !{%kernel.b7369429* @control_of_global_i32, !"kernel", i32 1}
!55 = !{%kernel.b7369429* @probe_red_release_cluster_global_add_u32, !"kernel", i32 1}
!56 = !{%kernel.b7369429* @probe_st_release_cluster_global_b32, !"kernel", i32 1}
!57 = !{%kernel.c48717ef* @control_of_i32_i32, !"kernel", i32 1}
!58 = !{%kernel.c48717ef* @probe_st_shared_cluster_b32, !"kernel", i32 1}
