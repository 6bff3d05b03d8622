; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.tensormap.replace.box.dim.p3(i8 addrspace(3)*, i32, i32)
declare void @llvm.nvvm.tensormap.replace.element.stride.p3(i8 addrspace(3)*, i32, i32)
declare void @llvm.nvvm.tensormap.replace.elemtype.p3(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tensormap.replace.fill.mode.p3(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tensormap.replace.global.address.p1(i8 addrspace(1)*, i64)
declare void @llvm.nvvm.tensormap.replace.global.address.p3(i8 addrspace(3)*, i64)
declare void @llvm.nvvm.tensormap.replace.global.dim.p1(i8 addrspace(1)*, i32, i32)
declare void @llvm.nvvm.tensormap.replace.global.dim.p3(i8 addrspace(3)*, i32, i32)
declare void @llvm.nvvm.tensormap.replace.global.stride.p1(i8 addrspace(1)*, i32, i64)
declare void @llvm.nvvm.tensormap.replace.global.stride.p3(i8 addrspace(3)*, i32, i64)
declare void @llvm.nvvm.tensormap.replace.interleave.layout.p3(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tensormap.replace.rank.p3(i8 addrspace(3)*, i32)
declare void @llvm.nvvm.tensormap.replace.swizzle.mode.p3(i8 addrspace(3)*, i32)

define void @control_of_shared_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_tensormap_replace_box_dim_shared(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.box.dim.p3(i8 addrspace(3)* %a, i32 1, i32 %b)
  ret void
}

define void @probe_tensormap_replace_element_stride_shared(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.element.stride.p3(i8 addrspace(3)* %a, i32 1, i32 %b)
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

define void @probe_tensormap_replace_elemtype_shared(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.tensormap.replace.elemtype.p3(i8 addrspace(3)* %a, i32 1)
  ret void
}

define void @probe_tensormap_replace_fill_mode_shared(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.tensormap.replace.fill.mode.p3(i8 addrspace(3)* %a, i32 1)
  ret void
}

define void @control_of_global_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_tensormap_replace_global_address_global(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.address.p1(i8 addrspace(1)* %a, i64 %b)
  ret void
}

define void @control_of_shared_i64(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_tensormap_replace_global_address_shared(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.address.p3(i8 addrspace(3)* %a, i64 %b)
  ret void
}

define void @control_of_global_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_tensormap_replace_global_dim_global(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.dim.p1(i8 addrspace(1)* %a, i32 1, i32 %b)
  ret void
}

define void @probe_tensormap_replace_global_dim_shared(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.dim.p3(i8 addrspace(3)* %a, i32 1, i32 %b)
  ret void
}

define void @probe_tensormap_replace_global_stride_global(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8 addrspace(1)*
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.stride.p1(i8 addrspace(1)* %a, i32 1, i64 %b)
  ret void
}

define void @probe_tensormap_replace_global_stride_shared(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %b = load volatile i64, i64 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.global.stride.p3(i8 addrspace(3)* %a, i32 1, i64 %b)
  ret void
}

define void @probe_tensormap_replace_interleave_layout_shared(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.tensormap.replace.interleave.layout.p3(i8 addrspace(3)* %a, i32 1)
  ret void
}

define void @probe_tensormap_replace_rank_shared(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  call void @llvm.nvvm.tensormap.replace.rank.p3(i8 addrspace(3)* %a, i32 %b)
  ret void
}

define void @probe_tensormap_replace_swizzle_mode_shared(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.tensormap.replace.swizzle.mode.p3(i8 addrspace(3)* %a, i32 1)
  ret void
}

@llvm.used = appending global [18 x i8*] [
  i8* bitcast (%kernel.b7369429* @control_of_shared_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tensormap_replace_box_dim_shared to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tensormap_replace_element_stride_shared to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tensormap_replace_elemtype_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tensormap_replace_fill_mode_shared to i8*),
  i8* bitcast (%kernel.0948f826* @control_of_global_i64 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_tensormap_replace_global_address_global to i8*),
  i8* bitcast (%kernel.0948f826* @control_of_shared_i64 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_tensormap_replace_global_address_shared to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tensormap_replace_global_dim_global to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tensormap_replace_global_dim_shared to i8*),
  i8* bitcast (%kernel.0948f826* @probe_tensormap_replace_global_stride_global to i8*),
  i8* bitcast (%kernel.0948f826* @probe_tensormap_replace_global_stride_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tensormap_replace_interleave_layout_shared to i8*),
  i8* bitcast (%kernel.b7369429* @probe_tensormap_replace_rank_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_tensormap_replace_swizzle_mode_shared to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18}
!1 = !{%kernel.b7369429* @control_of_shared_i32, !"kernel", i32 1}
!2 = !{%kernel.b7369429* @probe_tensormap_replace_box_dim_shared, !"kernel", i32 1}
!3 = !{%kernel.b7369429* @probe_tensormap_replace_element_stride_shared, !"kernel", i32 1}
!4 = !{%kernel.573305e3* @control_of_shared, !"kernel", i32 1}
!5 = !{%kernel.573305e3* @probe_tensormap_replace_elemtype_shared, !"kernel", i32 1}
!6 = !{%kernel.573305e3* @probe_tensormap_replace_fill_mode_shared, !"kernel", i32 1}
!7 = !{%kernel.0948f826* @control_of_global_i64, !"kernel", i32 1}
!8 = !{%kernel.0948f826* @probe_tensormap_replace_global_address_global, !"kernel", i32 1}
!9 = !{%kernel.0948f826* @control_of_shared_i64, !"kernel", i32 1}
!10 = !{%kernel.0948f826* @probe_tensormap_replace_global_address_shared, !"kernel", i32 1}
!11 = !{%kernel.b7369429* @control_of_global_i32, !"kernel", i32 1}
!12 = !{%kernel.b7369429* @probe_tensormap_replace_global_dim_global, !"kernel", i32 1}
!13 = !{%kernel.b7369429* @probe_tensormap_replace_global_dim_shared, !"kernel", i32 1}
!14 = !{%kernel.0948f826* @probe_tensormap_replace_global_stride_global, !"kernel", i32 1}
!15 = !{%kernel.0948f826* @probe_tensormap_replace_global_stride_shared, !"kernel", i32 1}
!16 = !{%kernel.573305e3* @probe_tensormap_replace_interleave_layout_shared, !"kernel", i32 1}
!17 = !{%kernel.b7369429* @probe_tensormap_replace_rank_shared, !"kernel", i32 1}
!18 = !{%kernel.573305e3* @probe_tensormap_replace_swizzle_mode_shared, !"kernel", i32 1}
