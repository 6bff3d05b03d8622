; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.e7b6707d = type void (i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.clock()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
declare i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg1()
declare i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
declare i32 @llvm.nvvm.read.ptx.sreg.gridid()
declare i32 @llvm.nvvm.read.ptx.sreg.laneid()
declare i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
declare i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge()
declare i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
declare i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
declare i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
declare i32 @llvm.nvvm.read.ptx.sreg.nsmid()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
declare i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
declare i32 @llvm.nvvm.read.ptx.sreg.pm0()
declare i32 @llvm.nvvm.read.ptx.sreg.smid()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.z()
declare i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
declare i32 @llvm.nvvm.read.ptx.sreg.warpid()
declare i64 @llvm.nvvm.read.ptx.sreg.clock64()
declare i64 @llvm.nvvm.read.ptx.sreg.globaltimer()

define void @control_i32_of(i32 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clock(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @control_i64_of(i64 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i64, i64 addrspace(1)* %.out0, i64 0
  store volatile i64 zeroinitializer, i64 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clock64(i64 addrspace(1)* %.out0) {
entry:
  %r = call i64 @llvm.nvvm.read.ptx.sreg.clock64()
  %.0 = getelementptr i64, i64 addrspace(1)* %.out0, i64 0
  store volatile i64 %r, i64 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_clock_hi(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %clock_hi;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ctaid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ctaid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ctaid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_dynamic_smem_size(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_envreg1(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg1()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_globaltimer(i64 addrspace(1)* %.out0) {
entry:
  %r = call i64 @llvm.nvvm.read.ptx.sreg.globaltimer()
  %.0 = getelementptr i64, i64 addrspace(1)* %.out0, i64 0
  store volatile i64 %r, i64 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_globaltimer_hi(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "mov.u32 $0, %globaltimer_hi;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_globaltimer_lo(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_gridid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.gridid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_laneid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_lanemask_eq(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_lanemask_ge(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_lanemask_gt(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_lanemask_le(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_lanemask_lt(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nctaid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nctaid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nctaid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nsmid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nsmid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ntid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ntid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_ntid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_nwarpid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nwarpid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_pm0(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.pm0()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_pm7_64(i64 addrspace(1)* %.out0) {
entry:
  %r = call i64 asm sideeffect "mov.u64 $0, %pm7_64;", "=l,~{memory}"()
  %.0 = getelementptr i64, i64 addrspace(1)* %.out0, i64 0
  store volatile i64 %r, i64 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_smid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.smid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_tid_x(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_tid_y(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_tid_z(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_total_smem_size(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_sreg_warpid(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.warpid()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

@llvm.used = appending global [36 x i8*] [
  i8* bitcast (%kernel.e7b6707d* @control_i32_of to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_clock to i8*),
  i8* bitcast (%kernel.573305e3* @control_i64_of to i8*),
  i8* bitcast (%kernel.573305e3* @probe_sreg_clock64 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_clock_hi to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ctaid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ctaid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ctaid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_dynamic_smem_size to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_envreg1 to i8*),
  i8* bitcast (%kernel.573305e3* @probe_sreg_globaltimer to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_globaltimer_hi to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_globaltimer_lo to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_gridid to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_laneid to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_lanemask_eq to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_lanemask_ge to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_lanemask_gt to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_lanemask_le to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_lanemask_lt to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nctaid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nctaid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nctaid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nsmid to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ntid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ntid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_ntid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_nwarpid to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_pm0 to i8*),
  i8* bitcast (%kernel.573305e3* @probe_sreg_pm7_64 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_smid to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_tid_x to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_tid_y to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_tid_z to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_total_smem_size to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_sreg_warpid to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36}
!1 = !{%kernel.e7b6707d* @control_i32_of, !"kernel", i32 1}
!2 = !{%kernel.e7b6707d* @probe_sreg_clock, !"kernel", i32 1}
!3 = !{%kernel.573305e3* @control_i64_of, !"kernel", i32 1}
!4 = !{%kernel.573305e3* @probe_sreg_clock64, !"kernel", i32 1}
!5 = !{%kernel.e7b6707d* @probe_sreg_clock_hi, !"kernel", i32 1}
!6 = !{%kernel.e7b6707d* @probe_sreg_ctaid_x, !"kernel", i32 1}
!7 = !{%kernel.e7b6707d* @probe_sreg_ctaid_y, !"kernel", i32 1}
!8 = !{%kernel.e7b6707d* @probe_sreg_ctaid_z, !"kernel", i32 1}
!9 = !{%kernel.e7b6707d* @probe_sreg_dynamic_smem_size, !"kernel", i32 1}
!10 = !{%kernel.e7b6707d* @probe_sreg_envreg1, !"kernel", i32 1}
!11 = !{%kernel.573305e3* @probe_sreg_globaltimer, !"kernel", i32 1}
!12 = !{%kernel.e7b6707d* @probe_sreg_globaltimer_hi, !"kernel", i32 1}
!13 = !{%kernel.e7b6707d* @probe_sreg_globaltimer_lo, !"kernel", i32 1}
!14 = !{%kernel.e7b6707d* @probe_sreg_gridid, !"kernel", i32 1}
!15 = !{%kernel.e7b6707d* @probe_sreg_laneid, !"kernel", i32 1}
!16 = !{%kernel.e7b6707d* @probe_sreg_lanemask_eq, !"kernel", i32 1}
!17 = !{%kernel.e7b6707d* @probe_sreg_lanemask_ge, !"kernel", i32 1}
!18 = !{%kernel.e7b6707d* @probe_sreg_lanemask_gt, !"kernel", i32 1}
!19 = !{%kernel.e7b6707d* @probe_sreg_lanemask_le, !"kernel", i32 1}
!20 = !{%kernel.e7b6707d* @probe_sreg_lanemask_lt, !"kernel", i32 1}
!21 = !{%kernel.e7b6707d* @probe_sreg_nctaid_x, !"kernel", i32 1}
!22 = !{%kernel.e7b6707d* @probe_sreg_nctaid_y, !"kernel", i32 1}
!23 = !{%kernel.e7b6707d* @probe_sreg_nctaid_z, !"kernel", i32 1}
!24 = !{%kernel.e7b6707d* @probe_sreg_nsmid, !"kernel", i32 1}
!25 = !{%kernel.e7b6707d* @probe_sreg_ntid_x, !"kernel", i32 1}
!26 = !{%kernel.e7b6707d* @probe_sreg_ntid_y, !"kernel", i32 1}
!27 = !{%kernel.e7b6707d* @probe_sreg_ntid_z, !"kernel", i32 1}
!28 = !{%kernel.e7b6707d* @probe_sreg_nwarpid, !"kernel", i32 1}
!29 = !{%kernel.e7b6707d* @probe_sreg_pm0, !"kernel", i32 1}
!30 = !{%kernel.573305e3* @probe_sreg_pm7_64, !"kernel", i32 1}
!31 = !{%kernel.e7b6707d* @probe_sreg_smid, !"kernel", i32 1}
!32 = !{%kernel.e7b6707d* @probe_sreg_tid_x, !"kernel", i32 1}
!33 = !{%kernel.e7b6707d* @probe_sreg_tid_y, !"kernel", i32 1}
!34 = !{%kernel.e7b6707d* @probe_sreg_tid_z, !"kernel", i32 1}
!35 = !{%kernel.e7b6707d* @probe_sreg_total_smem_size, !"kernel", i32 1}
!36 = !{%kernel.e7b6707d* @probe_sreg_warpid, !"kernel", i32 1}
