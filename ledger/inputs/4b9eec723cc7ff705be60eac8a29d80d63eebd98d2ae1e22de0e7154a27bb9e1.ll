; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0378577f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.da6d8ece = type void (i64 addrspace(1)*, float addrspace(1)*)
%kernel.e6294fec = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
declare i32 @llvm.nvvm.ldu.global.i.i32.p1(i8 addrspace(1)*, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.applypriority.global.L2.evict.normal(i8 addrspace(1)*, i64)
declare void @llvm.nvvm.discard.global.L2(i8 addrspace(1)*, i64)

define void @control_of_global(i64 addrspace(1)* %.in0) {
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

define void @probe_applypriority_global_L2_evict_normal(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.applypriority.global.L2.evict.normal(i8 addrspace(1)* %a, i64 128)
  ret void
}

define void @control_i32_of_global_i64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  ret void
}

define void @probe_atom_global_exch_L2_cache_hint_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "atom.global.exch.L2::cache_hint.b32 $0, [$1], 1, $2;", "=r,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i64_of_f32(i64 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 zeroinitializer, i64 addrspace(1)* %.1
  ret void
}

define void @probe_createpolicy_fractional_L2_evict_last_b64(i64 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i64 asm sideeffect "createpolicy.fractional.L2::evict_last.b64 $0, $1;", "=l,f,~{memory}"(float %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @control_i64_of_global_i32_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.3
  ret void
}

define void @probe_createpolicy_range_global_L2_evict_last_L2_evict_first_b64(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i64 asm sideeffect "createpolicy.range.global.L2::evict_last.L2::evict_first.b64 $0, [$1], $2, $3;", "=l,l,r,r,~{memory}"(i64 %a, i32 %b, i32 %c)
  %.3 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.3
  ret void
}

define void @probe_discard_global_L2(i64 addrspace(1)* %.in0) {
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
  call void @llvm.nvvm.discard.global.L2(i8 addrspace(1)* %a, i64 128)
  ret void
}

define void @control_i32_of_global(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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

define void @probe_ld_global_L2_256B_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.L2::256B.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_L2_cache_hint_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i32 asm sideeffect "ld.global.L2::cache_hint.b32 $0, [$1], $2;", "=r,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_ldu_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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
  %r = call i32 @llvm.nvvm.ldu.global.i.i32.p1(i8 addrspace(1)* %a, i32 4)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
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

define void @probe_st_global_L2_cache_hint_b32(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.global.L2::cache_hint.b32 [$0], 1, $1;", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

@llvm.used = appending global [15 x i8*] [
  i8* bitcast (%kernel.573305e3* @control_of_global to i8*),
  i8* bitcast (%kernel.573305e3* @probe_applypriority_global_L2_evict_normal to i8*),
  i8* bitcast (%kernel.e6294fec* @control_i32_of_global_i64 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_atom_global_exch_L2_cache_hint_b32 to i8*),
  i8* bitcast (%kernel.da6d8ece* @control_i64_of_f32 to i8*),
  i8* bitcast (%kernel.da6d8ece* @probe_createpolicy_fractional_L2_evict_last_b64 to i8*),
  i8* bitcast (%kernel.0378577f* @control_i64_of_global_i32_i32 to i8*),
  i8* bitcast (%kernel.0378577f* @probe_createpolicy_range_global_L2_evict_last_L2_evict_first_b64 to i8*),
  i8* bitcast (%kernel.573305e3* @probe_discard_global_L2 to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_global to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_L2_256B_b32 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_ld_global_L2_cache_hint_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ldu_global_b32 to i8*),
  i8* bitcast (%kernel.0948f826* @control_of_global_i64 to i8*),
  i8* bitcast (%kernel.0948f826* @probe_st_global_L2_cache_hint_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15}
!1 = !{%kernel.573305e3* @control_of_global, !"kernel", i32 1}
!2 = !{%kernel.573305e3* @probe_applypriority_global_L2_evict_normal, !"kernel", i32 1}
!3 = !{%kernel.e6294fec* @control_i32_of_global_i64, !"kernel", i32 1}
!4 = !{%kernel.e6294fec* @probe_atom_global_exch_L2_cache_hint_b32, !"kernel", i32 1}
!5 = !{%kernel.da6d8ece* @control_i64_of_f32, !"kernel", i32 1}
!6 = !{%kernel.da6d8ece* @probe_createpolicy_fractional_L2_evict_last_b64, !"kernel", i32 1}
!7 = !{%kernel.0378577f* @control_i64_of_global_i32_i32, !"kernel", i32 1}
!8 = !{%kernel.0378577f* @probe_createpolicy_range_global_L2_evict_last_L2_evict_first_b64, !"kernel", i32 1}
!9 = !{%kernel.573305e3* @probe_discard_global_L2, !"kernel", i32 1}
!10 = !{%kernel.a76f6209* @control_i32_of_global, !"kernel", i32 1}
!11 = !{%kernel.a76f6209* @probe_ld_global_L2_256B_b32, !"kernel", i32 1}
!12 = !{%kernel.e6294fec* @probe_ld_global_L2_cache_hint_b32, !"kernel", i32 1}
!13 = !{%kernel.a76f6209* @probe_ldu_global_b32, !"kernel", i32 1}
!14 = !{%kernel.0948f826* @control_of_global_i64, !"kernel", i32 1}
!15 = !{%kernel.0948f826* @probe_st_global_L2_cache_hint_b32, !"kernel", i32 1}
