; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.4c3b05ac = type void (double addrspace(1)*, double addrspace(1)*)
%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.e7057b92 = type void (float addrspace(1)*, float addrspace(1)*)
declare double @llvm.nvvm.rcp.approx.ftz.d(double)
declare double @llvm.nvvm.rcp.rm.d(double)
declare double @llvm.nvvm.rcp.rn.d(double)
declare double @llvm.nvvm.rcp.rp.d(double)
declare double @llvm.nvvm.rcp.rz.d(double)
declare double @llvm.nvvm.rsqrt.approx.d(double)
declare double @llvm.nvvm.sqrt.rm.d(double)
declare double @llvm.nvvm.sqrt.rn.d(double)
declare double @llvm.nvvm.sqrt.rp.d(double)
declare double @llvm.nvvm.sqrt.rz.d(double)
declare float @llvm.nvvm.cos.approx.f(float)
declare float @llvm.nvvm.cos.approx.ftz.f(float)
declare float @llvm.nvvm.ex2.approx.f(float)
declare float @llvm.nvvm.ex2.approx.ftz.f(float)
declare float @llvm.nvvm.lg2.approx.f(float)
declare float @llvm.nvvm.lg2.approx.ftz.f(float)
declare float @llvm.nvvm.rcp.approx.ftz.f(float)
declare float @llvm.nvvm.rcp.rm.f(float)
declare float @llvm.nvvm.rcp.rm.ftz.f(float)
declare float @llvm.nvvm.rcp.rn.f(float)
declare float @llvm.nvvm.rcp.rn.ftz.f(float)
declare float @llvm.nvvm.rcp.rp.f(float)
declare float @llvm.nvvm.rcp.rp.ftz.f(float)
declare float @llvm.nvvm.rcp.rz.f(float)
declare float @llvm.nvvm.rcp.rz.ftz.f(float)
declare float @llvm.nvvm.rsqrt.approx.f(float)
declare float @llvm.nvvm.rsqrt.approx.ftz.f(float)
declare float @llvm.nvvm.sin.approx.f(float)
declare float @llvm.nvvm.sin.approx.ftz.f(float)
declare float @llvm.nvvm.sqrt.approx.f(float)
declare float @llvm.nvvm.sqrt.approx.ftz.f(float)
declare float @llvm.nvvm.sqrt.rm.f(float)
declare float @llvm.nvvm.sqrt.rm.ftz.f(float)
declare float @llvm.nvvm.sqrt.rn.f(float)
declare float @llvm.nvvm.sqrt.rn.ftz.f(float)
declare float @llvm.nvvm.sqrt.rp.f(float)
declare float @llvm.nvvm.sqrt.rp.ftz.f(float)
declare float @llvm.nvvm.sqrt.rz.f(float)
declare float @llvm.nvvm.sqrt.rz.ftz.f(float)
declare half @llvm.nvvm.ex2.approx.f16(half)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_cos_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.cos.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_cos_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.cos.approx.ftz.f(float %a)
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

define void @probe_ex2_approx_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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
  %r = call half @llvm.nvvm.ex2.approx.f16(half %a)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast half %r to i16
  store volatile i16 %.3, i16 addrspace(1)* %.2
  ret void
}

define void @probe_ex2_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.ex2.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_ex2_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.ex2.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_lg2_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.lg2.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_lg2_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.lg2.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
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

define void @probe_rcp_approx_ftz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rcp.approx.ftz.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rm.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rcp.rm.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rm.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rn.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rcp.rn.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rn.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rp.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rcp.rp.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rp.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rcp.rz.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rcp_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rcp.rz.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rsqrt_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rsqrt.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_rsqrt_approx_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.rsqrt.approx.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_rsqrt_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.rsqrt.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sin_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sin.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sin_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sin.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.approx.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_approx_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.approx.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rm.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.sqrt.rm.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rm.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rn.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.sqrt.rn.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rn.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rp.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.sqrt.rp.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rp.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call double @llvm.nvvm.sqrt.rz.d(double %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
  ret void
}

