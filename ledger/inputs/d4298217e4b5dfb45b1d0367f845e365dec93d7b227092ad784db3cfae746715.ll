; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.07f068f1 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.2e814a97 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.5db639e9 = type void (float addrspace(1)*, i16 addrspace(1)*, float addrspace(1)*)
%kernel.bd70c80e = type void (i32 addrspace(1)*, float addrspace(1)*)
%kernel.dee0501e = type void (float addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*, float addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f32x2_of_f32x2_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.2
  ret void
}

define void @probe_add_rm_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "add.rm.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_f32_of_bf16_f32(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %b, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f32_bf16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float asm sideeffect "add.rn.f32.bf16 $0, $1, $2;", "=f,h,f,~{memory}"(i16 %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_f32_of_f16_f32(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %b, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f32_f16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float asm sideeffect "add.rn.f32.f16 $0, $1, $2;", "=f,h,f,~{memory}"(i16 %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "add.rn.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_ftz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "add.rn.ftz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "add.rp.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "add.rz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_relu_satfinite_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.relu.satfinite.tf32.f32 $0, $1;", "=r,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_satfinite_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.satfinite.tf32.f32 $0, $1;", "=r,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_relu_satfinite_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rz.relu.satfinite.tf32.f32 $0, $1;", "=r,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_satfinite_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rz.satfinite.tf32.f32 $0, $1;", "=r,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_f32x2_of_f32x2_f32x2_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rm_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %r = call i64 asm sideeffect "fma.rm.f32x2 $0, $1, $2, $3;", "=l,l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @control_f32_of_bf16_bf16_f32(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %c, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f32_bf16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "fma.rn.f32.bf16 $0, $1, $2, $3;", "=f,h,h,f,~{memory}"(i16 %a, i16 %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f16_f16_f32(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %c, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f32_f16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "fma.rn.f32.f16 $0, $1, $2, $3;", "=f,h,h,f,~{memory}"(i16 %a, i16 %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %r = call i64 asm sideeffect "fma.rn.f32x2 $0, $1, $2, $3;", "=l,l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_ftz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %r = call i64 asm sideeffect "fma.rn.ftz.f32x2 $0, $1, $2, $3;", "=l,l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %r = call i64 asm sideeffect "fma.rp.f32x2 $0, $1, $2, $3;", "=l,l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %r = call i64 asm sideeffect "fma.rz.f32x2 $0, $1, $2, $3;", "=l,l,l,l,~{memory}"(i64 %a, i64 %b, i64 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f32_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.3
  ret void
}

define void @probe_max3_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "max.NaN.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_max3_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "max.abs.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_max3_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "max.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_max3_ftz_NaN_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "max.ftz.NaN.abs.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_min3_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "min.NaN.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_min3_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "min.abs.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_min3_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "min.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_min3_ftz_NaN_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.in2, i64 %.i
  %c = load volatile float, float addrspace(1)* %.2
  %r = call float asm sideeffect "min.ftz.NaN.abs.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_mul_rm_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "mul.rm.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "mul.rn.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_ftz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "mul.rn.ftz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rp_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "mul.rp.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "mul.rz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rm_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "sub.rm.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_f32_bf16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float asm sideeffect "sub.rn.f32.bf16 $0, $1, $2;", "=f,h,f,~{memory}"(i16 %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_f32_f16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0, float addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.in1, i64 %.i
  %b = load volatile float, float addrspace(1)* %.1
  %r = call float asm sideeffect "sub.rn.f32.f16 $0, $1, $2;", "=f,h,f,~{memory}"(i16 %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "sub.rn.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rn_ftz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "sub.rn.ftz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rp_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "sub.rp.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_sub_rz_f32x2(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %r = call i64 asm sideeffect "sub.rz.f32x2 $0, $1, $2;", "=l,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [46 x i8*] [
  i8* bitcast (%kernel.2e814a97* @control_f32x2_of_f32x2_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_add_rm_f32x2 to i8*),
  i8* bitcast (%kernel.5db639e9* @control_f32_of_bf16_f32 to i8*),
  i8* bitcast (%kernel.5db639e9* @probe_add_rn_f32_bf16 to i8*),
  i8* bitcast (%kernel.5db639e9* @control_f32_of_f16_f32 to i8*),
  i8* bitcast (%kernel.5db639e9* @probe_add_rn_f32_f16 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_add_rn_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_add_rn_ftz_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_add_rp_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_add_rz_f32x2 to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_i32_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rn_relu_satfinite_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rn_satfinite_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rz_relu_satfinite_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rz_satfinite_tf32_f32 to i8*),
  i8* bitcast (%kernel.07f068f1* @control_f32x2_of_f32x2_f32x2_f32x2 to i8*),
  i8* bitcast (%kernel.07f068f1* @probe_fma_rm_f32x2 to i8*),
  i8* bitcast (%kernel.dee0501e* @control_f32_of_bf16_bf16_f32 to i8*),
  i8* bitcast (%kernel.dee0501e* @probe_fma_rn_f32_bf16 to i8*),
  i8* bitcast (%kernel.dee0501e* @control_f32_of_f16_f16_f32 to i8*),
  i8* bitcast (%kernel.dee0501e* @probe_fma_rn_f32_f16 to i8*),
  i8* bitcast (%kernel.07f068f1* @probe_fma_rn_f32x2 to i8*),
  i8* bitcast (%kernel.07f068f1* @probe_fma_rn_ftz_f32x2 to i8*),
  i8* bitcast (%kernel.07f068f1* @probe_fma_rp_f32x2 to i8*),
  i8* bitcast (%kernel.07f068f1* @probe_fma_rz_f32x2 to i8*),
  i8* bitcast (%kernel.f5343573* @control_f32_of_f32_f32_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_max3_NaN_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_max3_abs_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_max3_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_max3_ftz_NaN_abs_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_min3_NaN_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_min3_abs_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_min3_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_min3_ftz_NaN_abs_f32 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_mul_rm_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_mul_rn_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_mul_rn_ftz_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_mul_rp_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_mul_rz_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_sub_rm_f32x2 to i8*),
  i8* bitcast (%kernel.5db639e9* @probe_sub_rn_f32_bf16 to i8*),
  i8* bitcast (%kernel.5db639e9* @probe_sub_rn_f32_f16 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_sub_rn_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_sub_rn_ftz_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_sub_rp_f32x2 to i8*),
  i8* bitcast (%kernel.2e814a97* @probe_sub_rz_f32x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46}
!1 = !{%kernel.2e814a97* @control_f32x2_of_f32x2_f32x2, !"kernel", i32 1}
!2 = !{%kernel.2e814a97* @probe_add_rm_f32x2, !"kernel", i32 1}
!3 = !{%kernel.5db639e9* @control_f32_of_bf16_f32, !"kernel", i32 1}
!4 = !{%kernel.5db639e9* @probe_add_rn_f32_bf16, !"kernel", i32 1}
!5 = !{%kernel.5db639e9* @control_f32_of_f16_f32, !"kernel", i32 1}
!6 = !{%kernel.5db639e9* @probe_add_rn_f32_f16, !"kernel", i32 1}
!7 = !{%kernel.2e814a97* @probe_add_rn_f32x2, !"kernel", i32 1}
!8 = !{%kernel.2e814a97* @probe_add_rn_ftz_f32x2, !"kernel", i32 1}
!9 = !{%kernel.2e814a97* @probe_add_rp_f32x2, !"kernel", i32 1}
!10 = !{%kernel.2e814a97* @probe_add_rz_f32x2, !"kernel", i32 1}
!11 = !{%kernel.bd70c80e* @control_i32_of_f32, !"kernel", i32 1}
!12 = !{%kernel.bd70c80e* @probe_cvt_rn_relu_satfinite_tf32_f32, !"kernel", i32 1}
!13 = !{%kernel.bd70c80e* @probe_cvt_rn_satfinite_tf32_f32, !"kernel", i32 1}
!14 = !{%kernel.bd70c80e* @probe_cvt_rz_relu_satfinite_tf32_f32, !"kernel", i32 1}
!15 = !{%kernel.bd70c80e* @probe_cvt_rz_satfinite_tf32_f32, !"kernel", i32 1}
!16 = !{%kernel.07f068f1* @control_f32x2_of_f32x2_f32x2_f32x2, !"kernel", i32 1}
!17 = !{%kernel.07f068f1* @probe_fma_rm_f32x2, !"kernel", i32 1}
!18 = !{%kernel.dee0501e* @control_f32_of_bf16_bf16_f32, !"kernel", i32 1}
!19 = !{%kernel.dee0501e* @probe_fma_rn_f32_bf16, !"kernel", i32 1}
!20 = !{%kernel.dee0501e* @control_f32_of_f16_f16_f32, !"kernel", i32 1}
!21 = !{%kernel.dee0501e* @probe_fma_rn_f32_f16, !"kernel", i32 1}
!22 = !{%kernel.07f068f1* @probe_fma_rn_f32x2, !"kernel", i32 1}
!23 = !{%kernel.07f068f1* @probe_fma_rn_ftz_f32x2, !"kernel", i32 1}
!24 = !{%kernel.07f068f1* @probe_fma_rp_f32x2, !"kernel", i32 1}
!25 = !{%kernel.07f068f1* @probe_fma_rz_f32x2, !"kernel", i32 1}
!26 = !{%kernel.f5343573* @control_f32_of_f32_f32_f32, !"kernel", i32 1}
!27 = !{%kernel.f5343573* @probe_max3_NaN_f32, !"kernel", i32 1}
!28 = !{%kernel.f5343573* @probe_max3_abs_f32, !"kernel", i32 1}
!29 = !{%kernel.f5343573* @probe_max3_f32, !"kernel", i32 1}
!30 = !{%kernel.f5343573* @probe_max3_ftz_NaN_abs_f32, !"kernel", i32 1}
!31 = !{%kernel.f5343573* @probe_min3_NaN_f32, !"kernel", i32 1}
!32 = !{%kernel.f5343573* @probe_min3_abs_f32, !"kernel", i32 1}
!33 = !{%kernel.f5343573* @probe_min3_f32, !"kernel", i32 1}
!34 = !{%kernel.f5343573* @probe_min3_ftz_NaN_abs_f32, !"kernel", i32 1}
!35 = !{%kernel.2e814a97* @probe_mul_rm_f32x2, !"kernel", i32 1}
!36 = !{%kernel.2e814a97* @probe_mul_rn_f32x2, !"kernel", i32 1}
!37 = !{%kernel.2e814a97* @probe_mul_rn_ftz_f32x2, !"kernel", i32 1}
!38 = !{%kernel.2e814a97* @probe_mul_rp_f32x2, !"kernel", i32 1}
!39 = !{%kernel.2e814a97* @probe_mul_rz_f32x2, !"kernel", i32 1}
!40 = !{%kernel.2e814a97* @probe_sub_rm_f32x2, !"kernel", i32 1}
!41 = !{%kernel.5db639e9* @probe_sub_rn_f32_bf16, !"kernel", i32 1}
!42 = !{%kernel.5db639e9* @probe_sub_rn_f32_f16, !"kernel", i32 1}
!43 = !{%kernel.2e814a97* @probe_sub_rn_f32x2, !"kernel", i32 1}
!44 = !{%kernel.2e814a97* @probe_sub_rn_ftz_f32x2, !"kernel", i32 1}
!45 = !{%kernel.2e814a97* @probe_sub_rp_f32x2, !"kernel", i32 1}
!46 = !{%kernel.2e814a97* @probe_sub_rz_f32x2, !"kernel", i32 1}
