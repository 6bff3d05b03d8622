; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.38ba05ab = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.3bcfaa78 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b8f4165d = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.dfeefac1 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*, i16 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(i8 addrspace(3)*, i8 addrspace(3)*, i8 addrspace(1)*, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d(i8 addrspace(3)*, i8 addrspace(3)*, i8*, i32, i32, i32, i16, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(i8 addrspace(3)*, i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d(i8 addrspace(3)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i64, i1)

define void @control_of_shared_shared_global_i32_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i64 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i64, i64 addrspace(1)* %.4
  ret void
}

define void @probe_cp_async_bulk_global_to_cta(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i64 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i64, i64 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i64, i64 addrspace(1)* %.7
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(i8 addrspace(3)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i64 %e, i1 false)
  ret void
}

define void @probe_cp_async_bulk_global_to_cta_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i64 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8 addrspace(1)*
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i64, i64 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i64, i64 addrspace(1)* %.7
  call void @llvm.nvvm.cp.async.bulk.global.to.shared.cta(i8 addrspace(3)* %a, i8 addrspace(3)* %b, i8 addrspace(1)* %c, i32 %d, i64 %e, i1 true)
  ret void
}

define void @control_of_shared_shared_ptr_i32_3_i16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.6
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cta_im2col_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8*
  %.6 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.9
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d(i8 addrspace(3)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i16 %e, i64 0, i1 false)
  ret void
}

define void @control_of_shared_shared_ptr_i32_2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.4
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cta_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8*
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.7
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d(i8 addrspace(3)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i64 0, i1 false)
  ret void
}

define void @control_of_shared_shared_ptr_i32_5(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %d3 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.3, i64 4
  %d4 = load volatile i32, i32 addrspace(1)* %.7
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cta_tile_5d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(3)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8*
  %.6 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %d3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.6, i64 4
  %d4 = load volatile i32, i32 addrspace(1)* %.10
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d(i8 addrspace(3)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i64 0, i1 false)
  ret void
}

@llvm.used = appending global [9 x i8*] [
  i8* bitcast (%kernel.3bcfaa78* @control_of_shared_shared_global_i32_i64 to i8*),
  i8* bitcast (%kernel.3bcfaa78* @probe_cp_async_bulk_global_to_cta to i8*),
  i8* bitcast (%kernel.3bcfaa78* @probe_cp_async_bulk_global_to_cta_cache_hint to i8*),
  i8* bitcast (%kernel.dfeefac1* @control_of_shared_shared_ptr_i32_3_i16 to i8*),
  i8* bitcast (%kernel.dfeefac1* @probe_cp_async_bulk_tensor_to_cta_im2col_3d to i8*),
  i8* bitcast (%kernel.b8f4165d* @control_of_shared_shared_ptr_i32_2 to i8*),
  i8* bitcast (%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cta_tile_2d to i8*),
  i8* bitcast (%kernel.38ba05ab* @control_of_shared_shared_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cta_tile_5d to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9}
!1 = !{%kernel.3bcfaa78* @control_of_shared_shared_global_i32_i64, !"kernel", i32 1}
!2 = !{%kernel.3bcfaa78* @probe_cp_async_bulk_global_to_cta, !"kernel", i32 1}
!3 = !{%kernel.3bcfaa78* @probe_cp_async_bulk_global_to_cta_cache_hint, !"kernel", i32 1}
!4 = !{%kernel.dfeefac1* @control_of_shared_shared_ptr_i32_3_i16, !"kernel", i32 1}
!5 = !{%kernel.dfeefac1* @probe_cp_async_bulk_tensor_to_cta_im2col_3d, !"kernel", i32 1}
!6 = !{%kernel.b8f4165d* @control_of_shared_shared_ptr_i32_2, !"kernel", i32 1}
!7 = !{%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cta_tile_2d, !"kernel", i32 1}
!8 = !{%kernel.38ba05ab* @control_of_shared_shared_ptr_i32_5, !"kernel", i32 1}
!9 = !{%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cta_tile_5d, !"kernel", i32 1}