define void @probe_sqrt_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float @llvm.nvvm.sqrt.rz.ftz.f(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_tanh_approx_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "tanh.approx.f32 $0, $1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [44 x i8*] [
  i8* bitcast (%kernel.e7057b92* @control_f32_of_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cos_approx_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_cos_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_f16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_ex2_approx_f16 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_ex2_approx_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_ex2_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_lg2_approx_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_lg2_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @control_f64_of_f64 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rcp_approx_ftz_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rm_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rcp_rm_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rn_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rcp_rn_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rp_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rcp_rp_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rz_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rcp_rz_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rcp_rz_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rsqrt_approx_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_rsqrt_approx_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_rsqrt_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sin_approx_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sin_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_approx_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_approx_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rm_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sqrt_rm_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rn_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sqrt_rn_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rp_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sqrt_rp_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rz_f32 to i8*),
  i8* bitcast (%kernel.4c3b05ac* @probe_sqrt_rz_f64 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_sqrt_rz_ftz_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_tanh_approx_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44}
!1 = !{%kernel.e7057b92* @control_f32_of_f32, !"kernel", i32 1}
!2 = !{%kernel.e7057b92* @probe_cos_approx_f32, !"kernel", i32 1}
!3 = !{%kernel.e7057b92* @probe_cos_approx_ftz_f32, !"kernel", i32 1}
!4 = !{%kernel.57233d7c* @control_f16_of_f16, !"kernel", i32 1}
!5 = !{%kernel.57233d7c* @probe_ex2_approx_f16, !"kernel", i32 1}
!6 = !{%kernel.e7057b92* @probe_ex2_approx_f32, !"kernel", i32 1}
!7 = !{%kernel.e7057b92* @probe_ex2_approx_ftz_f32, !"kernel", i32 1}
!8 = !{%kernel.e7057b92* @probe_lg2_approx_f32, !"kernel", i32 1}
!9 = !{%kernel.e7057b92* @probe_lg2_approx_ftz_f32, !"kernel", i32 1}
!10 = !{%kernel.e7057b92* @probe_rcp_approx_ftz_f32, !"kernel", i32 1}
!11 = !{%kernel.4c3b05ac* @control_f64_of_f64, !"kernel", i32 1}
!12 = !{%kernel.4c3b05ac* @probe_rcp_approx_ftz_f64, !"kernel", i32 1}
!13 = !{%kernel.e7057b92* @probe_rcp_rm_f32, !"kernel", i32 1}
!14 = !{%kernel.4c3b05ac* @probe_rcp_rm_f64, !"kernel", i32 1}
!15 = !{%kernel.e7057b92* @probe_rcp_rm_ftz_f32, !"kernel", i32 1}
!16 = !{%kernel.e7057b92* @probe_rcp_rn_f32, !"kernel", i32 1}
!17 = !{%kernel.4c3b05ac* @probe_rcp_rn_f64, !"kernel", i32 1}
!18 = !{%kernel.e7057b92* @probe_rcp_rn_ftz_f32, !"kernel", i32 1}
!19 = !{%kernel.e7057b92* @probe_rcp_rp_f32, !"kernel", i32 1}
!20 = !{%kernel.4c3b05ac* @probe_rcp_rp_f64, !"kernel", i32 1}
!21 = !{%kernel.e7057b92* @probe_rcp_rp_ftz_f32, !"kernel", i32 1}
!22 = !{%kernel.e7057b92* @probe_rcp_rz_f32, !"kernel", i32 1}
!23 = !{%kernel.4c3b05ac* @probe_rcp_rz_f64, !"kernel", i32 1}
!24 = !{%kernel.e7057b92* @probe_rcp_rz_ftz_f32, !"kernel", i32 1}
!25 = !{%kernel.e7057b92* @probe_rsqrt_approx_f32, !"kernel", i32 1}
!26 = !{%kernel.4c3b05ac* @probe_rsqrt_approx_f64, !"kernel", i32 1}
!27 = !{%kernel.e7057b92* @probe_rsqrt_approx_ftz_f32, !"kernel", i32 1}
!28 = !{%kernel.e7057b92* @probe_sin_approx_f32, !"kernel", i32 1}
!29 = !{%kernel.e7057b92* @probe_sin_approx_ftz_f32, !"kernel", i32 1}
!30 = !{%kernel.e7057b92* @probe_sqrt_approx_f32, !"kernel", i32 1}
!31 = !{%kernel.e7057b92* @probe_sqrt_approx_ftz_f32, !"kernel", i32 1}
!32 = !{%kernel.e7057b92* @probe_sqrt_rm_f32, !"kernel", i32 1}
!33 = !{%kernel.4c3b05ac* @probe_sqrt_rm_f64, !"kernel", i32 1}
!34 = !{%kernel.e7057b92* @probe_sqrt_rm_ftz_f32, !"kernel", i32 1}
!35 = !{%kernel.e7057b92* @probe_sqrt_rn_f32, !"kernel", i32 1}
!36 = !{%kernel.4c3b05ac* @probe_sqrt_rn_f64, !"kernel", i32 1}
!37 = !{%kernel.e7057b92* @probe_sqrt_rn_ftz_f32, !"kernel", i32 1}
!38 = !{%kernel.e7057b92* @probe_sqrt_rp_f32, !"kernel", i32 1}
!39 = !{%kernel.4c3b05ac* @probe_sqrt_rp_f64, !"kernel", i32 1}
!40 = !{%kernel.e7057b92* @probe_sqrt_rp_ftz_f32, !"kernel", i32 1}
!41 = !{%kernel.e7057b92* @probe_sqrt_rz_f32, !"kernel", i32 1}
!42 = !{%kernel.4c3b05ac* @probe_sqrt_rz_f64, !"kernel", i32 1}
!43 = !{%kernel.e7057b92* @probe_sqrt_rz_ftz_f32, !"kernel", i32 1}
!44 = !{%kernel.e7057b92* @probe_tanh_approx_f32, !"kernel", i32 1}
