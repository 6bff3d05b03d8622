; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.1904823c = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.8713ce6d = type void (float addrspace(1)*, i16 addrspace(1)*)
%kernel.91544a9d = type void (i32 addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.b0210fc7 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.bd70c80e = type void (i32 addrspace(1)*, float addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.dc7c2be7 = type void (i16 addrspace(1)*, float addrspace(1)*)
%kernel.ee441376 = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.fabs.v2bf16(<2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float, float)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn.satfinite(float, float)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz.relu(float, float)
declare <2 x bfloat> @llvm.nvvm.fma.rn.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fma.rn.relu.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fmax.bf16x2(<2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fmin.bf16x2(<2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.neg.bf16x2(<2 x bfloat>)
declare <2 x half> @llvm.nvvm.ff2f16x2.rn(float, float)
declare <2 x half> @llvm.nvvm.ff2f16x2.rn.satfinite(float, float)
declare <2 x half> @llvm.nvvm.ff2f16x2.rz.relu(float, float)
declare <2 x half> @llvm.nvvm.fma.rn.ftz.relu.f16x2(<2 x half>, <2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fmax.ftz.nan.f16x2(<2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fmin.ftz.nan.f16x2(<2 x half>, <2 x half>)
declare bfloat @llvm.nvvm.f2bf16.rn(float)
declare bfloat @llvm.nvvm.f2bf16.rz.relu(float)
declare bfloat @llvm.nvvm.fabs.bf16(bfloat)
declare bfloat @llvm.nvvm.fma.rn.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.nvvm.fma.rn.relu.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.nvvm.fmax.nan.bf16(bfloat, bfloat)
declare bfloat @llvm.nvvm.fmin.nan.bf16(bfloat, bfloat)
declare bfloat @llvm.nvvm.neg.bf16(bfloat)
declare float @llvm.nvvm.fmax.nan.f(float, float)
declare float @llvm.nvvm.fmin.nan.f(float, float)
declare half @llvm.nvvm.f2f16.rn.relu(float)
declare half @llvm.nvvm.fma.rn.relu.f16(half, half, half)
declare half @llvm.nvvm.fmax.f16(half, half)
declare half @llvm.nvvm.fmin.f16(half, half)
declare i32 @llvm.nvvm.f2tf32.rna(float)
declare i32 @llvm.nvvm.f2tf32.rna.satfinite(float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_bf16_of_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_abs_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %r = call bfloat @llvm.nvvm.fabs.bf16(bfloat %a)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast bfloat %r to i16
  store volatile i16 %.3, i16 addrspace(1)* %.2
  ret void
}

define void @control_bf16x2_of_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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

define void @probe_abs_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fabs.v2bf16(<2 x bfloat> %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_f32_of_bf16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float zeroinitializer, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_f32_bf16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %r = fpext bfloat %a to float
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_bf16_of_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call bfloat @llvm.nvvm.f2bf16.rn(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast bfloat %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @control_bf16x2_of_f32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_f16x2_of_f32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x half> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_f16_of_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_relu_f16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call half @llvm.nvvm.f2f16.rn.relu(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast half %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_satfinite_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn.satfinite(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_satfinite_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rn.satfinite(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x half> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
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

define void @probe_cvt_rna_satfinite_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rna.satfinite(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rna_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rna(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_relu_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call bfloat @llvm.nvvm.f2bf16.rz.relu(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast bfloat %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_relu_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz.relu(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rz_relu_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rz.relu(float %a, float %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x half> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_bf16_of_bf16_bf16_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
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

define void @probe_fma_rn_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %c = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.bf16(bfloat %a, bfloat %b, bfloat %c)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @control_bf16x2_of_bf16x2_bf16x2_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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

define void @probe_fma_rn_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %c = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.bf16x2(<2 x bfloat> %a, <2 x bfloat> %b, <2 x bfloat> %c)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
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

define void @probe_fma_rn_ftz_relu_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x half>
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %c = bitcast i32 %.5 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fma.rn.ftz.relu.f16x2(<2 x half> %a, <2 x half> %b, <2 x half> %c)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x half> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_fma_rn_relu_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %c = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.relu.bf16(bfloat %a, bfloat %b, bfloat %c)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_fma_rn_relu_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %c = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.relu.bf16x2(<2 x bfloat> %a, <2 x bfloat> %b, <2 x bfloat> %c)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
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

define void @probe_fma_rn_relu_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1, i16 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to half
  %.4 = getelementptr i16, i16 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %c = bitcast i16 %.5 to half
  %r = call half @llvm.nvvm.fma.rn.relu.f16(half %a, half %b, half %c)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast half %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @control_bf16_of_bf16_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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

define void @probe_max_NaN_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to bfloat
  %r = call bfloat @llvm.nvvm.fmax.nan.bf16(bfloat %a, bfloat %b)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @control_f32_of_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.2
  ret void
}

define void @probe_max_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.fmax.nan.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_bf16x2_of_bf16x2_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_max_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fmax.bf16x2(<2 x bfloat> %a, <2 x bfloat> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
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

define void @probe_max_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to half
  %r = call half @llvm.nvvm.fmax.f16(half %a, half %b)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast half %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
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

define void @probe_max_ftz_NaN_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fmax.ftz.nan.f16x2(<2 x half> %a, <2 x half> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_min_NaN_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to bfloat
  %r = call bfloat @llvm.nvvm.fmin.nan.bf16(bfloat %a, bfloat %b)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_min_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.fmin.nan.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_min_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fmin.bf16x2(<2 x bfloat> %a, <2 x bfloat> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_min_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %b = bitcast i16 %.3 to half
  %r = call half @llvm.nvvm.fmin.f16(half %a, half %b)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast half %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_min_ftz_NaN_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fmin.ftz.nan.f16x2(<2 x half> %a, <2 x half> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_neg_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a = bitcast i16 %.1 to bfloat
  %r = call bfloat @llvm.nvvm.neg.bf16(bfloat %a)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast bfloat %r to i16
  store volatile i16 %.3, i16 addrspace(1)* %.2
  ret void
}

define void @probe_neg_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.neg.bf16x2(<2 x bfloat> %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [49 x i8*] [
  i8* bitcast (%kernel.57233d7c* @control_bf16_of_bf16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_abs_bf16 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_bf16x2_of_bf16x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_abs_bf16x2 to i8*),
  i8* bitcast (%kernel.8713ce6d* @control_f32_of_bf16 to i8*),
  i8* bitcast (%kernel.8713ce6d* @probe_cvt_f32_bf16 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @control_bf16_of_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rn_bf16_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @control_bf16x2_of_f32_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rn_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @control_f16x2_of_f32_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rn_f16x2_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @control_f16_of_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rn_relu_f16_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rn_satfinite_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rn_satfinite_f16x2_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_i32_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rna_satfinite_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rna_tf32_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rz_relu_bf16_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rz_relu_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.91544a9d* @probe_cvt_rz_relu_f16x2_f32 to i8*),
  i8* bitcast (%kernel.1904823c* @control_bf16_of_bf16_bf16_bf16 to i8*),
  i8* bitcast (%kernel.1904823c* @probe_fma_rn_bf16 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_bf16x2_of_bf16x2_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_fma_rn_bf16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_f16x2_of_f16x2_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_fma_rn_ftz_relu_f16x2 to i8*),
  i8* bitcast (%kernel.1904823c* @probe_fma_rn_relu_bf16 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_fma_rn_relu_bf16x2 to i8*),
  i8* bitcast (%kernel.1904823c* @control_f16_of_f16_f16_f16 to i8*),
  i8* bitcast (%kernel.1904823c* @probe_fma_rn_relu_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @control_bf16_of_bf16_bf16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_max_NaN_bf16 to i8*),
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_max_NaN_f32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_bf16x2 to i8*),
  i8* bitcast (%kernel.ee441376* @control_f16_of_f16_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_max_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_ftz_NaN_f16x2 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_min_NaN_bf16 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_min_NaN_f32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_bf16x2 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_min_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_ftz_NaN_f16x2 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_neg_bf16 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_neg_bf16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49}
!1 = !{%kernel.57233d7c* @control_bf16_of_bf16, !"kernel", i32 1}
!2 = !{%kernel.57233d7c* @probe_abs_bf16, !"kernel", i32 1}
!3 = !{%kernel.c48717ef* @control_bf16x2_of_bf16x2, !"kernel", i32 1}
!4 = !{%kernel.c48717ef* @probe_abs_bf16x2, !"kernel", i32 1}
!5 = !{%kernel.8713ce6d* @control_f32_of_bf16, !"kernel", i32 1}
!6 = !{%kernel.8713ce6d* @probe_cvt_f32_bf16, !"kernel", i32 1}
!7 = !{%kernel.dc7c2be7* @control_bf16_of_f32, !"kernel", i32 1}
!8 = !{%kernel.dc7c2be7* @probe_cvt_rn_bf16_f32, !"kernel", i32 1}
!9 = !{%kernel.91544a9d* @control_bf16x2_of_f32_f32, !"kernel", i32 1}
!10 = !{%kernel.91544a9d* @probe_cvt_rn_bf16x2_f32, !"kernel", i32 1}
!11 = !{%kernel.91544a9d* @control_f16x2_of_f32_f32, !"kernel", i32 1}
!12 = !{%kernel.91544a9d* @probe_cvt_rn_f16x2_f32, !"kernel", i32 1}
!13 = !{%kernel.dc7c2be7* @control_f16_of_f32, !"kernel", i32 1}
!14 = !{%kernel.dc7c2be7* @probe_cvt_rn_relu_f16_f32, !"kernel", i32 1}
!15 = !{%kernel.91544a9d* @probe_cvt_rn_satfinite_bf16x2_f32, !"kernel", i32 1}
!16 = !{%kernel.91544a9d* @probe_cvt_rn_satfinite_f16x2_f32, !"kernel", i32 1}
!17 = !{%kernel.bd70c80e* @control_i32_of_f32, !"kernel", i32 1}
!18 = !{%kernel.bd70c80e* @probe_cvt_rna_satfinite_tf32_f32, !"kernel", i32 1}
!19 = !{%kernel.bd70c80e* @probe_cvt_rna_tf32_f32, !"kernel", i32 1}
!20 = !{%kernel.dc7c2be7* @probe_cvt_rz_relu_bf16_f32, !"kernel", i32 1}
!21 = !{%kernel.91544a9d* @probe_cvt_rz_relu_bf16x2_f32, !"kernel", i32 1}
!22 = !{%kernel.91544a9d* @probe_cvt_rz_relu_f16x2_f32, !"kernel", i32 1}
!23 = !{%kernel.1904823c* @control_bf16_of_bf16_bf16_bf16, !"kernel", i32 1}
!24 = !{%kernel.1904823c* @probe_fma_rn_bf16, !"kernel", i32 1}
!25 = !{%kernel.b0210fc7* @control_bf16x2_of_bf16x2_bf16x2_bf16x2, !"kernel", i32 1}
!26 = !{%kernel.b0210fc7* @probe_fma_rn_bf16x2, !"kernel", i32 1}
!27 = !{%kernel.b0210fc7* @control_f16x2_of_f16x2_f16x2_f16x2, !"kernel", i32 1}
!28 = !{%kernel.b0210fc7* @probe_fma_rn_ftz_relu_f16x2, !"kernel", i32 1}
!29 = !{%kernel.1904823c* @probe_fma_rn_relu_bf16, !"kernel", i32 1}
!30 = !{%kernel.b0210fc7* @probe_fma_rn_relu_bf16x2, !"kernel", i32 1}
!31 = !{%kernel.1904823c* @control_f16_of_f16_f16_f16, !"kernel", i32 1}
!32 = !{%kernel.1904823c* @probe_fma_rn_relu_f16, !"kernel", i32 1}
!33 = !{%kernel.ee441376* @control_bf16_of_bf16_bf16, !"kernel", i32 1}
!34 = !{%kernel.ee441376* @probe_max_NaN_bf16, !"kernel", i32 1}
!35 = !{%kernel.d447f338* @control_f32_of_f32_f32, !"kernel", i32 1}
!36 = !{%kernel.d447f338* @probe_max_NaN_f32, !"kernel", i32 1}
!37 = !{%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2, !"kernel", i32 1}
!38 = !{%kernel.55e4b4af* @probe_max_bf16x2, !"kernel", i32 1}
!39 = !{%kernel.ee441376* @control_f16_of_f16_f16, !"kernel", i32 1}
!40 = !{%kernel.ee441376* @probe_max_f16, !"kernel", i32 1}
!41 = !{%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2, !"kernel", i32 1}
!42 = !{%kernel.55e4b4af* @probe_max_ftz_NaN_f16x2, !"kernel", i32 1}
!43 = !{%kernel.ee441376* @probe_min_NaN_bf16, !"kernel", i32 1}
!44 = !{%kernel.d447f338* @probe_min_NaN_f32, !"kernel", i32 1}
!45 = !{%kernel.55e4b4af* @probe_min_bf16x2, !"kernel", i32 1}
!46 = !{%kernel.ee441376* @probe_min_f16, !"kernel", i32 1}
!47 = !{%kernel.55e4b4af* @probe_min_ftz_NaN_f16x2, !"kernel", i32 1}
!48 = !{%kernel.57233d7c* @probe_neg_bf16, !"kernel", i32 1}
!49 = !{%kernel.c48717ef* @probe_neg_bf16x2, !"kernel", i32 1}
