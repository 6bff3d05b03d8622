; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.8bcd1efa = type void ([3 x float] addrspace(1)*, i32 addrspace(1)*)
%kernel.ada13b66 = type void ([3 x i32] addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f32_3_of_tmem([3 x float] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [3 x float], [3 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float zeroinitializer, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  store volatile float zeroinitializer, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  store volatile float zeroinitializer, float addrspace(1)* %.3
  ret void
}

define void @probe_tcgen05_ld_red_32x32b_x2_max_f32([3 x float] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {float, float, float} asm sideeffect "tcgen05.ld.red.sync.aligned.32x32b.x2.max.f32 {$0, $1}, $2, [$3];", "=f,=f,=f,r,~{memory}"(i32 %a)
  %r0 = extractvalue {float, float, float} %r, 0
  %r1 = extractvalue {float, float, float} %r, 1
  %r2 = extractvalue {float, float, float} %r, 2
  %.1 = getelementptr [3 x float], [3 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  store volatile float %r1, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  store volatile float %r2, float addrspace(1)* %.3
  ret void
}

define void @control_i32_3_of_tmem([3 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %a, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %a, i32 addrspace(1)* %.3
  ret void
}

define void @probe_tcgen05_ld_red_32x32b_x2_max_u32([3 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32, i32} asm sideeffect "tcgen05.ld.red.sync.aligned.32x32b.x2.max.u32 {$0, $1}, $2, [$3];", "=r,=r,=r,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32} %r, 2
  %.1 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  ret void
}

define void @probe_tcgen05_ld_red_32x32b_x2_min_abs_NaN_f32([3 x float] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {float, float, float} asm sideeffect "tcgen05.ld.red.sync.aligned.32x32b.x2.min.abs.NaN.f32 {$0, $1}, $2, [$3];", "=f,=f,=f,r,~{memory}"(i32 %a)
  %r0 = extractvalue {float, float, float} %r, 0
  %r1 = extractvalue {float, float, float} %r, 1
  %r2 = extractvalue {float, float, float} %r, 2
  %.1 = getelementptr [3 x float], [3 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  store volatile float %r1, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  store volatile float %r2, float addrspace(1)* %.3
  ret void
}

define void @probe_tcgen05_ld_red_32x32b_x2_min_s32([3 x i32] addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i32, i32} asm sideeffect "tcgen05.ld.red.sync.aligned.32x32b.x2.min.s32 {$0, $1}, $2, [$3];", "=r,=r,=r,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32} %r, 2
  %.1 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  ret void
}

@llvm.used = appending global [6 x i8*] [
  i8* bitcast (%kernel.8bcd1efa* @control_f32_3_of_tmem to i8*),
  i8* bitcast (%kernel.8bcd1efa* @probe_tcgen05_ld_red_32x32b_x2_max_f32 to i8*),
  i8* bitcast (%kernel.ada13b66* @control_i32_3_of_tmem to i8*),
  i8* bitcast (%kernel.ada13b66* @probe_tcgen05_ld_red_32x32b_x2_max_u32 to i8*),
  i8* bitcast (%kernel.8bcd1efa* @probe_tcgen05_ld_red_32x32b_x2_min_abs_NaN_f32 to i8*),
  i8* bitcast (%kernel.ada13b66* @probe_tcgen05_ld_red_32x32b_x2_min_s32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6}
!1 = !{%kernel.8bcd1efa* @control_f32_3_of_tmem, !"kernel", i32 1}
!2 = !{%kernel.8bcd1efa* @probe_tcgen05_ld_red_32x32b_x2_max_f32, !"kernel", i32 1}
!3 = !{%kernel.ada13b66* @control_i32_3_of_tmem, !"kernel", i32 1}
!4 = !{%kernel.ada13b66* @probe_tcgen05_ld_red_32x32b_x2_max_u32, !"kernel", i32 1}
!5 = !{%kernel.8bcd1efa* @probe_tcgen05_ld_red_32x32b_x2_min_abs_NaN_f32, !"kernel", i32 1}
!6 = !{%kernel.ada13b66* @probe_tcgen05_ld_red_32x32b_x2_min_s32, !"kernel", i32 1}
