; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.12b20551 = type void (i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.3590c37b = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*, [3 x i16] addrspace(1)*, i16 addrspace(1)*)
%kernel.38ba05ab = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.4806a32a = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*, i16 addrspace(1)*, i64 addrspace(1)*)
%kernel.4c82d06f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*)
%kernel.5ffca69d = type void (i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*)
%kernel.71b464d3 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*, i16 addrspace(1)*, i16 addrspace(1)*)
%kernel.82e6f811 = type void (i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.8324c067 = type void (i64 addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i16] addrspace(1)*)
%kernel.88ccad20 = type void (i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.a79dd3bc = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.b54a0d06 = type void (i64 addrspace(1)*, i64 addrspace(1)*, [5 x i32] addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.b8f4165d = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [2 x i32] addrspace(1)*)
%kernel.b9df6d57 = type void (i64 addrspace(1)*, i64 addrspace(1)*, [3 x i32] addrspace(1)*, i64 addrspace(1)*)
%kernel.caa28d58 = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [4 x i32] addrspace(1)*, [2 x i16] addrspace(1)*, i16 addrspace(1)*)
%kernel.e0ca161c = type void (i64 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, [4 x i32] addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i16, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i16, i16, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i16, i16, i16, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d(i8 addrspace(7)*, i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i16, i64, i1, i1, i32)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d(i8*, i32, i32, i32, i32, i16, i16, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(i8*, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d(i8*, i32, i32, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d(i8 addrspace(3)*, i8*, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(i8 addrspace(3)*, i8*, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.5d(i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(i8 addrspace(3)*, i8*, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(i8 addrspace(3)*, i8*, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.3d(i8 addrspace(3)*, i8*, i32, i32, i32, i64, i1)
declare void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.5d(i8 addrspace(3)*, i8*, i32, i32, i32, i32, i32, i64, i1)

define void @control_of_ptr_i32_4_i16_2(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.5
  %.6 = getelementptr i16, i16 addrspace(1)* %.5, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.6
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_im2col_4d(i64 addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, [2 x i16] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr [2 x i16], [2 x i16] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i16, i16 addrspace(1)* %.6
  %.7 = getelementptr i16, i16 addrspace(1)* %.6, i64 1
  %c1 = load volatile i16, i16 addrspace(1)* %.7
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d(i8* %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i16 %c0, i16 %c1, i64 0, i1 false)
  ret void
}

define void @control_of_ptr_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_tile_1d(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d(i8* %a, i32 %b, i64 0, i1 false)
  ret void
}

define void @control_of_ptr_i32_2(i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cp_async_bulk_prefetch_tensor_tile_2d(i64 addrspace(1)* %.in0, [2 x i32] addrspace(1)* %.in1) {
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
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(i8* %a, i32 %b0, i32 %b1, i64 0, i1 false)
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

define void @probe_cp_async_bulk_prefetch_tensor_tile_5d(i64 addrspace(1)* %.in0, [5 x i32] addrspace(1)* %.in1) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d(i8* %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i64 0, i1 false)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_3_i16_i16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.7 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.7
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.9 = getelementptr i16, i16 addrspace(1)* %.in4, i64 %.i
  %e = load volatile i16, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.10
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i16 %e, i16 %f, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_4_i16_2_i16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.9 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.9
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_4d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.12 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.12
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i16 %e0, i16 %e1, i16 %f, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_4d_multicast(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3, [2 x i16] addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.12 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.12
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i16 %e0, i16 %e1, i16 %f, i64 0, i1 true, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_5_i16_3_i16(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3, [3 x i16] addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.8 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.8
  %.9 = getelementptr i16, i16 addrspace(1)* %.8, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.9
  %.10 = getelementptr i16, i16 addrspace(1)* %.8, i64 2
  %e2 = load volatile i16, i16 addrspace(1)* %.10
  %.11 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.11
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_im2col_5d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3, [3 x i16] addrspace(1)* %.in4, i16 addrspace(1)* %.in5) {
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
  %.11 = getelementptr [3 x i16], [3 x i16] addrspace(1)* %.in4, i64 %.i, i64 0
  %e0 = load volatile i16, i16 addrspace(1)* %.11
  %.12 = getelementptr i16, i16 addrspace(1)* %.11, i64 1
  %e1 = load volatile i16, i16 addrspace(1)* %.12
  %.13 = getelementptr i16, i16 addrspace(1)* %.11, i64 2
  %e2 = load volatile i16, i16 addrspace(1)* %.13
  %.14 = getelementptr i16, i16 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i16, i16 addrspace(1)* %.14
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i16 %e0, i16 %e1, i16 %e2, i16 %f, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_1d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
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
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d, i16 0, i64 0, i1 false, i1 false, i32 0)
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

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_2_i16_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.6 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.6
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.9 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.9
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 %e, i64 %f, i1 false, i1 true, i32 0)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [2 x i32] addrspace(1)* %.in3, i16 addrspace(1)* %.in4, i64 addrspace(1)* %.in5) {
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
  %.9 = getelementptr i64, i64 addrspace(1)* %.in5, i64 %.i
  %f = load volatile i64, i64 addrspace(1)* %.9
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i16 %e, i64 %f, i1 true, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_3(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3) {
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
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [3 x i32] addrspace(1)* %.in3) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @control_of_cluster_shared_ptr_i32_4(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3) {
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
  ret void
}

define void @probe_cp_async_bulk_tensor_to_cluster_tile_4d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [4 x i32] addrspace(1)* %.in3) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i16 0, i64 0, i1 false, i1 false, i32 0)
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

define void @probe_cp_async_bulk_tensor_to_cluster_tile_5d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, [5 x i32] addrspace(1)* %.in3) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d(i8 addrspace(7)* %a, i8 addrspace(3)* %b, i8* %c, i32 %d0, i32 %d1, i32 %d2, i32 %d3, i32 %d4, i16 0, i64 0, i1 false, i1 false, i32 0)
  ret void
}

define void @control_of_shared_ptr_i32_3(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [3 x i32] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.4
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_im2col_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [3 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i64 0, i1 false)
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

define void @probe_cp_async_bulk_tensor_to_global_im2col_5d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [5 x i32] addrspace(1)* %.in2) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.5d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %c4, i64 0, i1 false)
  ret void
}

define void @control_of_shared_ptr_i32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_tile_1d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.4 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.4
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(i8 addrspace(3)* %a, i8* %b, i32 %c, i64 0, i1 false)
  ret void
}

define void @control_of_shared_ptr_i32_2(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.2 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_tile_3d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [3 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.3d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i64 0, i1 false)
  ret void
}

define void @probe_cp_async_bulk_tensor_to_global_tile_5d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [5 x i32] addrspace(1)* %.in2) {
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
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.5d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i32 %c3, i32 %c4, i64 0, i1 false)
  ret void
}

define void @control_of_shared_ptr_i32_3_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [3 x i32] addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.2 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.5
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_add_im2col_3d_cache_hint(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [3 x i32] addrspace(1)* %.in2, i64 addrspace(1)* %.in3) {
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
  %.4 = getelementptr [3 x i32], [3 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %c2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i64, i64 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i64, i64 addrspace(1)* %.7
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i32 %c2, i64 %d, i1 true)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_add_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_and_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_dec_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_inc_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_max_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_min_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_or_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

define void @probe_cp_reduce_async_bulk_tensor_xor_tile_2d(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1, [2 x i32] addrspace(1)* %.in2) {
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
  %.4 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in2, i64 %.i, i64 0
  %c0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %c1 = load volatile i32, i32 addrspace(1)* %.5
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d(i8 addrspace(3)* %a, i8* %b, i32 %c0, i32 %c1, i64 0, i1 false)
  ret void
}

@llvm.used = appending global [48 x i8*] [
  i8* bitcast (%kernel.8324c067* @control_of_ptr_i32_4_i16_2 to i8*),
  i8* bitcast (%kernel.8324c067* @probe_cp_async_bulk_prefetch_tensor_im2col_4d to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_cp_async_bulk_prefetch_tensor_tile_1d to i8*),
  i8* bitcast (%kernel.82e6f811* @control_of_ptr_i32_2 to i8*),
  i8* bitcast (%kernel.82e6f811* @probe_cp_async_bulk_prefetch_tensor_tile_2d to i8*),
  i8* bitcast (%kernel.88ccad20* @control_of_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.88ccad20* @probe_cp_async_bulk_prefetch_tensor_tile_5d to i8*),
  i8* bitcast (%kernel.71b464d3* @control_of_cluster_shared_ptr_i32_3_i16_i16 to i8*),
  i8* bitcast (%kernel.71b464d3* @probe_cp_async_bulk_tensor_to_cluster_im2col_3d to i8*),
  i8* bitcast (%kernel.caa28d58* @control_of_cluster_shared_ptr_i32_4_i16_2_i16 to i8*),
  i8* bitcast (%kernel.caa28d58* @probe_cp_async_bulk_tensor_to_cluster_im2col_4d to i8*),
  i8* bitcast (%kernel.caa28d58* @probe_cp_async_bulk_tensor_to_cluster_im2col_4d_multicast to i8*),
  i8* bitcast (%kernel.3590c37b* @control_of_cluster_shared_ptr_i32_5_i16_3_i16 to i8*),
  i8* bitcast (%kernel.3590c37b* @probe_cp_async_bulk_tensor_to_cluster_im2col_5d to i8*),
  i8* bitcast (%kernel.a79dd3bc* @control_of_cluster_shared_ptr_i32 to i8*),
  i8* bitcast (%kernel.a79dd3bc* @probe_cp_async_bulk_tensor_to_cluster_tile_1d to i8*),
  i8* bitcast (%kernel.b8f4165d* @control_of_cluster_shared_ptr_i32_2 to i8*),
  i8* bitcast (%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d to i8*),
  i8* bitcast (%kernel.4806a32a* @control_of_cluster_shared_ptr_i32_2_i16_i64 to i8*),
  i8* bitcast (%kernel.4806a32a* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cache_hint to i8*),
  i8* bitcast (%kernel.4806a32a* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast to i8*),
  i8* bitcast (%kernel.4c82d06f* @control_of_cluster_shared_ptr_i32_3 to i8*),
  i8* bitcast (%kernel.4c82d06f* @probe_cp_async_bulk_tensor_to_cluster_tile_3d to i8*),
  i8* bitcast (%kernel.e0ca161c* @control_of_cluster_shared_ptr_i32_4 to i8*),
  i8* bitcast (%kernel.e0ca161c* @probe_cp_async_bulk_tensor_to_cluster_tile_4d to i8*),
  i8* bitcast (%kernel.38ba05ab* @control_of_cluster_shared_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_5d to i8*),
  i8* bitcast (%kernel.5ffca69d* @control_of_shared_ptr_i32_3 to i8*),
  i8* bitcast (%kernel.5ffca69d* @probe_cp_async_bulk_tensor_to_global_im2col_3d to i8*),
  i8* bitcast (%kernel.b54a0d06* @control_of_shared_ptr_i32_5 to i8*),
  i8* bitcast (%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_im2col_5d to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_of_shared_ptr_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_cp_async_bulk_tensor_to_global_tile_1d to i8*),
  i8* bitcast (%kernel.12b20551* @control_of_shared_ptr_i32_2 to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_async_bulk_tensor_to_global_tile_2d to i8*),
  i8* bitcast (%kernel.5ffca69d* @probe_cp_async_bulk_tensor_to_global_tile_3d to i8*),
  i8* bitcast (%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_tile_5d to i8*),
  i8* bitcast (%kernel.b9df6d57* @control_of_shared_ptr_i32_3_i64 to i8*),
  i8* bitcast (%kernel.b9df6d57* @probe_cp_reduce_async_bulk_tensor_add_im2col_3d_cache_hint to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_add_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_and_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_dec_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_inc_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_max_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_min_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_or_tile_2d to i8*),
  i8* bitcast (%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_xor_tile_2d to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48}
!1 = !{%kernel.8324c067* @control_of_ptr_i32_4_i16_2, !"kernel", i32 1}
!2 = !{%kernel.8324c067* @probe_cp_async_bulk_prefetch_tensor_im2col_4d, !"kernel", i32 1}
!3 = !{%kernel.b7369429* @control_of_ptr_i32, !"kernel", i32 1}
!4 = !{%kernel.b7369429* @probe_cp_async_bulk_prefetch_tensor_tile_1d, !"kernel", i32 1}
!5 = !{%kernel.82e6f811* @control_of_ptr_i32_2, !"kernel", i32 1}
!6 = !{%kernel.82e6f811* @probe_cp_async_bulk_prefetch_tensor_tile_2d, !"kernel", i32 1}
!7 = !{%kernel.88ccad20* @control_of_ptr_i32_5, !"kernel", i32 1}
!8 = !{%kernel.88ccad20* @probe_cp_async_bulk_prefetch_tensor_tile_5d, !"kernel", i32 1}
!9 = !{%kernel.71b464d3* @control_of_cluster_shared_ptr_i32_3_i16_i16, !"kernel", i32 1}
!10 = !{%kernel.71b464d3* @probe_cp_async_bulk_tensor_to_cluster_im2col_3d, !"kernel", i32 1}
!11 = !{%kernel.caa28d58* @control_of_cluster_shared_ptr_i32_4_i16_2_i16, !"kernel", i32 1}
!12 = !{%kernel.caa28d58* @probe_cp_async_bulk_tensor_to_cluster_im2col_4d, !"kernel", i32 1}
!13 = !{%kernel.caa28d58* @probe_cp_async_bulk_tensor_to_cluster_im2col_4d_multicast, !"kernel", i32 1}
!14 = !{%kernel.3590c37b* @control_of_cluster_shared_ptr_i32_5_i16_3_i16, !"kernel", i32 1}
!15 = !{%kernel.3590c37b* @probe_cp_async_bulk_tensor_to_cluster_im2col_5d, !"kernel", i32 1}
!16 = !{%kernel.a79dd3bc* @control_of_cluster_shared_ptr_i32, !"kernel", i32 1}
!17 = !{%kernel.a79dd3bc* @probe_cp_async_bulk_tensor_to_cluster_tile_1d, !"kernel", i32 1}
!18 = !{%kernel.b8f4165d* @control_of_cluster_shared_ptr_i32_2, !"kernel", i32 1}
!19 = !{%kernel.b8f4165d* @probe_cp_async_bulk_tensor_to_cluster_tile_2d, !"kernel", i32 1}
!20 = !{%kernel.4806a32a* @control_of_cluster_shared_ptr_i32_2_i16_i64, !"kernel", i32 1}
!21 = !{%kernel.4806a32a* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_cache_hint, !"kernel", i32 1}
!22 = !{%kernel.4806a32a* @probe_cp_async_bulk_tensor_to_cluster_tile_2d_multicast, !"kernel", i32 1}
!23 = !{%kernel.4c82d06f* @control_of_cluster_shared_ptr_i32_3, !"kernel", i32 1}
!24 = !{%kernel.4c82d06f* @probe_cp_async_bulk_tensor_to_cluster_tile_3d, !"kernel", i32 1}
!25 = !{%kernel.e0ca161c* @control_of_cluster_shared_ptr_i32_4, !"kernel", i32 1}
!26 = !{%kernel.e0ca161c* @probe_cp_async_bulk_tensor_to_cluster_tile_4d, !"kernel", i32 1}
!27 = !{%kernel.38ba05ab* @control_of_cluster_shared_ptr_i32_5, !"kernel", i32 1}
!28 = !{%kernel.38ba05ab* @probe_cp_async_bulk_tensor_to_cluster_tile_5d, !"kernel", i32 1}
!29 = !{%kernel.5ffca69d* @control_of_shared_ptr_i32_3, !"kernel", i32 1}
!30 = !{%kernel.5ffca69d* @probe_cp_async_bulk_tensor_to_global_im2col_3d, !"kernel", i32 1}
!31 = !{%kernel.b54a0d06* @control_of_shared_ptr_i32_5, !"kernel", i32 1}
!32 = !{%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_im2col_5d, !"kernel", i32 1}
!33 = !{%kernel.f0ca145f* @control_of_shared_ptr_i32, !"kernel", i32 1}
!34 = !{%kernel.f0ca145f* @probe_cp_async_bulk_tensor_to_global_tile_1d, !"kernel", i32 1}
!35 = !{%kernel.12b20551* @control_of_shared_ptr_i32_2, !"kernel", i32 1}
!36 = !{%kernel.12b20551* @probe_cp_async_bulk_tensor_to_global_tile_2d, !"kernel", i32 1}
!37 = !{%kernel.5ffca69d* @probe_cp_async_bulk_tensor_to_global_tile_3d, !"kernel", i32 1}
!38 = !{%kernel.b54a0d06* @probe_cp_async_bulk_tensor_to_global_tile_5d, !"kernel", i32 1}
!39 = !{%kernel.b9df6d57* @control_of_shared_ptr_i32_3_i64, !"kernel", i32 1}
!40 = !{%kernel.b9df6d57* @probe_cp_reduce_async_bulk_tensor_add_im2col_3d_cache_hint, !"kernel", i32 1}
!41 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_add_tile_2d, !"kernel", i32 1}
!42 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_and_tile_2d, !"kernel", i32 1}
!43 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_dec_tile_2d, !"kernel", i32 1}
!44 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_inc_tile_2d, !"kernel", i32 1}
!45 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_max_tile_2d, !"kernel", i32 1}
!46 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_min_tile_2d, !"kernel", i32 1}
!47 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_or_tile_2d, !"kernel", i32 1}
!48 = !{%kernel.12b20551* @probe_cp_reduce_async_bulk_tensor_xor_tile_2d, !"kernel", i32 1}
