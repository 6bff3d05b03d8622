; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.1904823c = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.b0210fc7 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.eb57f1ed = type void (i32 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.ee441376 = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16x2_of_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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

define void @probe_abs_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "abs.f16x2 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_f16_of_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a, i16 addrspace(1)* %.1
  ret void
}

define void @probe_abs_ftz_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "abs.ftz.f16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_f16_of_f16_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a, i16 addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i16 asm sideeffect "add.rn.f16 $0, $1, $2;", "=h,h,h,~{memory}"(i16 %a, i16 %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @control_f16x2_of_f16x2_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_add_rn_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "add.rn.f16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_ex2_approx_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ex2.approx.f16x2 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_f16x2_of_f16x2_f16x2_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "fma.rn.f16x2 $0, $1, $2, $3;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_ftz_sat_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "fma.rn.ftz.sat.f16x2 $0, $1, $2, $3;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @control_f16_of_f16_f16_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a, i16 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_sat_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i16, i16 addrspace(1)* %.2
  %r = call i16 asm sideeffect "fma.rn.sat.f16 $0, $1, $2, $3;", "=h,h,h,h,~{memory}"(i16 %a, i16 %b, i16 %c)
  %.3 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.3
  ret void
}

define void @probe_mul_rn_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i16 asm sideeffect "mul.rn.f16 $0, $1, $2;", "=h,h,h,~{memory}"(i16 %a, i16 %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_sat_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "mul.rn.sat.f16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_neg_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "neg.f16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_neg_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "neg.f16x2 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_set_geu_f16x2_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "set.geu.f16x2.f16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_f16x2_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_set_le_u32_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "set.le.u32.f16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_pred_pred_of_f16x2_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 zeroinitializer to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_setp_gt_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call {i1, i1} asm sideeffect "setp.gt.f16x2 $0|$1, $2, $3;", "=b,=b,r,r,~{memory}"(i32 %a, i32 %b)
  %r0 = extractvalue {i1, i1} %r, 0
  %r1 = extractvalue {i1, i1} %r, 1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r0 to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 %r1 to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_pred_of_f16_f16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_setp_lt_f16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i1 asm sideeffect "setp.lt.f16 $0, $1, $2;", "=b,h,h,~{memory}"(i16 %a, i16 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_setp_nan_f16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i1 asm sideeffect "setp.nan.f16 $0, $1, $2;", "=b,h,h,~{memory}"(i16 %a, i16 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i16, i16 addrspace(1)* %.1
  %r = call i16 asm sideeffect "sub.rn.f16 $0, $1, $2;", "=h,h,h,~{memory}"(i16 %a, i16 %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_ftz_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "sub.rn.ftz.f16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_tanh_approx_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "tanh.approx.f16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_tanh_approx_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "tanh.approx.f16x2 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [30 x i8*] [
  i8* bitcast (%kernel.c48717ef* @control_f16x2_of_f16x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_abs_f16x2 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_f16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_abs_ftz_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @control_f16_of_f16_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_add_rn_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_add_rn_f16x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_ex2_approx_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_f16x2_of_f16x2_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_fma_rn_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_fma_rn_ftz_sat_f16x2 to i8*),
  i8* bitcast (%kernel.1904823c* @control_f16_of_f16_f16_f16 to i8*),
  i8* bitcast (%kernel.1904823c* @probe_fma_rn_sat_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_mul_rn_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_mul_rn_sat_f16x2 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_neg_f16 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_neg_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_set_geu_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_set_le_u32_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_pred_pred_of_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_setp_gt_f16x2 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @control_pred_of_f16_f16 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @probe_setp_lt_f16 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @probe_setp_nan_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_sub_rn_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_sub_rn_ftz_f16x2 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_tanh_approx_f16 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tanh_approx_f16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30}
!1 = !{%kernel.c48717ef* @control_f16x2_of_f16x2, !"kernel", i32 1}
!2 = !{%kernel.c48717ef* @probe_abs_f16x2, !"kernel", i32 1}
!3 = !{%kernel.57233d7c* @control_f16_of_f16, !"kernel", i32 1}
!4 = !{%kernel.57233d7c* @probe_abs_ftz_f16, !"kernel", i32 1}
!5 = !{%kernel.ee441376* @control_f16_of_f16_f16, !"kernel", i32 1}
!6 = !{%kernel.ee441376* @probe_add_rn_f16, !"kernel", i32 1}
!7 = !{%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2, !"kernel", i32 1}
!8 = !{%kernel.55e4b4af* @probe_add_rn_f16x2, !"kernel", i32 1}
!9 = !{%kernel.c48717ef* @probe_ex2_approx_f16x2, !"kernel", i32 1}
!10 = !{%kernel.b0210fc7* @control_f16x2_of_f16x2_f16x2_f16x2, !"kernel", i32 1}
!11 = !{%kernel.b0210fc7* @probe_fma_rn_f16x2, !"kernel", i32 1}
!12 = !{%kernel.b0210fc7* @probe_fma_rn_ftz_sat_f16x2, !"kernel", i32 1}
!13 = !{%kernel.1904823c* @control_f16_of_f16_f16_f16, !"kernel", i32 1}
!14 = !{%kernel.1904823c* @probe_fma_rn_sat_f16, !"kernel", i32 1}
!15 = !{%kernel.ee441376* @probe_mul_rn_f16, !"kernel", i32 1}
!16 = !{%kernel.55e4b4af* @probe_mul_rn_sat_f16x2, !"kernel", i32 1}
!17 = !{%kernel.57233d7c* @probe_neg_f16, !"kernel", i32 1}
!18 = !{%kernel.c48717ef* @probe_neg_f16x2, !"kernel", i32 1}
!19 = !{%kernel.55e4b4af* @probe_set_geu_f16x2_f16x2, !"kernel", i32 1}
!20 = !{%kernel.55e4b4af* @control_i32_of_f16x2_f16x2, !"kernel", i32 1}
!21 = !{%kernel.55e4b4af* @probe_set_le_u32_f16x2, !"kernel", i32 1}
!22 = !{%kernel.b0210fc7* @control_pred_pred_of_f16x2_f16x2, !"kernel", i32 1}
!23 = !{%kernel.b0210fc7* @probe_setp_gt_f16x2, !"kernel", i32 1}
!24 = !{%kernel.eb57f1ed* @control_pred_of_f16_f16, !"kernel", i32 1}
!25 = !{%kernel.eb57f1ed* @probe_setp_lt_f16, !"kernel", i32 1}
!26 = !{%kernel.eb57f1ed* @probe_setp_nan_f16, !"kernel", i32 1}
!27 = !{%kernel.ee441376* @probe_sub_rn_f16, !"kernel", i32 1}
!28 = !{%kernel.55e4b4af* @probe_sub_rn_ftz_f16x2, !"kernel", i32 1}
!29 = !{%kernel.57233d7c* @probe_tanh_approx_f16, !"kernel", i32 1}
!30 = !{%kernel.c48717ef* @probe_tanh_approx_f16x2, !"kernel", i32 1}
