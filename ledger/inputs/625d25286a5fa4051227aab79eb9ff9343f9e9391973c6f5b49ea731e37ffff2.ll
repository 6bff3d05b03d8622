; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.727d3136 = type void ([4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x float] addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %c0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %c1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %c2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %c3, float addrspace(1)* %.18
  ret void
}

define void @probe_mma_sp_m16n8k128_mxf4_2x_ue8m0([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0, $17, {0, 0}, $18, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e, i32 %f)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %r1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %r2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %r3, float addrspace(1)* %.18
  ret void
}

define void @probe_mma_sp_m16n8k128_mxf4nvf4_2x_ue8m0([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0, $17, {0, 0}, $18, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e, i32 %f)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %r1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %r2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %r3, float addrspace(1)* %.18
  ret void
}

define void @probe_mma_sp_m16n8k128_mxf4nvf4_4x_ue4m3([4 x float] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [4 x float] addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  %c1 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  %c2 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  %c3 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i32, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.14
  %r = call {float, float, float, float} asm sideeffect "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {$0, $1, $2, $3}, {$4, $5, $6, $7}, {$8, $9, $10, $11}, {$12, $13, $14, $15}, $16, 0, $17, {0, 0}, $18, {0, 0};", "=f,=f,=f,=f,r,r,r,r,r,r,r,r,f,f,f,f,r,r,r,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, float %c0, float %c1, float %c2, float %c3, i32 %d, i32 %e, i32 %f)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.15 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.15, i64 1
  store volatile float %r1, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.15, i64 2
  store volatile float %r2, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.15, i64 3
  store volatile float %r3, float addrspace(1)* %.18
  ret void
}

@llvm.used = appending global [4 x i8*] [
  i8* bitcast (%kernel.727d3136* @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32 to i8*),
  i8* bitcast (%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4_2x_ue8m0 to i8*),
  i8* bitcast (%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4nvf4_2x_ue8m0 to i8*),
  i8* bitcast (%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4nvf4_4x_ue4m3 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4}
!1 = !{%kernel.727d3136* @control_f32_4_of_i32_4_i32_4_f32_4_i32_i32_i32, !"kernel", i32 1}
!2 = !{%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4_2x_ue8m0, !"kernel", i32 1}
!3 = !{%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4nvf4_2x_ue8m0, !"kernel", i32 1}
!4 = !{%kernel.727d3136* @probe_mma_sp_m16n8k128_mxf4nvf4_4x_ue4m3, !"kernel", i32 1}
