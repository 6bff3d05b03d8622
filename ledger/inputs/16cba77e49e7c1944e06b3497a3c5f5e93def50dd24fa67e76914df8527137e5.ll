; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.4d1a9f4e = type void (i64 addrspace(1)*, [4 x i64] addrspace(1)*)
%kernel.cdc47d17 = type void (i64 addrspace(1)*, [8 x i32] addrspace(1)*)
%kernel.ed5a8666 = type void ([4 x i64] addrspace(1)*, i64 addrspace(1)*)
%kernel.fecbf42b = type void ([8 x i32] addrspace(1)*, i64 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i64_4_of_global([4 x i64] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i64 %a, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  store volatile i64 %a, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  store volatile i64 %a, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  store volatile i64 %a, i64 addrspace(1)* %.4
  ret void
}

define void @probe_ld_global_L2_evict_last_v4_b64([4 x i64] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i64, i64, i64, i64} asm sideeffect "ld.global.L2::evict_last.v4.b64 {$0, $1, $2, $3}, [$4];", "=l,=l,=l,=l,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i64, i64, i64, i64} %r, 0
  %r1 = extractvalue {i64, i64, i64, i64} %r, 1
  %r2 = extractvalue {i64, i64, i64, i64} %r, 2
  %r3 = extractvalue {i64, i64, i64, i64} %r, 3
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i64 %r0, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  store volatile i64 %r1, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  store volatile i64 %r2, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  store volatile i64 %r3, i64 addrspace(1)* %.4
  ret void
}

define void @control_i32_8_of_global([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.8
  ret void
}

define void @probe_ld_global_L2_evict_last_v8_b32([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "ld.global.L2::evict_last.v8.b32 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8];", "=r,=r,=r,=r,=r,=r,=r,=r,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.8
  ret void
}

define void @probe_ld_global_nc_L2_evict_first_v4_b64([4 x i64] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i64, i64, i64, i64} asm sideeffect "ld.global.nc.L2::evict_first.v4.b64 {$0, $1, $2, $3}, [$4];", "=l,=l,=l,=l,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i64, i64, i64, i64} %r, 0
  %r1 = extractvalue {i64, i64, i64, i64} %r, 1
  %r2 = extractvalue {i64, i64, i64, i64} %r, 2
  %r3 = extractvalue {i64, i64, i64, i64} %r, 3
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i64 %r0, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  store volatile i64 %r1, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  store volatile i64 %r2, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  store volatile i64 %r3, i64 addrspace(1)* %.4
  ret void
}

define void @probe_ld_global_nc_L2_evict_first_v8_b32([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "ld.global.nc.L2::evict_first.v8.b32 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8];", "=r,=r,=r,=r,=r,=r,=r,=r,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.8
  ret void
}

define void @probe_ld_global_v4_b64([4 x i64] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i64, i64, i64, i64} asm sideeffect "ld.global.v4.b64 {$0, $1, $2, $3}, [$4];", "=l,=l,=l,=l,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i64, i64, i64, i64} %r, 0
  %r1 = extractvalue {i64, i64, i64, i64} %r, 1
  %r2 = extractvalue {i64, i64, i64, i64} %r, 2
  %r3 = extractvalue {i64, i64, i64, i64} %r, 3
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i64 %r0, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  store volatile i64 %r1, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  store volatile i64 %r2, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  store volatile i64 %r3, i64 addrspace(1)* %.4
  ret void
}

define void @probe_ld_global_v8_b32([8 x i32] addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i32, i32, i32, i32, i32, i32, i32, i32} asm sideeffect "ld.global.v8.b32 {$0, $1, $2, $3, $4, $5, $6, $7}, [$8];", "=r,=r,=r,=r,=r,=r,=r,=r,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 3
  %r4 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 4
  %r5 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 5
  %r6 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 6
  %r7 = extractvalue {i32, i32, i32, i32, i32, i32, i32, i32} %r, 7
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  store volatile i32 %r4, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  store volatile i32 %r5, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  store volatile i32 %r6, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  store volatile i32 %r7, i32 addrspace(1)* %.8
  ret void
}

define void @control_of_global_i64_4(i64 addrspace(1)* %.in0, [4 x i64] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  %b2 = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  %b3 = load volatile i64, i64 addrspace(1)* %.4
  ret void
}

define void @probe_st_global_L2_evict_first_v4_b64(i64 addrspace(1)* %.in0, [4 x i64] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  %b2 = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  %b3 = load volatile i64, i64 addrspace(1)* %.4
  call void asm sideeffect "st.global.L2::evict_first.v4.b64 [$0], {$1, $2, $3, $4};", "l,l,l,l,l,~{memory}"(i64 %a, i64 %b0, i64 %b1, i64 %b2, i64 %b3)
  ret void
}

define void @control_of_global_i32_8(i64 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  ret void
}

