; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.dc7c2be7 = type void (i16 addrspace(1)*, float addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_bf16_of_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 zeroinitializer, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rm_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rm.bf16.f32 $0, $1;", "=h,f,~{memory}"(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

define void @probe_cvt_rp_bf16_f32(i16 addrspace(1)* %.out0, float addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %r = call i16 asm sideeffect "cvt.rp.bf16.f32 $0, $1;", "=h,f,~{memory}"(float %a)
  %.1 = getelementptr i16, i16 addrspace(1)* %.out0, i64 %.i
  store volatile i16 %r, i16 addrspace(1)* %.1
  ret void
}

@llvm.used = appending global [3 x i8*] [
  i8* bitcast (%kernel.dc7c2be7* @control_bf16_of_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rm_bf16_f32 to i8*),
  i8* bitcast (%kernel.dc7c2be7* @probe_cvt_rp_bf16_f32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3}
!1 = !{%kernel.dc7c2be7* @control_bf16_of_f32, !"kernel", i32 1}
!2 = !{%kernel.dc7c2be7* @probe_cvt_rm_bf16_f32, !"kernel", i32 1}
!3 = !{%kernel.dc7c2be7* @probe_cvt_rp_bf16_f32, !"kernel", i32 1}
