; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.25815d80 = type void (i64 addrspace(1)*, [3 x i32] addrspace(1)*, [2 x i16] addrspace(1)*)
%kernel.38ba05ab = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.52e2f968 = type void (i64 addrspace(1)*, [5 x i32] addrspace(1)*, [2 x i16] addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.607a5ff2 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*, [2 x i16] addrspace(1)*)
%kernel.88ccad20 = type void (i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.ae8f542f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*, i16 addrspace(1)*)
%kernel.b54a0d06 = type void (i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.b8f4165d = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.c099b5cd = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i16] addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i16, i16, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i16, i16, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d(i8*, i32, i32, i32, i32, i32, i16, i16, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d(i8*, i32, i32, i32, i16, i16, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(i8*, i32, i32, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p3(i8 addrspace(3)*, i32)

define void @control_of_ptr_i32_5_i16_2(i64 addrspace(1)* %.in0, [5 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.6, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.7
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_im2col_w_128_5d(i64 addrspace(1)* %.in0, [5 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.7, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d(i8* %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i16 %c0, i16 %c1, i64 0, i1 false)
  ret void
}

define void @control_of_ptr_i32_3_i16_2(i64 addrspace(1)* %.in0, [3 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.4
  %.5 = getelementptr i16, i16 addrspace(1)* %.4, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.5
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_im2col_w_3d(i64 addrspace(1)* %.in0, [3 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.5, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d(i8* %a, i32 %b0, i32 %b1, i32 %b2, i16 %c0, i16 %c1, i64 0, i1 false)
  ret void
}

define void @control_of_ptr_i32_5(i64 addrspace(1)* %.in0, [5 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_tile_gather4_2d(i64 addrspace(1)* %.in0, [5 x i32] addrspace(1)* %.in1) {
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
  %.2 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d(i8* %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i64 0, i1 false)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_4_i16_2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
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
  %.3 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.3, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.3, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.3, i64 3
  %d3 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.7
  %.8 = getelementptr i16, i16 addrspace(1)* %.7, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.8
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8*
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %d3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.10
  %.11 = getelementptr i16, i16 addrspace(1)* %.10, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.11
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i16 %e0, i16 %e1, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d_cg2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i64, i64 addrspace(1)* %.2
  %b = inttoptr i64 %.3 to i8 addrspace(3)*
  %.4 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %.5 = load volatile i64, i64 addrspace(1)* %.4
  %c = inttoptr i64 %.5 to i8*
  %.6 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in3, i64 %.i, i64 0
  %d0 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  %d1 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.6, i64 2
  %d2 = load volatile i32, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.6, i64 3
  %d3 = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.10
  %.11 = getelementptr i16, i16 addrspace(1)* %.10, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.11
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i16 %e0, i16 %e1, i16 0, i64 0, i1 false, i1 false, i32 2)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_3_i16_2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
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
  %.6 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.6, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.7
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  %.9 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.9, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.10
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i16 %e0, i16 %e1, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d_cg2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  %.9 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.9, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.10
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i16 %e0, i16 %e1, i16 0, i64 0, i1 false, i1 false, i32 2)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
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

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg1(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 0, i64 0, i1 false, i1 false, i32 1)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 0, i64 0, i1 false, i1 false, i32 2)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_2_i16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4) {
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
  %.5 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.5
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast_cg2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  %.8 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 %e, i64 0, i1 true, i1 false, i32 2)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_5(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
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

define void @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg1(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i16 0, i64 0, i1 false, i1 false, i32 1)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(7)*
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i16 0, i64 0, i1 false, i1 false, i32 2)
  ret void
}

define void @control_of_shared_ptr_i32_5(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [5 x i32] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.2, i64 4
  %c4 = load volatile i32, i32 addrspace(1)* %.6
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_tile_scatter4_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [5 x i32] addrspace(1)* %.in2) {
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
  %b = inttoptr i64 %.3 to i8*
  %.4 = getelementptr [5 x i32], [5 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %c3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.4, i64 4
  %c4 = load volatile i32, i32 addrspace(1)* %.8
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %c4, i64 0, i1 false)
  ret void
}

define void @control_of_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  ret void
}

define void @probe_tensormap_replace_swizzle_atomicity_shared(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p3(i8 addrspace(3)* %a, i32 1)
  ret void
}

@llvm.used = appending global [25 x i8*] [
  i8* bitcast (%kernel.52e2f968* @control_of_ptr_i32_5_i16_2 to i8*),
  i8* bitcast (%kernel.52e2f968* @probe_cp_async_bulk_prefetch_tensor_im2col_w_128_5d to i8*),
  i8* bitcast (%kernel.25815d80* @control_of_ptr_i32_3_i16_2 to i8*),
  i8* bitcast (%kernel.25815d80* @probe_cp_async_bulk_prefetch_tensor_im2col_w_3d to i8*),
  i8* bitcast (%kernel.88ccad20* @control_of_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.88ccad20* @probe_cp_async_bulk_prefetch_tensor_tile_gather4_2d to i8*),
  i8* bitcast (%kernel.c099b5cd* @control_of_cluster_shared_ptr_i32_4_i16_2 to i8*),
  i8* bitcast (%kernel.c099b5cd* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d to i8*),
  i8* bitcast (%kernel.c099b5cd* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d_cg2 to i8*),
  i8* bitcast (%kernel.607a5ff2* @control_of_cluster_shared_ptr_i32_3_i16_2 to i8*),
  i8* bitcast (%kernel.607a5ff2* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d to i8*),
  i8* bitcast (%kernel.607a5ff2* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d_cg2 to i8*),
  i8* bitcast (%kernel.b8f4165d* @control_of_cluster_shared_ptr_i32_2 to i8*),
  i8* bitcast (%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg1 to i8*),
  i8* bitcast (%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg2 to i8*),
  i8* bitcast (%kernel.ae8f542f* @control_of_cluster_shared_ptr_i32_2_i16 to i8*),
  i8* bitcast (%kernel.ae8f542f* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast_cg2 to i8*),
  i8* bitcast (%kernel.38ba05ab* @control_of_cluster_shared_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d to i8*),
  i8* bitcast (%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg1 to i8*),
  i8* bitcast (%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg2 to i8*),
  i8* bitcast (%kernel.b54a0d06* @control_of_shared_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_tile_scatter4_2d to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tensormap_replace_swizzle_atomicity_shared to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25}
!1 = !{%kernel.52e2f968* @control_of_ptr_i32_5_i16_2, !"kernel", i32 1}
!2 = !{%kernel.52e2f968* @probe_cp_async_bulk_prefetch_tensor_im2col_w_128_5d, !"kernel", i32 1}
!3 = !{%kernel.25815d80* @control_of_ptr_i32_3_i16_2, !"kernel", i32 1}
!4 = !{%kernel.25815d80* @probe_cp_async_bulk_prefetch_tensor_im2col_w_3d, !"kernel", i32 1}
!5 = !{%kernel.88ccad20* @control_of_ptr_i32_5, !"kernel", i32 1}
!6 = !{%kernel.88ccad20* @probe_cp_async_bulk_prefetch_tensor_tile_gather4_2d, !"kernel", i32 1}
!7 = !{%kernel.c099b5cd* @control_of_cluster_shared_ptr_i32_4_i16_2, !"kernel", i32 1}
!8 = !{%kernel.c099b5cd* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d, !"kernel", i32 1}
!9 = !{%kernel.c099b5cd* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_128_4d_cg2, !"kernel", i32 1}
!10 = !{%kernel.607a5ff2* @control_of_cluster_shared_ptr_i32_3_i16_2, !"kernel", i32 1}
!11 = !{%kernel.607a5ff2* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d, !"kernel", i32 1}
!12 = !{%kernel.607a5ff2* @probe_cp_async_bulk_tensor_to_cluster_im2col_w_3d_cg2, !"kernel", i32 1}
!13 = !{%kernel.b8f4165d* @control_of_cluster_shared_ptr_i32_2, !"kernel", i32 1}
!14 = !{%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg1, !"kernel", i32 1}
!15 = !{%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cg2, !"kernel", i32 1}
!16 = !{%kernel.ae8f542f* @control_of_cluster_shared_ptr_i32_2_i16, !"kernel", i32 1}
!17 = !{%kernel.ae8f542f* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast_cg2, !"kernel", i32 1}
!18 = !{%kernel.38ba05ab* @control_of_cluster_shared_ptr_i32_5, !"kernel", i32 1}
!19 = !{%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d, !"kernel", i32 1}
!20 = !{%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg1, !"kernel", i32 1}
!21 = !{%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_gather4_2d_cg2, !"kernel", i32 1}
!22 = !{%kernel.b54a0d06* @control_of_shared_ptr_i32_5, !"kernel", i32 1}
!23 = !{%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_tile_scatter4_2d, !"kernel", i32 1}
!24 = !{%kernel.573305e3* @control_of_shared, !"kernel", i32 1}
!25 = !{%kernel.573305e3* @probe_tensormap_replace_swizzle_atomicity_shared, !"kernel", i32 1}