define void @probe_st_global_L2_evict_first_v8_b32(i64 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  call void asm sideeffect "st.global.L2::evict_first.v8.b32 [$0], {$1, $2, $3, $4, $5, $6, $7, $8};", "l,r,r,r,r,r,r,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7)
  ret void
}

define void @probe_st_global_v4_b64(i64 addrspace(1)* %.in0, [4 x i64] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [4 x i64], [4 x i64] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i64, i64 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.1, i64 1
  %b1 = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.1, i64 2
  %b2 = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.1, i64 3
  %b3 = load volatile i64, i64 addrspace(1)* %.4
  call void asm sideeffect "st.global.v4.b64 [$0], {$1, $2, $3, $4};", "l,l,l,l,l,~{memory}"(i64 %a, i64 %b0, i64 %b1, i64 %b2, i64 %b3)
  ret void
}

define void @probe_st_global_v8_b32(i64 addrspace(1)* %.in0, [8 x i32] addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr [8 x i32], [8 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.1, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.1, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.1, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.1, i64 4
  %b4 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.1, i64 5
  %b5 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.1, i64 6
  %b6 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.1, i64 7
  %b7 = load volatile i32, i32 addrspace(1)* %.8
  call void asm sideeffect "st.global.v8.b32 [$0], {$1, $2, $3, $4, $5, $6, $7, $8};", "l,r,r,r,r,r,r,r,r,~{memory}"(i64 %a, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i32 %b4, i32 %b5, i32 %b6, i32 %b7)
  ret void
}

@llvm.used = appending global [14 x i8*] [
  i8* bitcast (%kernel.ed5a8666* @control_i64_4_of_global to i8*),
  i8* bitcast (%kernel.ed5a8666* @probe_ld_global_L2_evict_last_v4_b64 to i8*),
  i8* bitcast (%kernel.fecbf42b* @control_i32_8_of_global to i8*),
  i8* bitcast (%kernel.fecbf42b* @probe_ld_global_L2_evict_last_v8_b32 to i8*),
  i8* bitcast (%kernel.ed5a8666* @probe_ld_global_nc_L2_evict_first_v4_b64 to i8*),
  i8* bitcast (%kernel.fecbf42b* @probe_ld_global_nc_L2_evict_first_v8_b32 to i8*),
  i8* bitcast (%kernel.ed5a8666* @probe_ld_global_v4_b64 to i8*),
  i8* bitcast (%kernel.fecbf42b* @probe_ld_global_v8_b32 to i8*),
  i8* bitcast (%kernel.4d1a9f4e* @control_of_global_i64_4 to i8*),
  i8* bitcast (%kernel.4d1a9f4e* @probe_st_global_L2_evict_first_v4_b64 to i8*),
  i8* bitcast (%kernel.cdc47d17* @control_of_global_i32_8 to i8*),
  i8* bitcast (%kernel.cdc47d17* @probe_st_global_L2_evict_first_v8_b32 to i8*),
  i8* bitcast (%kernel.4d1a9f4e* @probe_st_global_v4_b64 to i8*),
  i8* bitcast (%kernel.cdc47d17* @probe_st_global_v8_b32 to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!1 = !{%kernel.ed5a8666* @control_i64_4_of_global, !"kernel", i32 1}
!2 = !{%kernel.ed5a8666* @probe_ld_global_L2_evict_last_v4_b64, !"kernel", i32 1}
!3 = !{%kernel.fecbf42b* @control_i32_8_of_global, !"kernel", i32 1}
!4 = !{%kernel.fecbf42b* @probe_ld_global_L2_evict_last_v8_b32, !"kernel", i32 1}
!5 = !{%kernel.ed5a8666* @probe_ld_global_nc_L2_evict_first_v4_b64, !"kernel", i32 1}
!6 = !{%kernel.fecbf42b* @probe_ld_global_nc_L2_evict_first_v8_b32, !"kernel", i32 1}
!7 = !{%kernel.ed5a8666* @probe_ld_global_v4_b64, !"kernel", i32 1}
!8 = !{%kernel.fecbf42b* @probe_ld_global_v8_b32, !"kernel", i32 1}
!9 = !{%kernel.4d1a9f4e* @control_of_global_i64_4, !"kernel", i32 1}
!10 = !{%kernel.4d1a9f4e* @probe_st_global_L2_evict_first_v4_b64, !"kernel", i32 1}
!11 = !{%kernel.cdc47d17* @control_of_global_i32_8, !"kernel", i32 1}
!12 = !{%kernel.cdc47d17* @probe_st_global_L2_evict_first_v8_b32, !"kernel", i32 1}
!13 = !{%kernel.4d1a9f4e* @probe_st_global_v4_b64, !"kernel", i32 1}
!14 = !{%kernel.cdc47d17* @probe_st_global_v8_b32, !"kernel", i32 1}
