; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.14fca613 = type void (float addrspace(1)*, i64 addrspace(1)*)
%kernel.27195992 = type void (i16 addrspace(1)*, double addrspace(1)*)
%kernel.30e62575 = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.3a41d39c = type void (i64 addrspace(1)*, double addrspace(1)*)
%kernel.440d9e3d = type void (double addrspace(1)*, i64 addrspace(1)*)
%kernel.4c3b05ac = type void (double addrspace(1)*, double addrspace(1)*)
%kernel.5118c422 = type void (float addrspace(1)*, i32 addrspace(1)*)
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.61999c50 = type void (i16 addrspace(1)*, i32 addrspace(1)*)
%kernel.8713ce6d = type void (float addrspace(1)*, i16 addrspace(1)*)
%kernel.b0210fc7 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.bd70c80e = type void (i32 addrspace(1)*, float addrspace(1)*)
%kernel.c9650601 = type void (float addrspace(1)*, double addrspace(1)*)
%kernel.d0535fce = type void (double addrspace(1)*, float addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.dc7c2be7 = type void (i16 addrspace(1)*, float addrspace(1)*)
%kernel.e7057b92 = type void (float addrspace(1)*, float addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.fec04435 = type void (i32 addrspace(1)*, double addrspace(1)*)
declare double @llvm.copysign.f64(double, double)
declare double @llvm.nvvm.ll2d.rz(i64)
declare double @llvm.nvvm.rsqrt.approx.ftz.d(double)
declare double @llvm.nvvm.trunc.d(double)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.nvvm.d2f.rm(double)
declare float @llvm.nvvm.d2f.rn(double)
declare float @llvm.nvvm.div.approx.f(float, float)
declare float @llvm.nvvm.div.approx.ftz.f(float, float)
declare float @llvm.nvvm.div.full(float, float)
declare float @llvm.nvvm.div.full.ftz(float, float)
declare float @llvm.nvvm.floor.f(float)
declare float @llvm.nvvm.i2f.rn(i32)
declare float @llvm.nvvm.saturate.f(float)
declare float @llvm.nvvm.ui2f.rz(i32)
declare float @llvm.nvvm.ull2f.rp(i64)
declare float @llvm.rint.f32(float)
declare half @llvm.ceil.f16(half)
declare i32 @llvm.nvvm.d2i.rm(double)
declare i32 @llvm.nvvm.f2i.rm.ftz(float)
declare i32 @llvm.nvvm.f2i.rn(float)
declare i32 @llvm.nvvm.f2i.rz(float)
declare i32 @llvm.nvvm.f2ui.rp(float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.nvvm.d2ull.rn(double)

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

define void @probe_copysign_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.copysign.f32(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_f64_of_f64_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.2
  ret void
}

define void @probe_copysign_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.copysign.f64(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @control_f32_of_f16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_cvt_f32_f16(float addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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
  %r = fpext half %a to float
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @control_f64_of_f32(double addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double zeroinitializer, double addrspace(1)* %.1
  ret void
}

define void @probe_cvt_f64_f32(double addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = fpext float %a to double
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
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

define void @probe_cvt_pack_sat_s16_s32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "cvt.pack.sat.s16.s32 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_i32_i32_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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

define void @probe_cvt_pack_sat_s4_s32_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %r = call i32 asm sideeffect "cvt.pack.sat.s4.s32.b32 $0, $1, $2, $3;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cvt_pack_sat_u8_s32_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %r = call i32 asm sideeffect "cvt.pack.sat.u8.s32.b32 $0, $1, $2, $3;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @control_f32_of_f64(float addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float zeroinitializer, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rm_f32_f64(float addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call float @llvm.nvvm.d2f.rm(double %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f32_of_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rmi_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.floor.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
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

define void @probe_cvt_rmi_ftz_s32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2i.rm.ftz(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_f64(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rmi_s32_f64(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.d2i.rm(double %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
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

define void @probe_cvt_rn_f16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = fptrunc float %a to half
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast half %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @control_f16_of_f64(i16 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_f16_f64(i16 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = fptrunc double %a to half
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast half %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @control_f16_of_i32(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_f16_s32(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = sitofp i32 %a to half
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.2 = bitcast half %r to i16
  store volatile i16 %.2, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_f32_f64(float addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call float @llvm.nvvm.d2f.rn(double %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f32_of_i32(float addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float zeroinitializer, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_f32_s32(float addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call float @llvm.nvvm.i2f.rn(i32 %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rni_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.rint.f32(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rni_s32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2i.rn(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i64_of_f64(i64 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 zeroinitializer, i64 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rni_u64_f64(i64 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call i64 @llvm.nvvm.d2ull.rn(double %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @control_f32_of_i64(float addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float zeroinitializer, float addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rp_f32_u64(float addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call float @llvm.nvvm.ull2f.rp(i64 %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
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

define void @probe_cvt_rpi_f16_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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
  %r = call half @llvm.ceil.f16(half %a)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast half %r to i16
  store volatile i16 %.3, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rpi_u32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2ui.rp(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_f32_u32(float addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call float @llvm.nvvm.ui2f.rz(i32 %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @control_f64_of_i64(double addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double zeroinitializer, double addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_f64_s64(double addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call double @llvm.nvvm.ll2d.rz(i64 %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @control_f64_of_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rzi_f64_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.trunc.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rzi_s32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2i.rz(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i16_of_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_cvt_rzi_u16_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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
  %r = fptoui half %a to i16
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_sat_f32_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.saturate.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_div_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.approx.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.approx.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_full_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.full(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_full_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.full.ftz(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_fdiv_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = fdiv float %a, %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_fdiv_fast_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = fdiv fast float %a, %b
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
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

define void @probe_fmul_fadd_contract_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %product = fmul contract float %a, %b
  %r = fadd contract float %product, %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fmul_fadd_default_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %product = fmul float %a, %b
  %r = fadd float %product, %c
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_rsqrt_approx_ftz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rsqrt.approx.ftz.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @control_pred_of_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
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
  %.2 = zext i1 zeroinitializer to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_testp_finite_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i1 asm sideeffect "testp.finite.f32 $0, $1;", "=b,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @control_pred_of_f64(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 zeroinitializer to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_testp_infinite_f64(i32 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call i1 asm sideeffect "testp.infinite.f64 $0, $1;", "=b,d,~{memory}"(double %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_testp_normal_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i1 asm sideeffect "testp.normal.f32 $0, $1;", "=b,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_testp_notanumber_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i1 asm sideeffect "testp.notanumber.f32 $0, $1;", "=b,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_testp_subnormal_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i1 asm sideeffect "testp.subnormal.f32 $0, $1;", "=b,f,~{memory}"(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [65 x i8*] [
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_copysign_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @control_f64_of_f64_f64 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_copysign_f64 to i8*),
  i8* bitcast (%kernel.8713ce6d* @control_f32_of_f16 to i8*),
  i8* bitcast (%kernel.8713ce6d* @probe_cvt_f32_f16 to i8*),
  i8* bitcast (%kernel.d0535fce* @control_f64_of_f32 to i8*),
  i8* bitcast (%kernel.d0535fce* @probe_cvt_f64_f32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_i32_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_cvt_pack_sat_s16_s32 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_i32_of_i32_i32_i32 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_cvt_pack_sat_s4_s32_b32 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_cvt_pack_sat_u8_s32_b32 to i8*),
  i8* bitcast (%kernel.c9650601* @control_f32_of_f64 to i8*),
  i8* bitcast (%kernel.c9650601* @probe_cvt_rm_f32_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @control_f32_of_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cvt_rmi_f32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_i32_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rmi_ftz_s32_f32 to i8*),
  i8* bitcast (%kernel.fec04435* @control_i32_of_f64 to i8*),
  i8* bitcast (%kernel.fec04435* @probe_cvt_rmi_s32_f64 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @control_f16_of_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rn_f16_f32 to i8*),
  i8* bitcast (%kernel.27195992* @control_f16_of_f64 to i8*),
  i8* bitcast (%kernel.27195992* @probe_cvt_rn_f16_f64 to i8*),
  i8* bitcast (%kernel.61999c50* @control_f16_of_i32 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_f16_s32 to i8*),
  i8* bitcast (%kernel.c9650601* @probe_cvt_rn_f32_f64 to i8*),
  i8* bitcast (%kernel.5118c422* @control_f32_of_i32 to i8*),
  i8* bitcast (%kernel.5118c422* @probe_cvt_rn_f32_s32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cvt_rni_f32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rni_s32_f32 to i8*),
  i8* bitcast (%kernel.3a41d39c* @control_i64_of_f64 to i8*),
  i8* bitcast (%kernel.3a41d39c* @probe_cvt_rni_u64_f64 to i8*),
  i8* bitcast (%kernel.14fca613* @control_f32_of_i64 to i8*),
  i8* bitcast (%kernel.14fca613* @probe_cvt_rp_f32_u64 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_f16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_cvt_rpi_f16_f16 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rpi_u32_f32 to i8*),
  i8* bitcast (%kernel.5118c422* @probe_cvt_rz_f32_u32 to i8*),
  i8* bitcast (%kernel.440d9e3d* @control_f64_of_i64 to i8*),
  i8* bitcast (%kernel.440d9e3d* @probe_cvt_rz_f64_s64 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @control_f64_of_f64 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_cvt_rzi_f64_f64 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rzi_s32_f32 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_i16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_cvt_rzi_u16_f16 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cvt_sat_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_approx_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_full_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_full_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_fdiv_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_fdiv_fast_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @control_f32_of_f32_f32_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fmul_fadd_contract_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fmul_fadd_default_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rsqrt_approx_ftz_f64 to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_pred_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_testp_finite_f32 to i8*),
  i8* bitcast (%kernel.fec04435* @control_pred_of_f64 to i8*),
  i8* bitcast (%kernel.fec04435* @probe_testp_infinite_f64 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_testp_normal_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_testp_notanumber_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_testp_subnormal_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65}
!1 = !{%kernel.d447f338* @control_f32_of_f32_f32, !"kernel", i32 1}
!2 = !{%kernel.d447f338* @probe_copysign_f32, !"kernel", i32 1}
!3 = !{%kernel.30e62575* @control_f64_of_f64_f64, !"kernel", i32 1}
!4 = !{%kernel.30e62575* @probe_copysign_f64, !"kernel", i32 1}
!5 = !{%kernel.8713ce6d* @control_f32_of_f16, !"kernel", i32 1}
!6 = !{%kernel.8713ce6d* @probe_cvt_f32_f16, !"kernel", i32 1}
!7 = !{%kernel.d0535fce* @control_f64_of_f32, !"kernel", i32 1}
!8 = !{%kernel.d0535fce* @probe_cvt_f64_f32, !"kernel", i32 1}
!9 = !{%kernel.55e4b4af* @control_i32_of_i32_i32, !"kernel", i32 1}
!10 = !{%kernel.55e4b4af* @probe_cvt_pack_sat_s16_s32, !"kernel", i32 1}
!11 = !{%kernel.b0210fc7* @control_i32_of_i32_i32_i32, !"kernel", i32 1}
!12 = !{%kernel.b0210fc7* @probe_cvt_pack_sat_s4_s32_b32, !"kernel", i32 1}
!13 = !{%kernel.b0210fc7* @probe_cvt_pack_sat_u8_s32_b32, !"kernel", i32 1}
!14 = !{%kernel.c9650601* @control_f32_of_f64, !"kernel", i32 1}
!15 = !{%kernel.c9650601* @probe_cvt_rm_f32_f64, !"kernel", i32 1}
!16 = !{%kernel.e7057b92* @control_f32_of_f32, !"kernel", i32 1}
!17 = !{%kernel.e7057b92* @probe_cvt_rmi_f32_f32, !"kernel", i32 1}
!18 = !{%kernel.bd70c80e* @control_i32_of_f32, !"kernel", i32 1}
!19 = !{%kernel.bd70c80e* @probe_cvt_rmi_ftz_s32_f32, !"kernel", i32 1}
!20 = !{%kernel.fec04435* @control_i32_of_f64, !"kernel", i32 1}
!21 = !{%kernel.fec04435* @probe_cvt_rmi_s32_f64, !"kernel", i32 1}
!22 = !{%kernel.dc7c2be7* @control_f16_of_f32, !"kernel", i32 1}
!23 = !{%kernel.dc7c2be7* @probe_cvt_rn_f16_f32, !"kernel", i32 1}
!24 = !{%kernel.27195992* @control_f16_of_f64, !"kernel", i32 1}
!25 = !{%kernel.27195992* @probe_cvt_rn_f16_f64, !"kernel", i32 1}
!26 = !{%kernel.61999c50* @control_f16_of_i32, !"kernel", i32 1}
!27 = !{%kernel.61999c50* @probe_cvt_rn_f16_s32, !"kernel", i32 1}
!28 = !{%kernel.c9650601* @probe_cvt_rn_f32_f64, !"kernel", i32 1}
!29 = !{%kernel.5118c422* @control_f32_of_i32, !"kernel", i32 1}
!30 = !{%kernel.5118c422* @probe_cvt_rn_f32_s32, !"kernel", i32 1}
!31 = !{%kernel.e7057b92* @probe_cvt_rni_f32_f32, !"kernel", i32 1}
!32 = !{%kernel.bd70c80e* @probe_cvt_rni_s32_f32, !"kernel", i32 1}
!33 = !{%kernel.3a41d39c* @control_i64_of_f64, !"kernel", i32 1}
!34 = !{%kernel.3a41d39c* @probe_cvt_rni_u64_f64, !"kernel", i32 1}
!35 = !{%kernel.14fca613* @control_f32_of_i64, !"kernel", i32 1}
!36 = !{%kernel.14fca613* @probe_cvt_rp_f32_u64, !"kernel", i32 1}
!37 = !{%kernel.57233d7c* @control_f16_of_f16, !"kernel", i32 1}
!38 = !{%kernel.57233d7c* @probe_cvt_rpi_f16_f16, !"kernel", i32 1}
!39 = !{%kernel.bd70c80e* @probe_cvt_rpi_u32_f32, !"kernel", i32 1}
!40 = !{%kernel.5118c422* @probe_cvt_rz_f32_u32, !"kernel", i32 1}
!41 = !{%kernel.440d9e3d* @control_f64_of_i64, !"kernel", i32 1}
!42 = !{%kernel.440d9e3d* @probe_cvt_rz_f64_s64, !"kernel", i32 1}
!43 = !{%kernel.4c3b05ac* @control_f64_of_f64, !"kernel", i32 1}
!44 = !{%kernel.4c3b05ac* @probe_cvt_rzi_f64_f64, !"kernel", i32 1}
!45 = !{%kernel.bd70c80e* @probe_cvt_rzi_s32_f32, !"kernel", i32 1}
!46 = !{%kernel.57233d7c* @control_i16_of_f16, !"kernel", i32 1}
!47 = !{%kernel.57233d7c* @probe_cvt_rzi_u16_f16, !"kernel", i32 1}
!48 = !{%kernel.e7057b92* @probe_cvt_sat_f32_f32, !"kernel", i32 1}
!49 = !{%kernel.d447f338* @probe_div_approx_f32, !"kernel", i32 1}
!50 = !{%kernel.d447f338* @probe_div_approx_ftz_f32, !"kernel", i32 1}
!51 = !{%kernel.d447f338* @probe_div_full_f32, !"kernel", i32 1}
!52 = !{%kernel.d447f338* @probe_div_full_ftz_f32, !"kernel", i32 1}
!53 = !{%kernel.d447f338* @probe_fdiv_f32, !"kernel", i32 1}
!54 = !{%kernel.d447f338* @probe_fdiv_fast_f32, !"kernel", i32 1}
!55 = !{%kernel.f5343573* @control_f32_of_f32_f32_f32, !"kernel", i32 1}
!56 = !{%kernel.f5343573* @probe_fmul_fadd_contract_f32, !"kernel", i32 1}
!57 = !{%kernel.f5343573* @probe_fmul_fadd_default_f32, !"kernel", i32 1}
!58 = !{%kernel.4c3b05ac* @probe_rsqrt_approx_ftz_f64, !"kernel", i32 1}
!59 = !{%kernel.bd70c80e* @control_pred_of_f32, !"kernel", i32 1}
!60 = !{%kernel.bd70c80e* @probe_testp_finite_f32, !"kernel", i32 1}
!61 = !{%kernel.fec04435* @control_pred_of_f64, !"kernel", i32 1}
!62 = !{%kernel.fec04435* @probe_testp_infinite_f64, !"kernel", i32 1}
!63 = !{%kernel.bd70c80e* @probe_testp_normal_f32, !"kernel", i32 1}
!64 = !{%kernel.bd70c80e* @probe_testp_notanumber_f32, !"kernel", i32 1}
!65 = !{%kernel.bd70c80e* @probe_testp_subnormal_f32, !"kernel", i32 1}
