; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0f3c6683 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.2fccf6cf = type void (i32 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.3adda161 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.5e622760 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.9af365af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.b9e78796 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, [8 x i32] addrspace(1)*)
%kernel.c9d0e232 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.d9ad572a = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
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

define void @probe_tcgen05_mma_f16_a_shared_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f16_a_shared_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @control_of_tmem_tmem_i64_i32_pred(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  ret void
}

define void @probe_tcgen05_mma_f16_a_tensor_cg1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f16_ashift(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard.ashift [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f16_collector_fill(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::fill [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f16_collector_lastuse(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f16_collector_use(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::use [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_i32_4(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, [4 x i32] addrspace(1)* %.in5) {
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
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in5, i64 %.i, i64 0
  %f0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %f1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %f2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %f3 = load volatile i32, i32 addrspace(1)* %.9
  ret void
}

define void @probe_tcgen05_mma_f16_disable_output_lane_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, [4 x i32] addrspace(1)* %.in5) {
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
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in5, i64 %.i, i64 0
  %f0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %f1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %f2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %f3 = load volatile i32, i32 addrspace(1)* %.9
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [$0], $1, $2, $3, {$5, $6, $7, $8}, $4;", "r,l,l,r,b,r,r,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f0, i32 %f1, i32 %f2, i32 %f3)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_i32_8(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, [8 x i32] addrspace(1)* %.in5) {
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
  %.6 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in5, i64 %.i, i64 0
  %f0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %f1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %f2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %f3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.6, i64 4
  %f4 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.6, i64 5
  %f5 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.6, i64 6
  %f6 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.6, i64 7
  %f7 = load volatile i32, i32 addrspace(1)* %.13
  ret void
}

define void @probe_tcgen05_mma_f16_disable_output_lane_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, [8 x i32] addrspace(1)* %.in5) {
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
  %.6 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in5, i64 %.i, i64 0
  %f0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %f1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %f2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %f3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.6, i64 4
  %f4 = load volatile i32, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.6, i64 5
  %f5 = load volatile i32, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.6, i64 6
  %f6 = load volatile i32, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.6, i64 7
  %f7 = load volatile i32, i32 addrspace(1)* %.13
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::f16.collector::a::discard [$0], $1, $2, $3, {$5, $6, $7, $8, $9, $10, $11, $12}, $4;", "r,l,l,r,b,r,r,r,r,r,r,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f0, i32 %f1, i32 %f2, i32 %f3, i32 %f4, i32 %f5, i32 %f6, i32 %f7)
  ret void
}

define void @probe_tcgen05_mma_f8f6f4_a_shared_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f8f6f4_a_shared_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_f8f6f4_a_tensor_cg1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::discard [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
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

define void @probe_tcgen05_mma_mxf4_block32_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::a::discard [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @probe_tcgen05_mma_mxf4nvf4_block16_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::discard [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @probe_tcgen05_mma_mxf4nvf4_block32_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::discard [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @probe_tcgen05_mma_mxf8f6f4_block32_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::discard [$0], $1, $2, $3, [$5], [$6], $4;", "r,l,l,r,b,r,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_tmem(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  ret void
}

define void @probe_tcgen05_mma_sp_f16_a_shared_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  call void asm sideeffect "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::discard [$0], $1, $2, [$5], $3, $4;", "r,l,l,r,b,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f)
  ret void
}

define void @probe_tcgen05_mma_sp_f8f6f4_a_shared_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  call void asm sideeffect "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::discard [$0], $1, $2, [$5], $3, $4;", "r,l,l,r,b,r,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f)
  ret void
}

define void @control_of_tmem_tmem_i64_i32_pred_tmem_tmem_tmem(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6, i32 addrspace(1)* %.in7) {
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

define void @probe_tcgen05_mma_sp_mxf8f6f4_block32_a_tensor(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i32 addrspace(1)* %.in6, i32 addrspace(1)* %.in7) {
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
  call void asm sideeffect "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::discard [$0], [$1], $2, [$5], $3, [$6], [$7], $4;", "r,r,l,r,b,r,r,r,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e, i32 %f, i32 %g, i32 %h)
  ret void
}

define void @control_of_tmem_tmem_i64_i32_pred_tmem(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  ret void
}

define void @probe_tcgen05_mma_sp_tf32_a_tensor_cg1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  %.6 = getelementptr i32, i32 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i32, i32 addrspace(1)* %.6
  call void asm sideeffect "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::discard [$0], [$1], $2, [$5], $3, $4;", "r,r,l,r,b,r,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e, i32 %f)
  ret void
}

define void @probe_tcgen05_mma_tf32_a_shared_cg1(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_tf32_a_shared_cg2(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.cta_group::2.kind::tf32.collector::a::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_tf32_a_tensor_cg1(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.cta_group::1.kind::tf32.collector::a::discard [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_ws_f16_a_shared(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.ws.cta_group::1.kind::f16.collector::b0::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_ws_f16_a_tensor(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.ws.cta_group::1.kind::f16.collector::b0::discard [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_ws_f8f6f4_a_shared(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  call void asm sideeffect "tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b0::discard [$0], $1, $2, $3, $4;", "r,l,l,r,b,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @probe_tcgen05_mma_ws_f8f6f4_a_tensor(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %e = icmp ne i32 %.5, 0
  call void asm sideeffect "tcgen05.mma.ws.cta_group::1.kind::f8f6f4.collector::b0::discard [$0], [$1], $2, $3, $4;", "r,r,l,r,b,~{memory}"(i32 %a, i32 %b, i64 %c, i32 %d, i1 %e)
  ret void
}

define void @control_of_tmem_i64_i64_i32_pred_tmem_i64(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i64 addrspace(1)* %.in6) {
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
  %.7 = getelementptr i64, i64 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i64, i64 addrspace(1)* %.7
  ret void
}

define void @probe_tcgen05_mma_ws_sp_tf32_zero_column_mask(i32 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4, i32 addrspace(1)* %.in5, i64 addrspace(1)* %.in6) {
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
  %.7 = getelementptr i64, i64 addrspace(1)* %.in6, i64 %.i
  %g = load volatile i64, i64 addrspace(1)* %.7
  call void asm sideeffect "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::fill [$0], $1, $2, [$5], $3, $4, $6;", "r,l,l,r,b,r,l,~{memory}"(i32 %a, i64 %b, i64 %c, i32 %d, i1 %e, i32 %f, i64 %g)
  ret void
}

@llvm.used = appending global [37 x i8*] [
  i8* bitcast (%kernel.ed7be1a2* @control_of_tmem_i64_i64_i32_pred to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_a_shared_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_a_shared_cg2 to i8*),
  i8* bitcast (%kernel.c9d0e232* @control_of_tmem_tmem_i64_i32_pred to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_f16_a_tensor_cg1 to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_f16_ashift to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_fill to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_lastuse to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_use to i8*),
  i8* bitcast (%kernel.0f3c6683* @control_of_tmem_i64_i64_i32_pred_i32_4 to i8*),
  i8* bitcast (%kernel.0f3c6683* @probe_tcgen05_mma_f16_disable_output_lane_cg1 to i8*),
  i8* bitcast (%kernel.b9e78796* @control_of_tmem_i64_i64_i32_pred_i32_8 to i8*),
  i8* bitcast (%kernel.b9e78796* @probe_tcgen05_mma_f16_disable_output_lane_cg2 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f8f6f4_a_shared_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_f8f6f4_a_shared_cg2 to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_f8f6f4_a_tensor_cg1 to i8*),
  i8* bitcast (%kernel.5e622760* @control_of_tmem_i64_i64_i32_pred_tmem_tmem to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf4_block32_cg1 to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_block16_cg1 to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_block32_cg2 to i8*),
  i8* bitcast (%kernel.5e622760* @probe_tcgen05_mma_mxf8f6f4_block32_cg1 to i8*),
  i8* bitcast (%kernel.3adda161* @control_of_tmem_i64_i64_i32_pred_tmem to i8*),
  i8* bitcast (%kernel.3adda161* @probe_tcgen05_mma_sp_f16_a_shared_cg1 to i8*),
  i8* bitcast (%kernel.3adda161* @probe_tcgen05_mma_sp_f8f6f4_a_shared_cg2 to i8*),
  i8* bitcast (%kernel.9af365af* @control_of_tmem_tmem_i64_i32_pred_tmem_tmem_tmem to i8*),
  i8* bitcast (%kernel.9af365af* @probe_tcgen05_mma_sp_mxf8f6f4_block32_a_tensor to i8*),
  i8* bitcast (%kernel.2fccf6cf* @control_of_tmem_tmem_i64_i32_pred_tmem to i8*),
  i8* bitcast (%kernel.2fccf6cf* @probe_tcgen05_mma_sp_tf32_a_tensor_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_tf32_a_shared_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_tf32_a_shared_cg2 to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_tf32_a_tensor_cg1 to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_ws_f16_a_shared to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_ws_f16_a_tensor to i8*),
  i8* bitcast (%kernel.ed7be1a2* @probe_tcgen05_mma_ws_f8f6f4_a_shared to i8*),
  i8* bitcast (%kernel.c9d0e232* @probe_tcgen05_mma_ws_f8f6f4_a_tensor to i8*),
  i8* bitcast (%kernel.d9ad572a* @control_of_tmem_i64_i64_i32_pred_tmem_i64 to i8*),
  i8* bitcast (%kernel.d9ad572a* @probe_tcgen05_mma_ws_sp_tf32_zero_column_mask to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37}
!1 = !{%kernel.ed7be1a2* @control_of_tmem_i64_i64_i32_pred, !"kernel", i32 1}
!2 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_a_shared_cg1, !"kernel", i32 1}
!3 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_a_shared_cg2, !"kernel", i32 1}
!4 = !{%kernel.c9d0e232* @control_of_tmem_tmem_i64_i32_pred, !"kernel", i32 1}
!5 = !{%kernel.c9d0e232* @probe_tcgen05_mma_f16_a_tensor_cg1, !"kernel", i32 1}
!6 = !{%kernel.c9d0e232* @probe_tcgen05_mma_f16_ashift, !"kernel", i32 1}
!7 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_fill, !"kernel", i32 1}
!8 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_lastuse, !"kernel", i32 1}
!9 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f16_collector_use, !"kernel", i32 1}
!10 = !{%kernel.0f3c6683* @control_of_tmem_i64_i64_i32_pred_i32_4, !"kernel", i32 1}
!11 = !{%kernel.0f3c6683* @probe_tcgen05_mma_f16_disable_output_lane_cg1, !"kernel", i32 1}
!12 = !{%kernel.b9e78796* @control_of_tmem_i64_i64_i32_pred_i32_8, !"kernel", i32 1}
!13 = !{%kernel.b9e78796* @probe_tcgen05_mma_f16_disable_output_lane_cg2, !"kernel", i32 1}
!14 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f8f6f4_a_shared_cg1, !"kernel", i32 1}
!15 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_f8f6f4_a_shared_cg2, !"kernel", i32 1}
!16 = !{%kernel.c9d0e232* @probe_tcgen05_mma_f8f6f4_a_tensor_cg1, !"kernel", i32 1}
!17 = !{%kernel.5e622760* @control_of_tmem_i64_i64_i32_pred_tmem_tmem, !"kernel", i32 1}
!18 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf4_block32_cg1, !"kernel", i32 1}
!19 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_block16_cg1, !"kernel", i32 1}
!20 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf4nvf4_block32_cg2, !"kernel", i32 1}
!21 = !{%kernel.5e622760* @probe_tcgen05_mma_mxf8f6f4_block32_cg1, !"kernel", i32 1}
!22 = !{%kernel.3adda161* @control_of_tmem_i64_i64_i32_pred_tmem, !"kernel", i32 1}
!23 = !{%kernel.3adda161* @probe_tcgen05_mma_sp_f16_a_shared_cg1, !"kernel", i32 1}
!24 = !{%kernel.3adda161* @probe_tcgen05_mma_sp_f8f6f4_a_shared_cg2, !"kernel", i32 1}
!25 = !{%kernel.9af365af* @control_of_tmem_tmem_i64_i32_pred_tmem_tmem_tmem, !"kernel", i32 1}
!26 = !{%kernel.9af365af* @probe_tcgen05_mma_sp_mxf8f6f4_block32_a_tensor, !"kernel", i32 1}
!27 = !{%kernel.2fccf6cf* @control_of_tmem_tmem_i64_i32_pred_tmem, !"kernel", i32 1}
!28 = !{%kernel.2fccf6cf* @probe_tcgen05_mma_sp_tf32_a_tensor_cg1, !"kernel", i32 1}
!29 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_tf32_a_shared_cg1, !"kernel", i32 1}
!30 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_tf32_a_shared_cg2, !"kernel", i32 1}
!31 = !{%kernel.c9d0e232* @probe_tcgen05_mma_tf32_a_tensor_cg1, !"kernel", i32 1}
!32 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_ws_f16_a_shared, !"kernel", i32 1}
!33 = !{%kernel.c9d0e232* @probe_tcgen05_mma_ws_f16_a_tensor, !"kernel", i32 1}
!34 = !{%kernel.ed7be1a2* @probe_tcgen05_mma_ws_f8f6f4_a_shared, !"kernel", i32 1}
!35 = !{%kernel.c9d0e232* @probe_tcgen05_mma_ws_f8f6f4_a_tensor, !"kernel", i32 1}
!36 = !{%kernel.d9ad572a* @control_of_tmem_i64_i64_i32_pred_tmem_i64, !"kernel", i32 1}
!37 = !{%kernel.d9ad572a* @probe_tcgen05_mma_ws_sp_tf32_zero_column_mask, !"kernel", i32 1}
