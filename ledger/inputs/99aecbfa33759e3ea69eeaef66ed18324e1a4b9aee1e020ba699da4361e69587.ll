; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0aa0d533 = type void (i128 addrspace(1)*, i64 addrspace(1)*)
%kernel.385ccb6a = type void (i64 addrspace(1)*, [2 x i64] addrspace(1)*)
%kernel.63602bf0 = type void ([4 x float] addrspace(1)*, i64 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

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

define void @probe_ld_acquire_gpu_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.acquire.gpu.global.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_L1_evict_last_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.L1::evict_last.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_L2_64B_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.L2::64B.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_ca_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.ca.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_cg_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.cg.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_cs_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.cs.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_cv_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.cv.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_lu_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.lu.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_nc_L1_no_allocate_L2_128B_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.nc.L1::no_allocate.L2::128B.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_global_nc_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.global.nc.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_f32_4_of_global([4 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float zeroinitializer, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  store volatile float zeroinitializer, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  store volatile float zeroinitializer, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  store volatile float zeroinitializer, float addrspace(1)* %.4
  ret void
}

define void @probe_ld_global_v4_f32([4 x float] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {float, float, float, float} asm sideeffect "ld.global.v4.f32 {$0, $1, $2, $3}, [$4];", "=f,=f,=f,=f,l,~{memory}"(i64 %a)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.1 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.1, i64 1
  store volatile float %r1, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.1, i64 2
  store volatile float %r2, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.1, i64 3
  store volatile float %r3, float addrspace(1)* %.4
  ret void
}

define void @probe_ld_mmio_relaxed_sys_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.mmio.relaxed.sys.global.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_ld_relaxed_cta_global_b32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "ld.relaxed.cta.global.b32 $0, [$1];", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_i128_of_global(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 zeroinitializer, i128 addrspace(1)* %.1
  ret void
}

define void @probe_ld_relaxed_gpu_global_b128(i128 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i128 asm sideeffect "ld.relaxed.gpu.global.b128 $0, [$1];", "=q,l,~{memory}"(i64 %a)
  %.1 = getelementptr i128, i128 addrspace(1)* %.out0, i64 %.i
  store volatile i128 %r, i128 addrspace(1)* %.1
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

define void @probe_st_global_L1_no_allocate_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.global.L1::no_allocate.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_st_global_cs_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.global.cs.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_st_global_wt_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.global.wt.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_st_relaxed_gpu_global_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.relaxed.gpu.global.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @probe_st_release_sys_global_b32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "st.release.sys.global.b32 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_shared_i64_2(i64 addrspace(1)* %.in0, [2 x i64] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i64], [2 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  ret void
}

define void @probe_st_shared_v2_b64(i64 addrspace(1)* %.in0, [2 x i64] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [2 x i64], [2 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  call void asm sideeffect "st.shared.v2.b64 [$0], {$1, $2};", "l,l,l,~{memory}"(i64 %a, i64 %b0, i64 %b1)
  ret void
}

@llvm.used = appending global [25 x i8*] [
  i8* bitcast (%kernel.a76f6209* @control_i32_of_global to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_acquire_gpu_global_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_L1_evict_last_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_L2_64B_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_ca_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_cg_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_cs_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_cv_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_lu_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_nc_L1_no_allocate_L2_128B_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_global_nc_b32 to i8*),
  i8* bitcast (%kernel.63602bf0* @control_f32_4_of_global to i8*),
  i8* bitcast (%kernel.63602bf0* @probe_ld_global_v4_f32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_mmio_relaxed_sys_global_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_ld_relaxed_cta_global_b32 to i8*),
  i8* bitcast (%kernel.0aa0d533* @control_i128_of_global to i8*),
  i8* bitcast (%kernel.0aa0d533* @probe_ld_relaxed_gpu_global_b128 to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_global_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_global_L1_no_allocate_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_global_cs_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_global_wt_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_relaxed_gpu_global_b32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_st_release_sys_global_b32 to i8*),
  i8* bitcast (%kernel.385ccb6a* @control_of_shared_i64_2 to i8*),
  i8* bitcast (%kernel.385ccb6a* @probe_st_shared_v2_b64 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25}
!1 = !{%kernel.a76f6209* @control_i32_of_global, !"kernel", i32 1}
!2 = !{%kernel.a76f6209* @probe_ld_acquire_gpu_global_b32, !"kernel", i32 1}
!3 = !{%kernel.a76f6209* @probe_ld_global_L1_evict_last_b32, !"kernel", i32 1}
!4 = !{%kernel.a76f6209* @probe_ld_global_L2_64B_b32, !"kernel", i32 1}
!5 = !{%kernel.a76f6209* @probe_ld_global_ca_b32, !"kernel", i32 1}
!6 = !{%kernel.a76f6209* @probe_ld_global_cg_b32, !"kernel", i32 1}
!7 = !{%kernel.a76f6209* @probe_ld_global_cs_b32, !"kernel", i32 1}
!8 = !{%kernel.a76f6209* @probe_ld_global_cv_b32, !"kernel", i32 1}
!9 = !{%kernel.a76f6209* @probe_ld_global_lu_b32, !"kernel", i32 1}
!10 = !{%kernel.a76f6209* @probe_ld_global_nc_L1_no_allocate_L2_128B_b32, !"kernel", i32 1}
!11 = !{%kernel.a76f6209* @probe_ld_global_nc_b32, !"kernel", i32 1}
!12 = !{%kernel.63602bf0* @control_f32_4_of_global, !"kernel", i32 1}
!13 = !{%kernel.63602bf0* @probe_ld_global_v4_f32, !"kernel", i32 1}
!14 = !{%kernel.a76f6209* @probe_ld_mmio_relaxed_sys_global_b32, !"kernel", i32 1}
!15 = !{%kernel.a76f6209* @probe_ld_relaxed_cta_global_b32, !"kernel", i32 1}
!16 = !{%kernel.0aa0d533* @control_i128_of_global, !"kernel", i32 1}
!17 = !{%kernel.0aa0d533* @probe_ld_relaxed_gpu_global_b128, !"kernel", i32 1}
!18 = !{%kernel.b7369429* @control_of_global_i32, !"kernel", i32 1}
!19 = !{%kernel.b7369429* @probe_st_global_L1_no_allocate_b32, !"kernel", i32 1}
!20 = !{%kernel.b7369429* @probe_st_global_cs_b32, !"kernel", i32 1}
!21 = !{%kernel.b7369429* @probe_st_global_wt_b32, !"kernel", i32 1}
!22 = !{%kernel.b7369429* @probe_st_relaxed_gpu_global_b32, !"kernel", i32 1}
!23 = !{%kernel.b7369429* @probe_st_release_sys_global_b32, !"kernel", i32 1}
!24 = !{%kernel.385ccb6a* @control_of_shared_i64_2, !"kernel", i32 1}
!25 = !{%kernel.385ccb6a* @probe_st_shared_v2_b64, !"kernel", i32 1}
