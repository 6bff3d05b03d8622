; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.30e62575 = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.9bc40c4e = type void (double addrspace(1)*, double addrspace(1)*, double addrspace(1)*, double addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.f5343573 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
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
  %r = call float asm sideeffect "add.rm.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "add.rm.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "add.rm.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "add.rn.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "add.rn.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "add.rn.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "add.rp.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "add.rp.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "add.rp.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "add.rz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "add.rz.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "add.rz.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "div.rm.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "div.rm.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "div.rm.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "div.rn.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "div.rn.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "div.rn.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "div.rp.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "div.rp.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "div.rp.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "div.rz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "div.rz.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "div.rz.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "fma.rm.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call double asm sideeffect "fma.rm.f64 $0, $1, $2, $3;", "=d,d,d,d,~{memory}"(double %a, double %b, double %c)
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
  %r = call float asm sideeffect "fma.rm.ftz.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call float asm sideeffect "fma.rn.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call double asm sideeffect "fma.rn.f64 $0, $1, $2, $3;", "=d,d,d,d,~{memory}"(double %a, double %b, double %c)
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
  %r = call float asm sideeffect "fma.rn.ftz.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call float asm sideeffect "fma.rp.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call double asm sideeffect "fma.rp.f64 $0, $1, $2, $3;", "=d,d,d,d,~{memory}"(double %a, double %b, double %c)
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
  %r = call float asm sideeffect "fma.rp.ftz.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call float asm sideeffect "fma.rz.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call double asm sideeffect "fma.rz.f64 $0, $1, $2, $3;", "=d,d,d,d,~{memory}"(double %a, double %b, double %c)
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
  %r = call float asm sideeffect "fma.rz.ftz.f32 $0, $1, $2, $3;", "=f,f,f,f,~{memory}"(float %a, float %b, float %c)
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
  %r = call float asm sideeffect "mul.rm.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "mul.rm.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "mul.rm.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "mul.rn.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "mul.rn.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "mul.rn.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "mul.rp.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "mul.rp.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "mul.rp.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call float asm sideeffect "mul.rz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
  %r = call double asm sideeffect "mul.rz.f64 $0, $1, $2;", "=d,d,d,~{memory}"(double %a, double %b)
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
  %r = call float asm sideeffect "mul.rz.ftz.f32 $0, $1, $2;", "=f,f,f,~{memory}"(float %a, float %b)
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
