; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.19398a45 = type void (i32 addrspace(1)*, i128 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_of_i128(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  ret void
}

define void @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_x(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %r = call i32 asm sideeffect "clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 $0, $1;", "=r,q,~{memory}"(i128 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_y(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %r = call i32 asm sideeffect "clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128 $0, $1;", "=r,q,~{memory}"(i128 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_z(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %r = call i32 asm sideeffect "clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128 $0, $1;", "=r,q,~{memory}"(i128 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_pred_of_i128(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 zeroinitializer to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_clusterlaunchcontrol_query_cancel_is_canceled(i32 addrspace(1)* %.out0, i128 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i128, i128 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i128, i128 addrspace(1)* %.0
  %r = call i1 asm sideeffect "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 $0, $1;", "=b,q,~{memory}"(i128 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.2 = zext i1 %r to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @control_of_shared_shared(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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

define void @probe_clusterlaunchcontrol_try_cancel(i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  call void asm sideeffect "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [$0], [$1];", "l,l,~{memory}"(i64 %a, i64 %b)
  ret void
}

@llvm.used = appending global [8 x i8*] [
  i8* bitcast (%kernel.19398a45* @control_i32_of_i128 to i8*),
  i8* bitcast (%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_x to i8*),
  i8* bitcast (%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_y to i8*),
  i8* bitcast (%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_z to i8*),
  i8* bitcast (%kernel.19398a45* @control_pred_of_i128 to i8*),
  i8* bitcast (%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_is_canceled to i8*),
  i8* bitcast (%kernel.0948f826* @control_of_shared_shared to i8*),
  i8* bitcast (%kernel.0948f826* @probe_clusterlaunchcontrol_try_cancel to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8}
!1 = !{%kernel.19398a45* @control_i32_of_i128, !"kernel", i32 1}
!2 = !{%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_x, !"kernel", i32 1}
!3 = !{%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_y, !"kernel", i32 1}
!4 = !{%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_get_first_ctaid_z, !"kernel", i32 1}
!5 = !{%kernel.19398a45* @control_pred_of_i128, !"kernel", i32 1}
!6 = !{%kernel.19398a45* @probe_clusterlaunchcontrol_query_cancel_is_canceled, !"kernel", i32 1}
!7 = !{%kernel.0948f826* @control_of_shared_shared, !"kernel", i32 1}
!8 = !{%kernel.0948f826* @probe_clusterlaunchcontrol_try_cancel, !"kernel", i32 1}
