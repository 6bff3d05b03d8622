; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3fdb0b4b = type void ()
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
declare <2 x i16> @llvm.smax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.umin.v2i16(<2 x i16>, <2 x i16>)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare void @llvm.nvvm.griddepcontrol.launch.dependents()
declare void @llvm.nvvm.griddepcontrol.wait()
declare {i32, i1} @llvm.nvvm.elect.sync(i32)

define void @control_i32_pred_of(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out1, i64 0
  %.2 = zext i1 zeroinitializer to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @probe_elect_sync(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1) {
entry:
  %r = call {i32, i1} @llvm.nvvm.elect.sync(i32 -1)
  %r0 = extractvalue {i32, i1} %r, 0
  %r1 = extractvalue {i32, i1} %r, 1
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out1, i64 0
  %.2 = zext i1 %r1 to i32
  store volatile i32 %.2, i32 addrspace(1)* %.1
  ret void
}

define void @control_i32_pred_of_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_elect_sync_masked(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i1} @llvm.nvvm.elect.sync(i32 %a)
  %r0 = extractvalue {i32, i1} %r, 0
  %r1 = extractvalue {i32, i1} %r, 1
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.3 = zext i1 %r1 to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_griddepcontrol_launch_dependents() {
entry:
  call void @llvm.nvvm.griddepcontrol.launch.dependents()
  ret void
}

define void @probe_griddepcontrol_wait() {
entry:
  call void @llvm.nvvm.griddepcontrol.wait()
  ret void
}

define void @control_i16x2_of_i16x2_i16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.2
  ret void
}

define void @probe_max_relu_s16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %picked = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %a, <2 x i16> %b)
  %r = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %picked, <2 x i16> zeroinitializer)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_i32_of_i32_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.2
  ret void
}

define void @probe_max_relu_s32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %picked = call i32 @llvm.smax.i32(i32 %a, i32 %b)
  %r = call i32 @llvm.smax.i32(i32 %picked, i32 zeroinitializer)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_max_s16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %r = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %a, <2 x i16> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_max_u16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %r = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %a, <2 x i16> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_min_relu_s16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %picked = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %a, <2 x i16> %b)
  %r = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %picked, <2 x i16> zeroinitializer)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_min_relu_s32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %picked = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  %r = call i32 @llvm.smax.i32(i32 %picked, i32 zeroinitializer)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_min_s16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %r = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %a, <2 x i16> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_min_u16x2(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = bitcast i32 %.1 to <2 x i16>
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %.3 = load volatile i32, i32 addrspace(1)* %.2
  %b = bitcast i32 %.3 to <2 x i16>
  %r = call <2 x i16> @llvm.umin.v2i16(<2 x i16> %a, <2 x i16> %b)
  %.4 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.5 = bitcast <2 x i16> %r to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

@llvm.used = appending global [17 x i8*] [
  i8* bitcast (%kernel.c48717ef* @control_i32_pred_of to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_elect_sync to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_pred_of_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_elect_sync_masked to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_griddepcontrol_launch_dependents to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_griddepcontrol_wait to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i16x2_of_i16x2_i16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_relu_s16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_i32_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_relu_s32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_s16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_max_u16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_relu_s16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_relu_s32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_s16x2 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_min_u16x2 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17}
!1 = !{%kernel.c48717ef* @control_i32_pred_of, !"kernel", i32 1}
!2 = !{%kernel.c48717ef* @probe_elect_sync, !"kernel", i32 1}
!3 = !{%kernel.55e4b4af* @control_i32_pred_of_i32, !"kernel", i32 1}
!4 = !{%kernel.55e4b4af* @probe_elect_sync_masked, !"kernel", i32 1}
!5 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!6 = !{%kernel.3fdb0b4b* @probe_griddepcontrol_launch_dependents, !"kernel", i32 1}
!7 = !{%kernel.3fdb0b4b* @probe_griddepcontrol_wait, !"kernel", i32 1}
!8 = !{%kernel.55e4b4af* @control_i16x2_of_i16x2_i16x2, !"kernel", i32 1}
!9 = !{%kernel.55e4b4af* @probe_max_relu_s16x2, !"kernel", i32 1}
!10 = !{%kernel.55e4b4af* @control_i32_of_i32_i32, !"kernel", i32 1}
!11 = !{%kernel.55e4b4af* @probe_max_relu_s32, !"kernel", i32 1}
!12 = !{%kernel.55e4b4af* @probe_max_s16x2, !"kernel", i32 1}
!13 = !{%kernel.55e4b4af* @probe_max_u16x2, !"kernel", i32 1}
!14 = !{%kernel.55e4b4af* @probe_min_relu_s16x2, !"kernel", i32 1}
!15 = !{%kernel.55e4b4af* @probe_min_relu_s32, !"kernel", i32 1}
!16 = !{%kernel.55e4b4af* @probe_min_s16x2, !"kernel", i32 1}
!17 = !{%kernel.55e4b4af* @probe_min_u16x2, !"kernel", i32 1}
