; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.81d451db = type void (i32 addrspace(1)*, [3 x i32] addrspace(1)*)
%kernel.d6a7e6d2 = type void (i16 addrspace(1)*, [3 x i16] addrspace(1)*)
declare <2 x bfloat> @llvm.nvvm.fma.rn.ftz.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fma.rn.ftz.relu.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fma.rn.ftz.sat.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nvvm.fma.rn.sat.bf16x2(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>)
declare <2 x half> @llvm.nvvm.fma.rn.ftz.f16x2(<2 x half>, <2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fma.rn.relu.f16x2(<2 x half>, <2 x half>, <2 x half>)
declare <2 x half> @llvm.nvvm.fma.rn.sat.f16x2(<2 x half>, <2 x half>, <2 x half>)
declare bfloat @llvm.nvvm.fma.rn.ftz.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.nvvm.fma.rn.ftz.relu.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.nvvm.fma.rn.ftz.sat.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.nvvm.fma.rn.sat.bf16(bfloat, bfloat, bfloat)
declare half @llvm.nvvm.fma.rn.f16(half, half, half)
declare half @llvm.nvvm.fma.rn.ftz.f16(half, half, half)
declare half @llvm.nvvm.fma.rn.ftz.relu.f16(half, half, half)
declare half @llvm.nvvm.fma.rn.ftz.sat.f16(half, half, half)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f16_of_f16_3(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %a1 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %a2 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a0, i16 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_fma_rn_f16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to half
  %r = call half @llvm.nvvm.fma.rn.f16(half %a0, half %a1, half %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast half %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @control_bf16_of_bf16_3(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i16, i16 addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %a1 = load volatile i16, i16 addrspace(1)* %.1
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %a2 = load volatile i16, i16 addrspace(1)* %.2
  %.3 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %a0, i16 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_fma_rn_ftz_bf16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.ftz.bf16(bfloat %a0, bfloat %a1, bfloat %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @control_bf16x2_of_bf16x2_3(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a0, i32 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_fma_rn_ftz_bf16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.ftz.bf16x2(<2 x bfloat> %a0, <2 x bfloat> %a1, <2 x bfloat> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_f16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to half
  %r = call half @llvm.nvvm.fma.rn.ftz.f16(half %a0, half %a1, half %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast half %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @control_f16x2_of_f16x2_3(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a0, i32 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_fma_rn_ftz_f16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fma.rn.ftz.f16x2(<2 x half> %a0, <2 x half> %a1, <2 x half> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x half> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_relu_bf16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.ftz.relu.bf16(bfloat %a0, bfloat %a1, bfloat %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_relu_bf16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.ftz.relu.bf16x2(<2 x bfloat> %a0, <2 x bfloat> %a1, <2 x bfloat> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_relu_f16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to half
  %r = call half @llvm.nvvm.fma.rn.ftz.relu.f16(half %a0, half %a1, half %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast half %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_sat_bf16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.ftz.sat.bf16(bfloat %a0, bfloat %a1, bfloat %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_sat_bf16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.ftz.sat.bf16x2(<2 x bfloat> %a0, <2 x bfloat> %a1, <2 x bfloat> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_ftz_sat_f16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to half
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to half
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to half
  %r = call half @llvm.nvvm.fma.rn.ftz.sat.f16(half %a0, half %a1, half %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast half %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_relu_f16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fma.rn.relu.f16x2(<2 x half> %a0, <2 x half> %a1, <2 x half> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x half> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_sat_bf16(i16 addrspace(1)* %.out0, [3 x i16] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i16, i16 addrspace(1)* %.0
  %a0 = bitcast i16 %.1 to bfloat
  %.2 = getelementptr i16, i16 addrspace(1)* %.0, i64 1
  %.3 = load volatile i16, i16 addrspace(1)* %.2
  %a1 = bitcast i16 %.3 to bfloat
  %.4 = getelementptr i16, i16 addrspace(1)* %.0, i64 2
  %.5 = load volatile i16, i16 addrspace(1)* %.4
  %a2 = bitcast i16 %.5 to bfloat
  %r = call bfloat @llvm.nvvm.fma.rn.sat.bf16(bfloat %a0, bfloat %a1, bfloat %a2)
  %.6 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast bfloat %r to i16
  store volatile i16 %.7, i16 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_sat_bf16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x bfloat>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x bfloat>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x bfloat>
  %r = call <2 x bfloat> @llvm.nvvm.fma.rn.sat.bf16x2(<2 x bfloat> %a0, <2 x bfloat> %a1, <2 x bfloat> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x bfloat> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

define void @probe_nvvm_fma_rn_sat_f16x2(i32 addrspace(1)* %.out0, [3 x i32] addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a0 = bitcast i32 %.1 to <2 x half>
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %a1 = bitcast i32 %.3 to <2 x half>
  %.4 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %a2 = bitcast i32 %.5 to <2 x half>
  %r = call <2 x half> @llvm.nvvm.fma.rn.sat.f16x2(<2 x half> %a0, <2 x half> %a1, <2 x half> %a2)
  %.6 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.7 = bitcast <2 x half> %r to i32
  store volatile i32 %.7, i32 addrspace(1)* %.6
  ret void
}

@llvm.used = appending global [19 x i8*] [
  i8* bitcast (%kernel.d6a7e6d2* @control_f16_of_f16_3 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_f16 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @control_bf16_of_bf16_3 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_bf16 to i8*),
  i8* bitcast (%kernel.81d451db* @control_bf16x2_of_bf16x2_3 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_ftz_bf16x2 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_f16 to i8*),
  i8* bitcast (%kernel.81d451db* @control_f16x2_of_f16x2_3 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_ftz_f16x2 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_relu_bf16 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_ftz_relu_bf16x2 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_relu_f16 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_sat_bf16 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_ftz_sat_bf16x2 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_sat_f16 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_relu_f16x2 to i8*),
  i8* bitcast (%kernel.d6a7e6d2* @probe_nvvm_fma_rn_sat_bf16 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_sat_bf16x2 to i8*),
  i8* bitcast (%kernel.81d451db* @probe_nvvm_fma_rn_sat_f16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19}
!1 = !{%kernel.d6a7e6d2* @control_f16_of_f16_3, !"kernel", i32 1}
!2 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_f16, !"kernel", i32 1}
!3 = !{%kernel.d6a7e6d2* @control_bf16_of_bf16_3, !"kernel", i32 1}
!4 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_bf16, !"kernel", i32 1}
!5 = !{%kernel.81d451db* @control_bf16x2_of_bf16x2_3, !"kernel", i32 1}
!6 = !{%kernel.81d451db* @probe_nvvm_fma_rn_ftz_bf16x2, !"kernel", i32 1}
!7 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_f16, !"kernel", i32 1}
!8 = !{%kernel.81d451db* @control_f16x2_of_f16x2_3, !"kernel", i32 1}
!9 = !{%kernel.81d451db* @probe_nvvm_fma_rn_ftz_f16x2, !"kernel", i32 1}
!10 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_relu_bf16, !"kernel", i32 1}
!11 = !{%kernel.81d451db* @probe_nvvm_fma_rn_ftz_relu_bf16x2, !"kernel", i32 1}
!12 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_relu_f16, !"kernel", i32 1}
!13 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_sat_bf16, !"kernel", i32 1}
!14 = !{%kernel.81d451db* @probe_nvvm_fma_rn_ftz_sat_bf16x2, !"kernel", i32 1}
!15 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_ftz_sat_f16, !"kernel", i32 1}
!16 = !{%kernel.81d451db* @probe_nvvm_fma_rn_relu_f16x2, !"kernel", i32 1}
!17 = !{%kernel.d6a7e6d2* @probe_nvvm_fma_rn_sat_bf16, !"kernel", i32 1}
!18 = !{%kernel.81d451db* @probe_nvvm_fma_rn_sat_bf16x2, !"kernel", i32 1}
!19 = !{%kernel.81d451db* @probe_nvvm_fma_rn_sat_f16x2, !"kernel", i32 1}
