; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.30e62575 = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.9bc40c4e = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
declare double @llvm.nvvm.add.rm.d(double, double)
declare double @llvm.nvvm.add.rn.d(double, double)
declare double @llvm.nvvm.add.rp.d(double, double)
declare double @llvm.nvvm.add.rz.d(double, double)
declare double @llvm.nvvm.div.rm.d(double, double)
declare double @llvm.nvvm.div.rn.d(double, double)
declare double @llvm.nvvm.div.rp.d(double, double)
declare double @llvm.nvvm.div.rz.d(double, double)
declare double @llvm.nvvm.fma.rm.d(double, double, double)
declare double @llvm.nvvm.fma.rn.d(double, double, double)
declare double @llvm.nvvm.fma.rp.d(double, double, double)
declare double @llvm.nvvm.fma.rz.d(double, double, double)
declare double @llvm.nvvm.mul.rm.d(double, double)
declare double @llvm.nvvm.mul.rn.d(double, double)
declare double @llvm.nvvm.mul.rp.d(double, double)
declare double @llvm.nvvm.mul.rz.d(double, double)
declare float @llvm.nvvm.add.rm.f(float, float)
declare float @llvm.nvvm.add.rm.ftz.f(float, float)
declare float @llvm.nvvm.add.rn.f(float, float)
declare float @llvm.nvvm.add.rn.ftz.f(float, float)
declare float @llvm.nvvm.add.rp.f(float, float)
declare float @llvm.nvvm.add.rp.ftz.f(float, float)
declare float @llvm.nvvm.add.rz.f(float, float)
declare float @llvm.nvvm.add.rz.ftz.f(float, float)
declare float @llvm.nvvm.div.rm.f(float, float)
declare float @llvm.nvvm.div.rm.ftz.f(float, float)
declare float @llvm.nvvm.div.rn.f(float, float)
declare float @llvm.nvvm.div.rn.ftz.f(float, float)
declare float @llvm.nvvm.div.rp.f(float, float)
declare float @llvm.nvvm.div.rp.ftz.f(float, float)
declare float @llvm.nvvm.div.rz.f(float, float)
declare float @llvm.nvvm.div.rz.ftz.f(float, float)
declare float @llvm.nvvm.fma.rm.f(float, float, float)
declare float @llvm.nvvm.fma.rm.ftz.f(float, float, float)
declare float @llvm.nvvm.fma.rn.f(float, float, float)
declare float @llvm.nvvm.fma.rn.ftz.f(float, float, float)
declare float @llvm.nvvm.fma.rp.f(float, float, float)
declare float @llvm.nvvm.fma.rp.ftz.f(float, float, float)
declare float @llvm.nvvm.fma.rz.f(float, float, float)
declare float @llvm.nvvm.fma.rz.ftz.f(float, float, float)
declare float @llvm.nvvm.mul.rm.f(float, float)
declare float @llvm.nvvm.mul.rm.ftz.f(float, float)
declare float @llvm.nvvm.mul.rn.f(float, float)
declare float @llvm.nvvm.mul.rn.ftz.f(float, float)
declare float @llvm.nvvm.mul.rp.f(float, float)
declare float @llvm.nvvm.mul.rp.ftz.f(float, float)
declare float @llvm.nvvm.mul.rz.f(float, float)
declare float @llvm.nvvm.mul.rz.ftz.f(float, float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_add_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rm.f(float %a, float %b)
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

define void @probe_add_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.add.rm.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_add_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rm.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rm_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rm.ftz.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rm_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rm.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rn.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.add.rn.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rn.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rn.ftz.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rn_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rn.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rp.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.add.rp.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rp.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rp.ftz.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rp_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rp.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.add.rz.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.add.rz.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rz.ftz.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_add_rz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float asm sideeffect "add.rz.sat.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rm.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.div.rm.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_div_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rm.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rn.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.div.rn.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_div_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rn.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rp.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.div.rp.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_div_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rp.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_div_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.div.rz.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_div_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.div.rz.ftz.f(float %a, float %b)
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

define void @probe_fma_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rm.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @control_f64_of_f64_f64_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %a, double addrspace(1)* %.3
  ret void
}

