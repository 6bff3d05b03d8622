; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.2b67b384 = type void ([4 x i32] addrspace(1)*, i64 addrspace(1)*)
%kernel.7eeb842b = type void ([2 x i32] addrspace(1)*, i64 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
declare i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(i8*)
declare i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0(i8*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare {i32, i32, i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0(i8*)
declare {i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0(i8*)
declare {i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0(i8*)

define void @control_i32_of_ptr(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_b16_p0(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %r = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(i8* %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_trans_b16_p0(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %r = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0(i8* %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_2_of_ptr([2 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  ret void
}

define void @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_b16_p0([2 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %r = call {i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0(i8* %a)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.3
  ret void
}

define void @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_trans_b16_p0([2 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %r = call {i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0(i8* %a)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.3
  ret void
}

define void @control_i32_4_of_ptr([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.4
  ret void
}

define void @probe_nvvm_ldmatrix_sync_aligned_m8n8_x4_trans_b16_p0([4 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  %r = call {i32, i32, i32, i32} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0(i8* %a)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.5
  ret void
}

@llvm.used = appending global [8 x i8*] [
  i8* bitcast (%kernel.a76f6209* @control_i32_of_ptr to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_b16_p0 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_trans_b16_p0 to i8*),
  i8* bitcast (%kernel.7eeb842b* @control_i32_2_of_ptr to i8*),
  i8* bitcast (%kernel.7eeb842b* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_b16_p0 to i8*),
  i8* bitcast (%kernel.7eeb842b* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_trans_b16_p0 to i8*),
  i8* bitcast (%kernel.2b67b384* @control_i32_4_of_ptr to i8*),
  i8* bitcast (%kernel.2b67b384* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x4_trans_b16_p0 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8}
!1 = !{%kernel.a76f6209* @control_i32_of_ptr, !"kernel", i32 1}
!2 = !{%kernel.a76f6209* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_b16_p0, !"kernel", i32 1}
!3 = !{%kernel.a76f6209* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x1_trans_b16_p0, !"kernel", i32 1}
!4 = !{%kernel.7eeb842b* @control_i32_2_of_ptr, !"kernel", i32 1}
!5 = !{%kernel.7eeb842b* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_b16_p0, !"kernel", i32 1}
!6 = !{%kernel.7eeb842b* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x2_trans_b16_p0, !"kernel", i32 1}
!7 = !{%kernel.2b67b384* @control_i32_4_of_ptr, !"kernel", i32 1}
!8 = !{%kernel.2b67b384* @probe_nvvm_ldmatrix_sync_aligned_m8n8_x4_trans_b16_p0, !"kernel", i32 1}
