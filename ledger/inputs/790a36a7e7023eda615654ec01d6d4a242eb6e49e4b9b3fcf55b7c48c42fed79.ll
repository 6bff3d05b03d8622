; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3fdb0b4b = type void ()
declare void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32)
declare void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32)

define void @control_of_maxntidx384_minctasm1() {
entry:
  ret void
}

define void @probe_setmaxnreg_dec() {
entry:
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  ret void
}

define void @probe_setmaxnreg_inc() {
entry:
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 232)
  ret void
}

@llvm.used = appending global [3 x i8*] [
  i8* bitcast (%kernel.3fdb0b4b* @control_of_maxntidx384_minctasm1 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_setmaxnreg_dec to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_setmaxnreg_inc to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3}
!1 = !{%kernel.3fdb0b4b* @control_of_maxntidx384_minctasm1, !"maxntidx", i32 384, !"minctasm", i32 1, !"kernel", i32 1}
!2 = !{%kernel.3fdb0b4b* @probe_setmaxnreg_dec, !"maxntidx", i32 384, !"minctasm", i32 1, !"kernel", i32 1}
!3 = !{%kernel.3fdb0b4b* @probe_setmaxnreg_inc, !"maxntidx", i32 384, !"minctasm", i32 1, !"kernel", i32 1}