define void @probe_fma_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %r = call double @llvm.nvvm.fma.rm.d(double %a, double %b, double %c)
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @probe_fma_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rm.ftz.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rm_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rm.ftz.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rm_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rm.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rn.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %r = call double @llvm.nvvm.fma.rn.d(double %a, double %b, double %c)
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rn.ftz.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rn.ftz.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rn_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rn.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rp.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %r = call double @llvm.nvvm.fma.rp.d(double %a, double %b, double %c)
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rp.ftz.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rp.ftz.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rp_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rp.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rz.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1, double addrspace(1)* %.in2) {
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
  %.2 = getelementptr double, double addrspace(1)* %.in2, i64 %.i
  %c = load volatile double, double addrspace(1)* %.2
  %r = call double @llvm.nvvm.fma.rz.d(double %a, double %b, double %c)
  %.3 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float @llvm.nvvm.fma.rz.ftz.f(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_ftz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rz.ftz.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_fma_rz_sat_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1, float addrspace(1)* %.in2) {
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
  %r = call float asm sideeffect "fma.rz.sat.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.3
  ret void
}

define void @probe_mul_rm_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rm.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rm_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.mul.rm.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_mul_rm_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rm.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rn.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.mul.rn.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rn.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rp_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rp.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rp_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.mul.rp.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_mul_rp_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rp.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_mul_rz_f64(double addrspace(1)* %.out0, double addrspace(1)* %.in0, double addrspace(1)* %.in1) {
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
  %r = call double @llvm.nvvm.mul.rz.d(double %a, double %b)
  %.2 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.2
  ret void
}

define void @probe_mul_rz_ftz_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.mul.rz.ftz.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [68 x i8*] [
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rm_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @control_f64_of_f64_f64 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_add_rm_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rm_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rm_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rn_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_add_rn_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rn_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rn_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rp_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_add_rp_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rp_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rp_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rz_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_add_rz_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rz_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rz_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_add_rz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rm_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_div_rm_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rn_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_div_rn_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rp_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_div_rp_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rz_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_div_rz_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_div_rz_ftz_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @control_f32_of_f32_f32_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rm_f32 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @control_f64_of_f64_f64_f64 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fma_rm_f64 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rm_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rm_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rn_f32 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fma_rn_f64 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rn_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rn_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rp_f32 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fma_rp_f64 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rp_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rp_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rz_f32 to i8*),
  i8* bitcast (%kernel.9bc40c4e* @probe_fma_rz_f64 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rz_ftz_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rz_ftz_sat_f32 to i8*),
  i8* bitcast (%kernel.f5343573* @probe_fma_rz_sat_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rm_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_mul_rm_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rm_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rn_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_mul_rn_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rn_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rp_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_mul_rp_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rp_ftz_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rz_f32 to i8*),
  i8* bitcast (%kernel.30e62575* @probe_mul_rz_f64 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_mul_rz_ftz_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!1 = !{%kernel.d447f338* @control_f32_of_f32_f32, !"kernel", i32 1}
!2 = !{%kernel.d447f338* @probe_add_rm_f32, !"kernel", i32 1}
!3 = !{%kernel.30e62575* @control_f64_of_f64_f64, !"kernel", i32 1}
!4 = !{%kernel.30e62575* @probe_add_rm_f64, !"kernel", i32 1}
!5 = !{%kernel.d447f338* @probe_add_rm_ftz_f32, !"kernel", i32 1}
!6 = !{%kernel.d447f338* @probe_add_rm_ftz_sat_f32, !"kernel", i32 1}
!7 = !{%kernel.d447f338* @probe_add_rm_sat_f32, !"kernel", i32 1}
!8 = !{%kernel.d447f338* @probe_add_rn_f32, !"kernel", i32 1}
!9 = !{%kernel.30e62575* @probe_add_rn_f64, !"kernel", i32 1}
!10 = !{%kernel.d447f338* @probe_add_rn_ftz_f32, !"kernel", i32 1}
!11 = !{%kernel.d447f338* @probe_add_rn_ftz_sat_f32, !"kernel", i32 1}
!12 = !{%kernel.d447f338* @probe_add_rn_sat_f32, !"kernel", i32 1}
!13 = !{%kernel.d447f338* @probe_add_rp_f32, !"kernel", i32 1}
!14 = !{%kernel.30e62575* @probe_add_rp_f64, !"kernel", i32 1}
!15 = !{%kernel.d447f338* @probe_add_rp_ftz_f32, !"kernel", i32 1}
!16 = !{%kernel.d447f338* @probe_add_rp_ftz_sat_f32, !"kernel", i32 1}
!17 = !{%kernel.d447f338* @probe_add_rp_sat_f32, !"kernel", i32 1}
!18 = !{%kernel.d447f338* @probe_add_rz_f32, !"kernel", i32 1}
!19 = !{%kernel.30e62575* @probe_add_rz_f64, !"kernel", i32 1}
!20 = !{%kernel.d447f338* @probe_add_rz_ftz_f32, !"kernel", i32 1}
!21 = !{%kernel.d447f338* @probe_add_rz_ftz_sat_f32, !"kernel", i32 1}
!22 = !{%kernel.d447f338* @probe_add_rz_sat_f32, !"kernel", i32 1}
!23 = !{%kernel.d447f338* @probe_div_rm_f32, !"kernel", i32 1}
!24 = !{%kernel.30e62575* @probe_div_rm_f64, !"kernel", i32 1}
!25 = !{%kernel.d447f338* @probe_div_rm_ftz_f32, !"kernel", i32 1}
!26 = !{%kernel.d447f338* @probe_div_rn_f32, !"kernel", i32 1}
!27 = !{%kernel.30e62575* @probe_div_rn_f64, !"kernel", i32 1}
!28 = !{%kernel.d447f338* @probe_div_rn_ftz_f32, !"kernel", i32 1}
!29 = !{%kernel.d447f338* @probe_div_rp_f32, !"kernel", i32 1}
!30 = !{%kernel.30e62575* @probe_div_rp_f64, !"kernel", i32 1}
!31 = !{%kernel.d447f338* @probe_div_rp_ftz_f32, !"kernel", i32 1}
!32 = !{%kernel.d447f338* @probe_div_rz_f32, !"kernel", i32 1}
!33 = !{%kernel.30e62575* @probe_div_rz_f64, !"kernel", i32 1}
!34 = !{%kernel.d447f338* @probe_div_rz_ftz_f32, !"kernel", i32 1}
!35 = !{%kernel.f5343573* @control_f32_of_f32_f32_f32, !"kernel", i32 1}
!36 = !{%kernel.f5343573* @probe_fma_rm_f32, !"kernel", i32 1}
!37 = !{%kernel.9bc40c4e* @control_f64_of_f64_f64_f64, !"kernel", i32 1}
!38 = !{%kernel.9bc40c4e* @probe_fma_rm_f64, !"kernel", i32 1}
!39 = !{%kernel.f5343573* @probe_fma_rm_ftz_f32, !"kernel", i32 1}
!40 = !{%kernel.f5343573* @probe_fma_rm_ftz_sat_f32, !"kernel", i32 1}
!41 = !{%kernel.f5343573* @probe_fma_rm_sat_f32, !"kernel", i32 1}
!42 = !{%kernel.f5343573* @probe_fma_rn_f32, !"kernel", i32 1}
!43 = !{%kernel.9bc40c4e* @probe_fma_rn_f64, !"kernel", i32 1}
!44 = !{%kernel.f5343573* @probe_fma_rn_ftz_f32, !"kernel", i32 1}
!45 = !{%kernel.f5343573* @probe_fma_rn_ftz_sat_f32, !"kernel", i32 1}
!46 = !{%kernel.f5343573* @probe_fma_rn_sat_f32, !"kernel", i32 1}
!47 = !{%kernel.f5343573* @probe_fma_rp_f32, !"kernel", i32 1}
!48 = !{%kernel.9bc40c4e* @probe_fma_rp_f64, !"kernel", i32 1}
!49 = !{%kernel.f5343573* @probe_fma_rp_ftz_f32, !"kernel", i32 1}
!50 = !{%kernel.f5343573* @probe_fma_rp_ftz_sat_f32, !"kernel", i32 1}
!51 = !{%kernel.f5343573* @probe_fma_rp_sat_f32, !"kernel", i32 1}
!52 = !{%kernel.f5343573* @probe_fma_rz_f32, !"kernel", i32 1}
!53 = !{%kernel.9bc40c4e* @probe_fma_rz_f64, !"kernel", i32 1}
!54 = !{%kernel.f5343573* @probe_fma_rz_ftz_f32, !"kernel", i32 1}
!55 = !{%kernel.f5343573* @probe_fma_rz_ftz_sat_f32, !"kernel", i32 1}
!56 = !{%kernel.f5343573* @probe_fma_rz_sat_f32, !"kernel", i32 1}
!57 = !{%kernel.d447f338* @probe_mul_rm_f32, !"kernel", i32 1}
!58 = !{%kernel.30e62575* @probe_mul_rm_f64, !"kernel", i32 1}
!59 = !{%kernel.d447f338* @probe_mul_rm_ftz_f32, !"kernel", i32 1}
!60 = !{%kernel.d447f338* @probe_mul_rn_f32, !"kernel", i32 1}
!61 = !{%kernel.30e62575* @probe_mul_rn_f64, !"kernel", i32 1}
!62 = !{%kernel.d447f338* @probe_mul_rn_ftz_f32, !"kernel", i32 1}
!63 = !{%kernel.d447f338* @probe_mul_rp_f32, !"kernel", i32 1}
!64 = !{%kernel.30e62575* @probe_mul_rp_f64, !"kernel", i32 1}
!65 = !{%kernel.d447f338* @probe_mul_rp_ftz_f32, !"kernel", i32 1}
!66 = !{%kernel.d447f338* @probe_mul_rz_f32, !"kernel", i32 1}
!67 = !{%kernel.30e62575* @probe_mul_rz_f64, !"kernel", i32 1}
!68 = !{%kernel.d447f338* @probe_mul_rz_ftz_f32, !"kernel", i32 1}
