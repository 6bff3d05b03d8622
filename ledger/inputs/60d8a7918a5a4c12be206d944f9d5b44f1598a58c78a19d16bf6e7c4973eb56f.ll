; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.158844bc = type void (i32 addrspace(1)*, i16 addrspace(1)*)
%kernel.27195992 = type void (i16 addrspace(1)*, double addrspace(1)*)
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.57233d7c = type void (i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.61999c50 = type void (i16 addrspace(1)*, i32 addrspace(1)*)
%kernel.85b1c1b9 = type void (i64 addrspace(1)*, i16 addrspace(1)*)
%kernel.b0210fc7 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.b661267e = type void (i16 addrspace(1)*, i64 addrspace(1)*)
%kernel.bd70c80e = type void (i32 addrspace(1)*, float addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.cc739377 = type void (double addrspace(1)*, i16 addrspace(1)*)
%kernel.dc7c2be7 = type void (i16 addrspace(1)*, float addrspace(1)*)
%kernel.eb57f1ed = type void (i32 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.ee441376 = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.ex2.approx.ftz.v2bf16(<2 x bfloat>)
declare bfloat @llvm.nvvm.ex2.approx.ftz.bf16(bfloat)
declare i32 @llvm.nvvm.f2tf32.rn(float)
declare i32 @llvm.nvvm.f2tf32.rn.relu(float)
declare i32 @llvm.nvvm.f2tf32.rz(float)
declare i32 @llvm.nvvm.f2tf32.rz.relu(float)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_add_rn_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = fadd bfloat %a, %b
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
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

define void @probe_add_rn_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = fadd <2 x bfloat> %a, %b
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_f64_of_bf16(double addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double zeroinitializer, double addrspace(1)* %.1
  ret void
}

define void @probe_cvt_f64_bf16(double addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call double asm sideeffect "cvt.f64.bf16 $0, $1;", "=d,h,~{memory}"(i16 %a)
  %.1 = getelementptr double, double addrspace(1)* %.out0, i64 %.i
  store volatile double %r, double addrspace(1)* %.1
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

define void @probe_cvt_rm_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rm.bf16.f32 $0, $1;", "=h,f,~{memory}"(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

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

define void @probe_cvt_rmi_bf16_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rmi.bf16.bf16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_bf16_of_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_bf16_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.bf16.f16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_bf16_of_f64(i16 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_bf16_f64(i16 addrspace(1)* %.out0, double addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr double, double addrspace(1)* %.in0, i64 %.i
  %a = load volatile double, double addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.bf16.f64 $0, $1;", "=h,d,~{memory}"(double %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_bf16_of_i32(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_bf16_s32(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.bf16.s32 $0, $1;", "=h,r,~{memory}"(i32 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_f16_of_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_f16_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.f16.bf16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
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

define void @probe_cvt_rn_relu_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rn.relu(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rn(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i64_of_bf16(i64 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 zeroinitializer, i64 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rni_u64_bf16(i64 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i64 asm sideeffect "cvt.rni.u64.bf16 $0, $1;", "=l,h,~{memory}"(i16 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rp_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rp.bf16.f32 $0, $1;", "=h,f,~{memory}"(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_bf16_of_i64(i16 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_bf16_u64(i16 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rz.bf16.u64 $0, $1;", "=h,l,~{memory}"(i64 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_relu_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rz.relu(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rz_tf32_f32(i32 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i32 @llvm.nvvm.f2tf32.rz(float %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_of_bf16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rzi_s32_bf16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rzi.s32.bf16 $0, $1;", "=r,h,~{memory}"(i16 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ex2_approx_ftz_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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
  %r = call bfloat @llvm.nvvm.ex2.approx.ftz.bf16(bfloat %a)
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

define void @probe_ex2_approx_ftz_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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
  %r = call <2 x bfloat> @llvm.nvvm.ex2.approx.ftz.v2bf16(<2 x bfloat> %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mul_rn_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = fmul bfloat %a, %b
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_mul_rn_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = fmul <2 x bfloat> %a, %b
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_set_geu_bf16x2_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "set.geu.bf16x2.bf16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_bf16x2_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_set_le_u32_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "set.le.u32.bf16x2 $0, $1, $2;", "=r,r,r,~{memory}"(i32 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_pred_pred_of_bf16x2_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_setp_gt_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call {i1, i1} asm sideeffect "setp.gt.bf16x2 $0|$1, $2, $3;", "=b,=b,r,r,~{memory}"(i32 %a, i32 %b)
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

define void @control_pred_of_bf16_bf16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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

define void @probe_setp_lt_bf16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = fcmp olt bfloat %a, %b
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_setp_neu_bf16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = fcmp une bfloat %a, %b
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = zext i1 %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_sub_rn_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = fsub bfloat %a, %b
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_sub_rn_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = fsub <2 x bfloat> %a, %b
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_tanh_approx_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i16 asm sideeffect "tanh.approx.bf16 $0, $1;", "=h,h,~{memory}"(i16 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_tanh_approx_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "tanh.approx.bf16x2 $0, $1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [47 x i8*] [
  i8* bitcast (%kernel.ee441376* @control_bf16_of_bf16_bf16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_add_rn_bf16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_add_rn_bf16x2 to i8*),
  i8* bitcast (%kernel.cc739377* @control_f64_of_bf16 to i8*),
  i8* bitcast (%kernel.cc739377* @probe_cvt_f64_bf16 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @control_bf16_of_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rm_bf16_f32 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_bf16_of_bf16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_cvt_rmi_bf16_bf16 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_bf16_of_f16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_cvt_rn_bf16_f16 to i8*),
  i8* bitcast (%kernel.27195992* @control_bf16_of_f64 to i8*),
  i8* bitcast (%kernel.27195992* @probe_cvt_rn_bf16_f64 to i8*),
  i8* bitcast (%kernel.61999c50* @control_bf16_of_i32 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_bf16_s32 to i8*),
  i8* bitcast (%kernel.57233d7c* @control_f16_of_bf16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_cvt_rn_f16_bf16 to i8*),
  i8* bitcast (%kernel.bd70c80e* @control_i32_of_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rn_relu_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rn_tf32_f32 to i8*),
  i8* bitcast (%kernel.85b1c1b9* @control_i64_of_bf16 to i8*),
  i8* bitcast (%kernel.85b1c1b9* @probe_cvt_rni_u64_bf16 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rp_bf16_f32 to i8*),
  i8* bitcast (%kernel.b661267e* @control_bf16_of_i64 to i8*),
  i8* bitcast (%kernel.b661267e* @probe_cvt_rz_bf16_u64 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rz_relu_tf32_f32 to i8*),
  i8* bitcast (%kernel.bd70c80e* @probe_cvt_rz_tf32_f32 to i8*),
  i8* bitcast (%kernel.158844bc* @control_i32_of_bf16 to i8*),
  i8* bitcast (%kernel.158844bc* @probe_cvt_rzi_s32_bf16 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_ex2_approx_ftz_bf16 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_bf16x2_of_bf16x2 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_ex2_approx_ftz_bf16x2 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_mul_rn_bf16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_mul_rn_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_set_geu_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_set_le_u32_bf16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_pred_pred_of_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_setp_gt_bf16x2 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @control_pred_of_bf16_bf16 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @probe_setp_lt_bf16 to i8*),
  i8* bitcast (%kernel.eb57f1ed* @probe_setp_neu_bf16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_sub_rn_bf16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_sub_rn_bf16x2 to i8*),
  i8* bitcast (%kernel.57233d7c* @probe_tanh_approx_bf16 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_tanh_approx_bf16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47}
!1 = !{%kernel.ee441376* @control_bf16_of_bf16_bf16, !"kernel", i32 1}
!2 = !{%kernel.ee441376* @probe_add_rn_bf16, !"kernel", i32 1}
!3 = !{%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2, !"kernel", i32 1}
!4 = !{%kernel.55e4b4af* @probe_add_rn_bf16x2, !"kernel", i32 1}
!5 = !{%kernel.cc739377* @control_f64_of_bf16, !"kernel", i32 1}
!6 = !{%kernel.cc739377* @probe_cvt_f64_bf16, !"kernel", i32 1}
!7 = !{%kernel.dc7c2be7* @control_bf16_of_f32, !"kernel", i32 1}
!8 = !{%kernel.dc7c2be7* @probe_cvt_rm_bf16_f32, !"kernel", i32 1}
!9 = !{%kernel.57233d7c* @control_bf16_of_bf16, !"kernel", i32 1}
!10 = !{%kernel.57233d7c* @probe_cvt_rmi_bf16_bf16, !"kernel", i32 1}
!11 = !{%kernel.57233d7c* @control_bf16_of_f16, !"kernel", i32 1}
!12 = !{%kernel.57233d7c* @probe_cvt_rn_bf16_f16, !"kernel", i32 1}
!13 = !{%kernel.27195992* @control_bf16_of_f64, !"kernel", i32 1}
!14 = !{%kernel.27195992* @probe_cvt_rn_bf16_f64, !"kernel", i32 1}
!15 = !{%kernel.61999c50* @control_bf16_of_i32, !"kernel", i32 1}
!16 = !{%kernel.61999c50* @probe_cvt_rn_bf16_s32, !"kernel", i32 1}
!17 = !{%kernel.57233d7c* @control_f16_of_bf16, !"kernel", i32 1}
!18 = !{%kernel.57233d7c* @probe_cvt_rn_f16_bf16, !"kernel", i32 1}
!19 = !{%kernel.bd70c80e* @control_i32_of_f32, !"kernel", i32 1}
!20 = !{%kernel.bd70c80e* @probe_cvt_rn_relu_tf32_f32, !"kernel", i32 1}
!21 = !{%kernel.bd70c80e* @probe_cvt_rn_tf32_f32, !"kernel", i32 1}
!22 = !{%kernel.85b1c1b9* @control_i64_of_bf16, !"kernel", i32 1}
!23 = !{%kernel.85b1c1b9* @probe_cvt_rni_u64_bf16, !"kernel", i32 1}
!24 = !{%kernel.dc7c2be7* @probe_cvt_rp_bf16_f32, !"kernel", i32 1}
!25 = !{%kernel.b661267e* @control_bf16_of_i64, !"kernel", i32 1}
!26 = !{%kernel.b661267e* @probe_cvt_rz_bf16_u64, !"kernel", i32 1}
!27 = !{%kernel.bd70c80e* @probe_cvt_rz_relu_tf32_f32, !"kernel", i32 1}
!28 = !{%kernel.bd70c80e* @probe_cvt_rz_tf32_f32, !"kernel", i32 1}
!29 = !{%kernel.158844bc* @control_i32_of_bf16, !"kernel", i32 1}
!30 = !{%kernel.158844bc* @probe_cvt_rzi_s32_bf16, !"kernel", i32 1}
!31 = !{%kernel.57233d7c* @probe_ex2_approx_ftz_bf16, !"kernel", i32 1}
!32 = !{%kernel.c48717ef* @control_bf16x2_of_bf16x2, !"kernel", i32 1}
!33 = !{%kernel.c48717ef* @probe_ex2_approx_ftz_bf16x2, !"kernel", i32 1}
!34 = !{%kernel.ee441376* @probe_mul_rn_bf16, !"kernel", i32 1}
!35 = !{%kernel.55e4b4af* @probe_mul_rn_bf16x2, !"kernel", i32 1}
!36 = !{%kernel.55e4b4af* @probe_set_geu_bf16x2_bf16x2, !"kernel", i32 1}
!37 = !{%kernel.55e4b4af* @control_i32_of_bf16x2_bf16x2, !"kernel", i32 1}
!38 = !{%kernel.55e4b4af* @probe_set_le_u32_bf16x2, !"kernel", i32 1}
!39 = !{%kernel.b0210fc7* @control_pred_pred_of_bf16x2_bf16x2, !"kernel", i32 1}
!40 = !{%kernel.b0210fc7* @probe_setp_gt_bf16x2, !"kernel", i32 1}
!41 = !{%kernel.eb57f1ed* @control_pred_of_bf16_bf16, !"kernel", i32 1}
!42 = !{%kernel.eb57f1ed* @probe_setp_lt_bf16, !"kernel", i32 1}
!43 = !{%kernel.eb57f1ed* @probe_setp_neu_bf16, !"kernel", i32 1}
!44 = !{%kernel.ee441376* @probe_sub_rn_bf16, !"kernel", i32 1}
!45 = !{%kernel.55e4b4af* @probe_sub_rn_bf16x2, !"kernel", i32 1}
!46 = !{%kernel.57233d7c* @probe_tanh_approx_bf16, !"kernel", i32 1}
!47 = !{%kernel.c48717ef* @probe_tanh_approx_bf16x2, !"kernel", i32 1}
