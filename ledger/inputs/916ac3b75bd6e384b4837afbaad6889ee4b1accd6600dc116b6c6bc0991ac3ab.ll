; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.d447f338 = type void (float addrspace(1)*, float addrspace(1)*, float addrspace(1)*)
%kernel.ee441376 = type void (i16 addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.fmax.nan.xorsign.abs.bf16x2(<2 x bfloat>, <2 x bfloat>)
declare <2 x half> @llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2(<2 x half>, <2 x half>)
declare bfloat @llvm.nvvm.fmin.xorsign.abs.bf16(bfloat, bfloat)
declare float @llvm.nvvm.fmax.ftz.nan.xorsign.abs.f(float, float)
declare float @llvm.nvvm.fmin.xorsign.abs.f(float, float)
declare half @llvm.nvvm.fmax.xorsign.abs.f16(half, half)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_max_NaN_xorsign_abs_bf16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call <2 x bfloat> @llvm.nvvm.fmax.nan.xorsign.abs.bf16x2(<2 x bfloat> %a, <2 x bfloat> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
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

define void @probe_max_ftz_NaN_xorsign_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.fmax.ftz.nan.xorsign.abs.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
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

define void @probe_max_xorsign_abs_f16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = call half @llvm.nvvm.fmax.xorsign.abs.f16(half %a, half %b)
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

define void @probe_min_ftz_NaN_xorsign_abs_f16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call <2 x half> @llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2(<2 x half> %a, <2 x half> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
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

define void @probe_min_xorsign_abs_bf16(i16 addrspace(1)* %.out0, i16 addrspace(1)* %.in0, i16 addrspace(1)* %.in1) {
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
  %r = call bfloat @llvm.nvvm.fmin.xorsign.abs.bf16(bfloat %a, bfloat %b)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_min_xorsign_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0, float addrspace(1)* %.in1) {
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
  %r = call float @llvm.nvvm.fmin.xorsign.abs.f(float %a, float %b)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [11 x i8*] [
  i8* bitcast (%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_NaN_xorsign_abs_bf16x2 to i8*),
  i8* bitcast (%kernel.d447f338* @control_f32_of_f32_f32 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_max_ftz_NaN_xorsign_abs_f32 to i8*),
  i8* bitcast (%kernel.ee441376* @control_f16_of_f16_f16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_max_xorsign_abs_f16 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_ftz_NaN_xorsign_abs_f16x2 to i8*),
  i8* bitcast (%kernel.ee441376* @control_bf16_of_bf16_bf16 to i8*),
  i8* bitcast (%kernel.ee441376* @probe_min_xorsign_abs_bf16 to i8*),
  i8* bitcast (%kernel.d447f338* @probe_min_xorsign_abs_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11}
!1 = !{%kernel.55e4b4af* @control_bf16x2_of_bf16x2_bf16x2, !"kernel", i32 1}
!2 = !{%kernel.55e4b4af* @probe_max_NaN_xorsign_abs_bf16x2, !"kernel", i32 1}
!3 = !{%kernel.d447f338* @control_f32_of_f32_f32, !"kernel", i32 1}
!4 = !{%kernel.d447f338* @probe_max_ftz_NaN_xorsign_abs_f32, !"kernel", i32 1}
!5 = !{%kernel.ee441376* @control_f16_of_f16_f16, !"kernel", i32 1}
!6 = !{%kernel.ee441376* @probe_max_xorsign_abs_f16, !"kernel", i32 1}
!7 = !{%kernel.55e4b4af* @control_f16x2_of_f16x2_f16x2, !"kernel", i32 1}
!8 = !{%kernel.55e4b4af* @probe_min_ftz_NaN_xorsign_abs_f16x2, !"kernel", i32 1}
!9 = !{%kernel.ee441376* @control_bf16_of_bf16_bf16, !"kernel", i32 1}
!10 = !{%kernel.ee441376* @probe_min_xorsign_abs_bf16, !"kernel", i32 1}
!11 = !{%kernel.d447f338* @probe_min_xorsign_abs_f32, !"kernel", i32 1}
