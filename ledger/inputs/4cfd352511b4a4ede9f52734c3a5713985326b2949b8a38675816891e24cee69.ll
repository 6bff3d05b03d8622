; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3928fdc1 = type void (float addrspace(1)*, [2 x float] addrspace(1)*)
%kernel.9af6e72a = type void (i32 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.c7a51fe6 = type void (i16 addrspace(1)*, [2 x i16] addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.fmin.nan.bf16x2(<2 x bfloat>, <2 x bfloat>)
declare <2 x half> @llvm.nvvm.fmin.f16x2(<2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fmin.ftz.f16x2(<2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fmin.nan.f16x2(<2 x half>, <2 x half>)
declare bfloat @llvm.nvvm.fmin.bf16(bfloat, bfloat)
declare float @llvm.nvvm.fmin.ftz.nan.f(float, float)
declare half @llvm.nvvm.fmin.ftz.f16(half, half)
declare half @llvm.nvvm.fmin.ftz.nan.f16(half, half)
declare half @llvm.nvvm.fmin.nan.f16(half, half)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_bf16_of_bf16_2(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %a1 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a0, i16 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_bf16(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to bfloat
  %r = call bfloat @llvm.nvvm.fmin.bf16(bfloat %a0, bfloat %a1)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast bfloat %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @control_f16x2_of_f16x2_2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a0, i32 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_f16x2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fmin.f16x2(<2 x half> %a0, <2 x half> %a1)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_f16_of_f16_2(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %a1 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a0, i16 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_ftz_f16(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %r = call half @llvm.nvvm.fmin.ftz.f16(half %a0, half %a1)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast half %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_nvvm_fmin_ftz_f16x2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fmin.ftz.f16x2(<2 x half> %a0, <2 x half> %a1)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_f32_of_f32_2(float addrspace(1)* %.out0, [2 x float] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a0, float addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_ftz_nan_f(float addrspace(1)* %.out0, [2 x float] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x float], [2 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %r = call float @llvm.nvvm.fmin.ftz.nan.f(float %a0, float %a1)
  %.2 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_ftz_nan_f16(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %r = call half @llvm.nvvm.fmin.ftz.nan.f16(half %a0, half %a1)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast half %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @control_bf16x2_of_bf16x2_2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a0, i32 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_fmin_nan_bf16x2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fmin.nan.bf16x2(<2 x bfloat> %a0, <2 x bfloat> %a1)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_nvvm_fmin_nan_f16(i16 addrspace(1)* %.out0, [2 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %r = call half @llvm.nvvm.fmin.nan.f16(half %a0, half %a1)
  %.4 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast half %r to i16
  store volatile i16 %.5, i16 addrspace(1)* %.4
  ret void
}

define void @probe_nvvm_fmin_nan_f16x2(i32 addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fmin.nan.f16x2(<2 x half> %a0, <2 x half> %a1)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x half> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

@llvm.used = appending global [14 x i8*] [
  i8* bitcast (%kernel.c7a51fe6* @control_bf16_of_bf16_2 to i8*),
  i8* bitcast (%kernel.c7a51fe6* @probe_nvvm_fmin_bf16 to i8*),
  i8* bitcast (%kernel.9af6e72a* @control_f16x2_of_f16x2_2 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_nvvm_fmin_f16x2 to i8*),
  i8* bitcast (%kernel.c7a51fe6* @control_f16_of_f16_2 to i8*),
  i8* bitcast (%kernel.c7a51fe6* @probe_nvvm_fmin_ftz_f16 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_nvvm_fmin_ftz_f16x2 to i8*),
  i8* bitcast (%kernel.3928fdc1* @control_f32_of_f32_2 to i8*),
  i8* bitcast (%kernel.3928fdc1* @probe_nvvm_fmin_ftz_nan_f to i8*),
  i8* bitcast (%kernel.c7a51fe6* @probe_nvvm_fmin_ftz_nan_f16 to i8*),
  i8* bitcast (%kernel.9af6e72a* @control_bf16x2_of_bf16x2_2 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_nvvm_fmin_nan_bf16x2 to i8*),
  i8* bitcast (%kernel.c7a51fe6* @probe_nvvm_fmin_nan_f16 to i8*),
  i8* bitcast (%kernel.9af6e72a* @probe_nvvm_fmin_nan_f16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!1 = !{%kernel.c7a51fe6* @control_bf16_of_bf16_2, !"kernel", i32 1}
!2 = !{%kernel.c7a51fe6* @probe_nvvm_fmin_bf16, !"kernel", i32 1}
!3 = !{%kernel.9af6e72a* @control_f16x2_of_f16x2_2, !"kernel", i32 1}
!4 = !{%kernel.9af6e72a* @probe_nvvm_fmin_f16x2, !"kernel", i32 1}
!5 = !{%kernel.c7a51fe6* @control_f16_of_f16_2, !"kernel", i32 1}
!6 = !{%kernel.c7a51fe6* @probe_nvvm_fmin_ftz_f16, !"kernel", i32 1}
!7 = !{%kernel.9af6e72a* @probe_nvvm_fmin_ftz_f16x2, !"kernel", i32 1}
!8 = !{%kernel.3928fdc1* @control_f32_of_f32_2, !"kernel", i32 1}
!9 = !{%kernel.3928fdc1* @probe_nvvm_fmin_ftz_nan_f, !"kernel", i32 1}
!10 = !{%kernel.c7a51fe6* @probe_nvvm_fmin_ftz_nan_f16, !"kernel", i32 1}
!11 = !{%kernel.9af6e72a* @control_bf16x2_of_bf16x2_2, !"kernel", i32 1}
!12 = !{%kernel.9af6e72a* @probe_nvvm_fmin_nan_bf16x2, !"kernel", i32 1}
!13 = !{%kernel.c7a51fe6* @probe_nvvm_fmin_nan_f16, !"kernel", i32 1}
!14 = !{%kernel.9af6e72a* @probe_nvvm_fmin_nan_f16x2, !"kernel", i32 1}
