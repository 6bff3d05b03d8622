; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.158844bc = type void (i32 addrspace(1)*, i16 addrspace(1)*)
%kernel.1bc73d86 = type void (i16 addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.61999c50 = type void (i16 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16x2_of_i16(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_f16x2_e4m3x2(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.f16x2.e4m3x2 $0, $1;", "=r,h,~{memory}"(i16 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_f16x2_e5m2x2(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.f16x2.e5m2x2 $0, $1;", "=r,h,~{memory}"(i16 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_relu_f16x2_e4m3x2(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.relu.f16x2.e4m3x2 $0, $1;", "=r,h,~{memory}"(i16 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_relu_f16x2_e5m2x2(i32 addrspace(1)* %.out0, i16 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i16, i16 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i16, i16 addrspace(1)* %.0
  %r = call i32 asm sideeffect "cvt.rn.relu.f16x2.e5m2x2 $0, $1;", "=r,h,~{memory}"(i16 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i16_of_f16x2(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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

define void @probe_cvt_rn_satfinite_e4m3x2_f16x2(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.satfinite.e4m3x2.f16x2 $0, $1;", "=h,r,~{memory}"(i32 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @control_i16_of_f32_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_satfinite_e4m3x2_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call i16 asm sideeffect "cvt.rn.satfinite.e4m3x2.f32 $0, $1, $2;", "=h,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_satfinite_e5m2x2_f16x2(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.satfinite.e5m2x2.f16x2 $0, $1;", "=h,r,~{memory}"(i32 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_satfinite_e5m2x2_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call i16 asm sideeffect "cvt.rn.satfinite.e5m2x2.f32 $0, $1, $2;", "=h,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_satfinite_relu_e4m3x2_f16x2(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.satfinite.relu.e4m3x2.f16x2 $0, $1;", "=h,r,~{memory}"(i32 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_satfinite_relu_e4m3x2_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call i16 asm sideeffect "cvt.rn.satfinite.relu.e4m3x2.f32 $0, $1, $2;", "=h,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

define void @probe_cvt_rn_satfinite_relu_e5m2x2_f16x2(i16 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rn.satfinite.relu.e5m2x2.f16x2 $0, $1;", "=h,r,~{memory}"(i32 %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rn_satfinite_relu_e5m2x2_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call i16 asm sideeffect "cvt.rn.satfinite.relu.e5m2x2.f32 $0, $1, $2;", "=h,f,f,~{memory}"(float %a, float %b)
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [15 x i8*] [
  i8* bitcast (%kernel.158844bc* @control_f16x2_of_i16 to i8*),
  i8* bitcast (%kernel.158844bc* @probe_cvt_rn_f16x2_e4m3x2 to i8*),
  i8* bitcast (%kernel.158844bc* @probe_cvt_rn_f16x2_e5m2x2 to i8*),
  i8* bitcast (%kernel.158844bc* @probe_cvt_rn_relu_f16x2_e4m3x2 to i8*),
  i8* bitcast (%kernel.158844bc* @probe_cvt_rn_relu_f16x2_e5m2x2 to i8*),
  i8* bitcast (%kernel.61999c50* @control_i16_of_f16x2 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_satfinite_e4m3x2_f16x2 to i8*),
  i8* bitcast (%kernel.1bc73d86* @control_i16_of_f32_f32 to i8*),
  i8* bitcast (%kernel.1bc73d86* @probe_cvt_rn_satfinite_e4m3x2_f32 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_satfinite_e5m2x2_f16x2 to i8*),
  i8* bitcast (%kernel.1bc73d86* @probe_cvt_rn_satfinite_e5m2x2_f32 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_satfinite_relu_e4m3x2_f16x2 to i8*),
  i8* bitcast (%kernel.1bc73d86* @probe_cvt_rn_satfinite_relu_e4m3x2_f32 to i8*),
  i8* bitcast (%kernel.61999c50* @probe_cvt_rn_satfinite_relu_e5m2x2_f16x2 to i8*),
  i8* bitcast (%kernel.1bc73d86* @probe_cvt_rn_satfinite_relu_e5m2x2_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15}
!1 = !{%kernel.158844bc* @control_f16x2_of_i16, !"kernel", i32 1}
!2 = !{%kernel.158844bc* @probe_cvt_rn_f16x2_e4m3x2, !"kernel", i32 1}
!3 = !{%kernel.158844bc* @probe_cvt_rn_f16x2_e5m2x2, !"kernel", i32 1}
!4 = !{%kernel.158844bc* @probe_cvt_rn_relu_f16x2_e4m3x2, !"kernel", i32 1}
!5 = !{%kernel.158844bc* @probe_cvt_rn_relu_f16x2_e5m2x2, !"kernel", i32 1}
!6 = !{%kernel.61999c50* @control_i16_of_f16x2, !"kernel", i32 1}
!7 = !{%kernel.61999c50* @probe_cvt_rn_satfinite_e4m3x2_f16x2, !"kernel", i32 1}
!8 = !{%kernel.1bc73d86* @control_i16_of_f32_f32, !"kernel", i32 1}
!9 = !{%kernel.1bc73d86* @probe_cvt_rn_satfinite_e4m3x2_f32, !"kernel", i32 1}
!10 = !{%kernel.61999c50* @probe_cvt_rn_satfinite_e5m2x2_f16x2, !"kernel", i32 1}
!11 = !{%kernel.1bc73d86* @probe_cvt_rn_satfinite_e5m2x2_f32, !"kernel", i32 1}
!12 = !{%kernel.61999c50* @probe_cvt_rn_satfinite_relu_e4m3x2_f16x2, !"kernel", i32 1}
!13 = !{%kernel.1bc73d86* @probe_cvt_rn_satfinite_relu_e4m3x2_f32, !"kernel", i32 1}
!14 = !{%kernel.61999c50* @probe_cvt_rn_satfinite_relu_e5m2x2_f16x2, !"kernel", i32 1}
!15 = !{%kernel.1bc73d86* @probe_cvt_rn_satfinite_relu_e5m2x2_f32, !"kernel", i32 1}
