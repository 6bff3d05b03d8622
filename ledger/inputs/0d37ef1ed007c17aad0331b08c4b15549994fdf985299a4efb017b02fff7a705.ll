; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [$0], 1, $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [$0], 1, $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [$0], 1;", "l,~{memory}"(i64 %a)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tensormap.replace.tile.fill_mode.shared::cta.b1024.b32 [$0], 1;", "l,~{memory}"(i64 %a)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_address.global.b1024.b64 [$0], $1;", "l,l,~{memory}"(i64 %a, i64 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_address.shared::cta.b1024.b64 [$0], $1;", "l,l,~{memory}"(i64 %a, i64 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_dim.global.b1024.b32 [$0], 1, $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [$0], 1, $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_stride.global.b1024.b64 [$0], 1, $1;", "l,l,~{memory}"(i64 %a, i64 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [$0], 1, $1;", "l,l,~{memory}"(i64 %a, i64 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [$0], 1;", "l,~{memory}"(i64 %a)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  call void asm sideeffect "tensormap.replace.tile.rank.shared::cta.b1024.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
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
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [$0], 1;", "l,~{memory}"(i64 %a)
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
