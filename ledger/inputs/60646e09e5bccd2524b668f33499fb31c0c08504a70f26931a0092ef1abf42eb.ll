; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.e7057b92 = type void (float addrspace(1)*, float addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_f32_of_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_max_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.max.NaN.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_max_abs_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.max.abs.NaN.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_max_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.max.abs.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_max_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.max.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_min_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.min.NaN.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_min_abs_NaN_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.min.abs.NaN.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_min_abs_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.min.abs.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

define void @probe_redux_sync_min_f32(float addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call float asm sideeffect "redux.sync.min.f32 $0, $1, -1;", "=f,f,~{memory}"(float %a)
  %.1 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r, float addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [9 x i8*] [
  i8* bitcast (%kernel.e7057b92* @control_f32_of_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_max_NaN_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_max_abs_NaN_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_max_abs_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_max_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_min_NaN_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_min_abs_NaN_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_min_abs_f32 to i8*),
  i8* bitcast (%kernel.e7057b92* @probe_redux_sync_min_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9}
!1 = !{%kernel.e7057b92* @control_f32_of_f32, !"kernel", i32 1}
!2 = !{%kernel.e7057b92* @probe_redux_sync_max_NaN_f32, !"kernel", i32 1}
!3 = !{%kernel.e7057b92* @probe_redux_sync_max_abs_NaN_f32, !"kernel", i32 1}
!4 = !{%kernel.e7057b92* @probe_redux_sync_max_abs_f32, !"kernel", i32 1}
!5 = !{%kernel.e7057b92* @probe_redux_sync_max_f32, !"kernel", i32 1}
!6 = !{%kernel.e7057b92* @probe_redux_sync_min_NaN_f32, !"kernel", i32 1}
!7 = !{%kernel.e7057b92* @probe_redux_sync_min_abs_NaN_f32, !"kernel", i32 1}
!8 = !{%kernel.e7057b92* @probe_redux_sync_min_abs_f32, !"kernel", i32 1}
!9 = !{%kernel.e7057b92* @probe_redux_sync_min_f32, !"kernel", i32 1}
