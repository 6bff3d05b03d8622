; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.002219b0 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.5e622760 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.e7b6707d = type void (i32 addrspace(1)*)
%kernel.ed7be1a2 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_of_tmem_i64_i64_i32_pred(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  ret void
}

define void @probe_tcgen05_mma_f16_scale_input_d(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [$0], $1, $2, $3, $4, 3;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_i8_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::i8.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_i8_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::i8.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_tmem_tmem(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i32, i32 addrspace(1)* %.7
  ret void
}

define void @probe_tcgen05_mma_mxf4nvf4_scale_vec_4x(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i32, i32 addrspace(1)* %.7
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @probe_tcgen05_mma_mxf8f6f4_scale_vec_1x(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i32, i32 addrspace(1)* %.7
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_tmem_tmem_tmem(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6, i32 addrspace(1)* %.in7) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in7, i64 %.i
  %h = load volatile i32, i32 addrspace(1)* %.8
  ret void
}

define void @probe_tcgen05_mma_sp_mxf4nvf4_block16(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6, i32 addrspace(1)* %.in7) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in7, i64 %.i
  %h = load volatile i32, i32 addrspace(1)* %.8
  call void asm sideeffect "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::discard [$0], $1, $2, [$5], $3, [$6], [$7], $4;", "r,l,l,r,b,r,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g, i32 %h)
  ret void
}

define void @probe_tcgen05_mma_ws_i8(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.ws.cta_group::1.kind::i8.collector::b0::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @control_of_tmem(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  ret void
}

define void @probe_tcgen05_shift_down_cg1(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "tcgen05.shift.cta_group::1.down [$0];", "r,~{memory}"(i32 %a)
  ret void
}

define void @probe_tcgen05_shift_down_cg2(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "tcgen05.shift.cta_group::2.down [$0];", "r,~{memory}"(i32 %a)
  ret void
}

@llvm.used = appending global [13 x i8*] [
  i8* bitcast (%kernel.ed7be1a2* @control_of_tmem_i64_i64_i32_pred to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_scale_input_d to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_i8_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_i8_cg2 to i8*),
  i8* bitcast (%kernel.5e622760* @control_of_tmem_i64_i64_i32_pred_tmem_tmem to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_scale_vec_4x to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf8f6f4_scale_vec_1x to i8*),
  i8* bitcast (%kernel.002219b0* @control_of_tmem_i64_i64_i32_pred_tmem_tmem_tmem to i8*),
  i8* bitcast (%kernel.002219b0* @probe_tcgen05_mma_sp_mxf4nvf4_block16 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_ws_i8 to i8*),
  i8* bitcast (%kernel.e7b6707d* @control_of_tmem to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_tcgen05_shift_down_cg1 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_tcgen05_shift_down_cg2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!1 = !{%kernel.ed7be1a2* @control_of_tmem_i64_i64_i32_pred, !"kernel", i32 1}
!2 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_scale_input_d, !"kernel", i32 1}
!3 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_i8_cg1, !"kernel", i32 1}
!4 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_i8_cg2, !"kernel", i32 1}
!5 = !{%kernel.5e622760* @control_of_tmem_i64_i64_i32_pred_tmem_tmem, !"kernel", i32 1}
!6 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_scale_vec_4x, !"kernel", i32 1}
!7 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf8f6f4_scale_vec_1x, !"kernel", i32 1}
!8 = !{%kernel.002219b0* @control_of_tmem_i64_i64_i32_pred_tmem_tmem_tmem, !"kernel", i32 1}
!9 = !{%kernel.002219b0* @probe_tcgen05_mma_sp_mxf4nvf4_block16, !"kernel", i32 1}
!10 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_ws_i8, !"kernel", i32 1}
!11 = !{%kernel.e7b6707d* @control_of_tmem, !"kernel", i32 1}
!12 = !{%kernel.e7b6707d* @probe_tcgen05_shift_down_cg1, !"kernel", i32 1}
!13 = !{%kernel.e7b6707d* @probe_tcgen05_shift_down_cg2, !"kernel", i32 1}
