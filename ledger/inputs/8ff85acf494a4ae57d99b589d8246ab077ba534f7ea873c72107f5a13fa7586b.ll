; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.e7b6707d = type void (i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.w()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg0()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg10()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg11()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg12()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg13()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg14()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg15()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg16()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg17()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg18()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg19()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg2()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg20()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg21()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg22()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg23()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg24()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg25()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg26()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg27()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg28()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg29()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg3()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg30()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg31()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg4()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg5()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg6()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg7()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg8()
declare i32 @llvm.nvvm.read.ptx.sreg.envreg9()
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.w()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.w()
declare i32 @llvm.nvvm.read.ptx.sreg.pm1()
declare i32 @llvm.nvvm.read.ptx.sreg.pm2()
declare i32 @llvm.nvvm.read.ptx.sreg.pm3()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.w()
declare i32 @llvm.nvvm.read.ptx.sreg.warpsize()

define void @control_i32_of(i32 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_ctaid_w(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.w()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg0(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg0()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg10(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg10()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg11(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg11()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg12(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg12()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg13(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg13()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg14(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg14()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg15(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg15()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg16(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg16()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg17(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg17()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg18(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg18()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg19(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg19()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg2(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg2()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg20(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg20()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg21(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg21()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg22(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg22()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg23(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg23()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg24(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg24()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg25(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg25()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg26(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg26()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg27(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg27()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg28(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg28()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg29(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg29()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg3(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg3()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg30(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg30()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg31(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg31()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg4(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg4()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg5(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg5()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg6(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg6()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg7(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg7()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg8(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg8()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_envreg9(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.envreg9()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_nctaid_w(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.w()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_ntid_w(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.w()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_pm1(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.pm1()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_pm2(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.pm2()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_pm3(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.pm3()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_tid_w(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.w()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @probe_nvvm_read_ptx_sreg_warpsize(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

@llvm.used = appending global [40 x i8*] [
  i8* bitcast (%kernel.e7b6707d* @control_i32_of to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_ctaid_w to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg0 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg10 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg11 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg12 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg13 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg14 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg15 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg16 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg17 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg18 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg19 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg2 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg20 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg21 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg22 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg23 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg24 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg25 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg26 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg27 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg28 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg29 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg3 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg30 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg31 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg4 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg5 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg6 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg7 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg8 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg9 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_nctaid_w to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_ntid_w to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm1 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm2 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm3 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_tid_w to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_warpsize to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40}
!1 = !{%kernel.e7b6707d* @control_i32_of, !"kernel", i32 1}
!2 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_ctaid_w, !"kernel", i32 1}
!3 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg0, !"kernel", i32 1}
!4 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg10, !"kernel", i32 1}
!5 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg11, !"kernel", i32 1}
!6 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg12, !"kernel", i32 1}
!7 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg13, !"kernel", i32 1}
!8 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg14, !"kernel", i32 1}
!9 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg15, !"kernel", i32 1}
!10 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg16, !"kernel", i32 1}
!11 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg17, !"kernel", i32 1}
!12 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg18, !"kernel", i32 1}
!13 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg19, !"kernel", i32 1}
!14 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg2, !"kernel", i32 1}
!15 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg20, !"kernel", i32 1}
!16 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg21, !"kernel", i32 1}
!17 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg22, !"kernel", i32 1}
!18 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg23, !"kernel", i32 1}
!19 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg24, !"kernel", i32 1}
!20 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg25, !"kernel", i32 1}
!21 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg26, !"kernel", i32 1}
!22 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg27, !"kernel", i32 1}
!23 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg28, !"kernel", i32 1}
!24 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg29, !"kernel", i32 1}
!25 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg3, !"kernel", i32 1}
!26 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg30, !"kernel", i32 1}
!27 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg31, !"kernel", i32 1}
!28 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg4, !"kernel", i32 1}
!29 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg5, !"kernel", i32 1}
!30 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg6, !"kernel", i32 1}
!31 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg7, !"kernel", i32 1}
!32 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg8, !"kernel", i32 1}
!33 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_envreg9, !"kernel", i32 1}
!34 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_nctaid_w, !"kernel", i32 1}
!35 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_ntid_w, !"kernel", i32 1}
!36 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm1, !"kernel", i32 1}
!37 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm2, !"kernel", i32 1}
!38 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_pm3, !"kernel", i32 1}
!39 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_tid_w, !"kernel", i32 1}
!40 = !{%kernel.e7b6707d* @probe_nvvm_read_ptx_sreg_warpsize, !"kernel", i32 1}
