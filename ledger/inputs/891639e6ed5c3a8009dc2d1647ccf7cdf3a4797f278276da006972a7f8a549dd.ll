; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.487fe752 = type void (i16 addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.551387e9 = type void (i32 addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.9d63b8d1 = type void (i32 addrspace(1)*, float addrspace(1)*, float addrspace(1)*, i32 addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs(float, float, i32)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu(float, float, i32)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float, float, i32)
declare <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.satfinite(float, float, i32)
declare <2 x half> @llvm.nvvm.ff2f16x2.rs(float, float, i32)
declare <2 x half> @llvm.nvvm.ff2f16x2.rs.relu(float, float, i32)
declare <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float, float, i32)
declare <2 x half> @llvm.nvvm.ff2f16x2.rs.satfinite(float, float, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float>, i32)
declare <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite(<4 x float>, i32)
declare i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite(<4 x float>, i32)
declare i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float>, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_bf16x2_of_f32_f32_i32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %c, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @control_f16x2_of_f32_f32_i32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %c, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rs(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x half> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_relu_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_relu_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x half> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_relu_satfinite_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @control_i16_of_f32_4_i32(i16 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.5
  ret void
}

define void @probe_cvt_rs_relu_satfinite_e2m1x4_f32(i16 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %r = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite(<4 x float> %a, i32 %b)
  %.8 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.8
  ret void
}

define void @control_i32_of_f32_4_i32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %b, i32 addrspace(1)* %.5
  ret void
}

define void @probe_cvt_rs_relu_satfinite_e2m3x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_relu_satfinite_e3m2x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_relu_satfinite_e4m3x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_relu_satfinite_e5m2x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_relu_satfinite_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x half> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_satfinite_bf16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.satfinite(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_rs_satfinite_e2m1x4_f32(i16 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %r = call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %a, i32 %b)
  %.8 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_satfinite_e2m3x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_satfinite_e3m2x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_satfinite_e4m3x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_satfinite_e5m2x4_f32(i32 addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = insertelement <4 x float> undef, float %a0, i32 0
  %.5 = insertelement <4 x float> %.4, float %a1, i32 1
  %.6 = insertelement <4 x float> %.5, float %a2, i32 2
  %a = insertelement <4 x float> %.6, float %a3, i32 3
  %.7 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.7
  %bytes = call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite(<4 x float> %a, i32 %b)
  %r = bitcast <4 x i8> %bytes to i32
  %.8 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.8
  ret void
}

define void @probe_cvt_rs_satfinite_f16x2_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call <2 x half> @llvm.nvvm.ff2f16x2.rs.satfinite(float %a, float %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = bitcast <2 x half> %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

@llvm.used = appending global [22 x i8*] [
  i8* bitcast (%kernel.9d63b8d1* @control_bf16x2_of_f32_f32_i32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @control_f16x2_of_f32_f32_i32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_f16x2_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_relu_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_relu_f16x2_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_relu_satfinite_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.487fe752* @control_i16_of_f32_4_i32 to i8*),
  i8* bitcast (%kernel.487fe752* @probe_cvt_rs_relu_satfinite_e2m1x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @control_i32_of_f32_4_i32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e2m3x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e3m2x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e4m3x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e5m2x4_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_relu_satfinite_f16x2_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_satfinite_bf16x2_f32 to i8*),
  i8* bitcast (%kernel.487fe752* @probe_cvt_rs_satfinite_e2m1x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_satfinite_e2m3x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_satfinite_e3m2x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_satfinite_e4m3x4_f32 to i8*),
  i8* bitcast (%kernel.551387e9* @probe_cvt_rs_satfinite_e5m2x4_f32 to i8*),
  i8* bitcast (%kernel.9d63b8d1* @probe_cvt_rs_satfinite_f16x2_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22}
!1 = !{%kernel.9d63b8d1* @control_bf16x2_of_f32_f32_i32, !"kernel", i32 1}
!2 = !{%kernel.9d63b8d1* @probe_cvt_rs_bf16x2_f32, !"kernel", i32 1}
!3 = !{%kernel.9d63b8d1* @control_f16x2_of_f32_f32_i32, !"kernel", i32 1}
!4 = !{%kernel.9d63b8d1* @probe_cvt_rs_f16x2_f32, !"kernel", i32 1}
!5 = !{%kernel.9d63b8d1* @probe_cvt_rs_relu_bf16x2_f32, !"kernel", i32 1}
!6 = !{%kernel.9d63b8d1* @probe_cvt_rs_relu_f16x2_f32, !"kernel", i32 1}
!7 = !{%kernel.9d63b8d1* @probe_cvt_rs_relu_satfinite_bf16x2_f32, !"kernel", i32 1}
!8 = !{%kernel.487fe752* @control_i16_of_f32_4_i32, !"kernel", i32 1}
!9 = !{%kernel.487fe752* @probe_cvt_rs_relu_satfinite_e2m1x4_f32, !"kernel", i32 1}
!10 = !{%kernel.551387e9* @control_i32_of_f32_4_i32, !"kernel", i32 1}
!11 = !{%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e2m3x4_f32, !"kernel", i32 1}
!12 = !{%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e3m2x4_f32, !"kernel", i32 1}
!13 = !{%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e4m3x4_f32, !"kernel", i32 1}
!14 = !{%kernel.551387e9* @probe_cvt_rs_relu_satfinite_e5m2x4_f32, !"kernel", i32 1}
!15 = !{%kernel.9d63b8d1* @probe_cvt_rs_relu_satfinite_f16x2_f32, !"kernel", i32 1}
!16 = !{%kernel.9d63b8d1* @probe_cvt_rs_satfinite_bf16x2_f32, !"kernel", i32 1}
!17 = !{%kernel.487fe752* @probe_cvt_rs_satfinite_e2m1x4_f32, !"kernel", i32 1}
!18 = !{%kernel.551387e9* @probe_cvt_rs_satfinite_e2m3x4_f32, !"kernel", i32 1}
!19 = !{%kernel.551387e9* @probe_cvt_rs_satfinite_e3m2x4_f32, !"kernel", i32 1}
!20 = !{%kernel.551387e9* @probe_cvt_rs_satfinite_e4m3x4_f32, !"kernel", i32 1}
!21 = !{%kernel.551387e9* @probe_cvt_rs_satfinite_e5m2x4_f32, !"kernel", i32 1}
!22 = !{%kernel.9d63b8d1* @probe_cvt_rs_satfinite_f16x2_f32, !"kernel", i32 1}
