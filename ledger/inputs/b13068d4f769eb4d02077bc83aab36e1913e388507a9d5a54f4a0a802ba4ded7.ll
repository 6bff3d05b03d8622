; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.064f7277 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.0cc09353 = type void ([32 x float] addrspace(1)*, [32 x float] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.0f70e2ed = type void ([4 x float] addrspace(1)*, [4 x float] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.258163c9 = type void ([4 x float] addrspace(1)*, [4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.3fdb0b4b = type void ()
%kernel.46c62243 = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.47c6eec2 = type void ([4 x float] addrspace(1)*, [4 x float] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.51cb33c9 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.884a0ac1 = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.ba61a873 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.c067ed8e = type void ([12 x float] addrspace(1)*, [12 x float] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.ccba61ac = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.d7fb93c1 = type void ([4 x float] addrspace(1)*, [4 x float] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.e0a8f012 = type void ([2 x i32] addrspace(1)*, [2 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.f53d8f1c = type void ([4 x i32] addrspace(1)*, [4 x i32] addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_of() {
entry:
  ret void
}

define void @probe_wgmma_commit_group() {
entry:
  call void asm sideeffect "wgmma.commit_group.sync.aligned;", "~{memory}"()
  ret void
}

define void @probe_wgmma_fence() {
entry:
  call void asm sideeffect "wgmma.fence.sync.aligned;", "~{memory}"()
  ret void
}

define void @control_f32_12_of_f32_12_i64_i64([12 x float] addrspace(1)* %.out0, [12 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [12 x float], [12 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.0, i64 4
  %a4 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.0, i64 5
  %a5 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.0, i64 6
  %a6 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.0, i64 7
  %a7 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.0, i64 8
  %a8 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.0, i64 9
  %a9 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.0, i64 10
  %a10 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.0, i64 11
  %a11 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.12
  %.13 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.13
  %.14 = getelementptr [12 x float], [12 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.14, i64 1
  store volatile float %a1, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.14, i64 2
  store volatile float %a2, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.14, i64 3
  store volatile float %a3, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.14, i64 4
  store volatile float %a4, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.14, i64 5
  store volatile float %a5, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.14, i64 6
  store volatile float %a6, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.14, i64 7
  store volatile float %a7, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.14, i64 8
  store volatile float %a8, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.14, i64 9
  store volatile float %a9, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.14, i64 10
  store volatile float %a10, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.14, i64 11
  store volatile float %a11, float addrspace(1)* %.25
  ret void
}

define void @probe_wgmma_m64n24k16_f32_bf16_bf16_transposed([12 x float] addrspace(1)* %.out0, [12 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [12 x float], [12 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.0, i64 4
  %a4 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.0, i64 5
  %a5 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.0, i64 6
  %a6 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.0, i64 7
  %a7 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.0, i64 8
  %a8 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.0, i64 9
  %a9 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.0, i64 10
  %a10 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.0, i64 11
  %a11 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.12
  %.13 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.13
  %r = call {float, float, float, float, float, float, float, float, float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n24k16.f32.bf16.bf16 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11}, $24, $25, 1, -1, 1, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,l,l,~{memory}"(float %a0, float %a1, float %a2, float %a3, float %a4, float %a5, float %a6, float %a7, float %a8, float %a9, float %a10, float %a11, i64 %b, i64 %c)
  %r0 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 7
  %r8 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 8
  %r9 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 9
  %r10 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 10
  %r11 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float} %r, 11
  %.14 = getelementptr [12 x float], [12 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.14, i64 1
  store volatile float %r1, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.14, i64 2
  store volatile float %r2, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.14, i64 3
  store volatile float %r3, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.14, i64 4
  store volatile float %r4, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.14, i64 5
  store volatile float %r5, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.14, i64 6
  store volatile float %r6, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.14, i64 7
  store volatile float %r7, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.14, i64 8
  store volatile float %r8, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.14, i64 9
  store volatile float %r9, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.14, i64 10
  store volatile float %r10, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.14, i64 11
  store volatile float %r11, float addrspace(1)* %.25
  ret void
}

define void @control_f32_32_of_f32_32_i64_i64([32 x float] addrspace(1)* %.out0, [32 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [32 x float], [32 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.0, i64 4
  %a4 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.0, i64 5
  %a5 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.0, i64 6
  %a6 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.0, i64 7
  %a7 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.0, i64 8
  %a8 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.0, i64 9
  %a9 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.0, i64 10
  %a10 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.0, i64 11
  %a11 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.0, i64 12
  %a12 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.0, i64 13
  %a13 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.0, i64 14
  %a14 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.0, i64 15
  %a15 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.0, i64 16
  %a16 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.0, i64 17
  %a17 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.0, i64 18
  %a18 = load volatile float, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.0, i64 19
  %a19 = load volatile float, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.0, i64 20
  %a20 = load volatile float, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.0, i64 21
  %a21 = load volatile float, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.0, i64 22
  %a22 = load volatile float, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.0, i64 23
  %a23 = load volatile float, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.0, i64 24
  %a24 = load volatile float, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.0, i64 25
  %a25 = load volatile float, float addrspace(1)* %.25
  %.26 = getelementptr float, float addrspace(1)* %.0, i64 26
  %a26 = load volatile float, float addrspace(1)* %.26
  %.27 = getelementptr float, float addrspace(1)* %.0, i64 27
  %a27 = load volatile float, float addrspace(1)* %.27
  %.28 = getelementptr float, float addrspace(1)* %.0, i64 28
  %a28 = load volatile float, float addrspace(1)* %.28
  %.29 = getelementptr float, float addrspace(1)* %.0, i64 29
  %a29 = load volatile float, float addrspace(1)* %.29
  %.30 = getelementptr float, float addrspace(1)* %.0, i64 30
  %a30 = load volatile float, float addrspace(1)* %.30
  %.31 = getelementptr float, float addrspace(1)* %.0, i64 31
  %a31 = load volatile float, float addrspace(1)* %.31
  %.32 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.32
  %.33 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.33
  %.34 = getelementptr [32 x float], [32 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.34
  %.35 = getelementptr float, float addrspace(1)* %.34, i64 1
  store volatile float %a1, float addrspace(1)* %.35
  %.36 = getelementptr float, float addrspace(1)* %.34, i64 2
  store volatile float %a2, float addrspace(1)* %.36
  %.37 = getelementptr float, float addrspace(1)* %.34, i64 3
  store volatile float %a3, float addrspace(1)* %.37
  %.38 = getelementptr float, float addrspace(1)* %.34, i64 4
  store volatile float %a4, float addrspace(1)* %.38
  %.39 = getelementptr float, float addrspace(1)* %.34, i64 5
  store volatile float %a5, float addrspace(1)* %.39
  %.40 = getelementptr float, float addrspace(1)* %.34, i64 6
  store volatile float %a6, float addrspace(1)* %.40
  %.41 = getelementptr float, float addrspace(1)* %.34, i64 7
  store volatile float %a7, float addrspace(1)* %.41
  %.42 = getelementptr float, float addrspace(1)* %.34, i64 8
  store volatile float %a8, float addrspace(1)* %.42
  %.43 = getelementptr float, float addrspace(1)* %.34, i64 9
  store volatile float %a9, float addrspace(1)* %.43
  %.44 = getelementptr float, float addrspace(1)* %.34, i64 10
  store volatile float %a10, float addrspace(1)* %.44
  %.45 = getelementptr float, float addrspace(1)* %.34, i64 11
  store volatile float %a11, float addrspace(1)* %.45
  %.46 = getelementptr float, float addrspace(1)* %.34, i64 12
  store volatile float %a12, float addrspace(1)* %.46
  %.47 = getelementptr float, float addrspace(1)* %.34, i64 13
  store volatile float %a13, float addrspace(1)* %.47
  %.48 = getelementptr float, float addrspace(1)* %.34, i64 14
  store volatile float %a14, float addrspace(1)* %.48
  %.49 = getelementptr float, float addrspace(1)* %.34, i64 15
  store volatile float %a15, float addrspace(1)* %.49
  %.50 = getelementptr float, float addrspace(1)* %.34, i64 16
  store volatile float %a16, float addrspace(1)* %.50
  %.51 = getelementptr float, float addrspace(1)* %.34, i64 17
  store volatile float %a17, float addrspace(1)* %.51
  %.52 = getelementptr float, float addrspace(1)* %.34, i64 18
  store volatile float %a18, float addrspace(1)* %.52
  %.53 = getelementptr float, float addrspace(1)* %.34, i64 19
  store volatile float %a19, float addrspace(1)* %.53
  %.54 = getelementptr float, float addrspace(1)* %.34, i64 20
  store volatile float %a20, float addrspace(1)* %.54
  %.55 = getelementptr float, float addrspace(1)* %.34, i64 21
  store volatile float %a21, float addrspace(1)* %.55
  %.56 = getelementptr float, float addrspace(1)* %.34, i64 22
  store volatile float %a22, float addrspace(1)* %.56
  %.57 = getelementptr float, float addrspace(1)* %.34, i64 23
  store volatile float %a23, float addrspace(1)* %.57
  %.58 = getelementptr float, float addrspace(1)* %.34, i64 24
  store volatile float %a24, float addrspace(1)* %.58
  %.59 = getelementptr float, float addrspace(1)* %.34, i64 25
  store volatile float %a25, float addrspace(1)* %.59
  %.60 = getelementptr float, float addrspace(1)* %.34, i64 26
  store volatile float %a26, float addrspace(1)* %.60
  %.61 = getelementptr float, float addrspace(1)* %.34, i64 27
  store volatile float %a27, float addrspace(1)* %.61
  %.62 = getelementptr float, float addrspace(1)* %.34, i64 28
  store volatile float %a28, float addrspace(1)* %.62
  %.63 = getelementptr float, float addrspace(1)* %.34, i64 29
  store volatile float %a29, float addrspace(1)* %.63
  %.64 = getelementptr float, float addrspace(1)* %.34, i64 30
  store volatile float %a30, float addrspace(1)* %.64
  %.65 = getelementptr float, float addrspace(1)* %.34, i64 31
  store volatile float %a31, float addrspace(1)* %.65
  ret void
}

define void @probe_wgmma_m64n64k16_f32_bf16_bf16_transposed([32 x float] addrspace(1)* %.out0, [32 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [32 x float], [32 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr float, float addrspace(1)* %.0, i64 4
  %a4 = load volatile float, float addrspace(1)* %.4
  %.5 = getelementptr float, float addrspace(1)* %.0, i64 5
  %a5 = load volatile float, float addrspace(1)* %.5
  %.6 = getelementptr float, float addrspace(1)* %.0, i64 6
  %a6 = load volatile float, float addrspace(1)* %.6
  %.7 = getelementptr float, float addrspace(1)* %.0, i64 7
  %a7 = load volatile float, float addrspace(1)* %.7
  %.8 = getelementptr float, float addrspace(1)* %.0, i64 8
  %a8 = load volatile float, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.0, i64 9
  %a9 = load volatile float, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.0, i64 10
  %a10 = load volatile float, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.0, i64 11
  %a11 = load volatile float, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.0, i64 12
  %a12 = load volatile float, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.0, i64 13
  %a13 = load volatile float, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.0, i64 14
  %a14 = load volatile float, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.0, i64 15
  %a15 = load volatile float, float addrspace(1)* %.15
  %.16 = getelementptr float, float addrspace(1)* %.0, i64 16
  %a16 = load volatile float, float addrspace(1)* %.16
  %.17 = getelementptr float, float addrspace(1)* %.0, i64 17
  %a17 = load volatile float, float addrspace(1)* %.17
  %.18 = getelementptr float, float addrspace(1)* %.0, i64 18
  %a18 = load volatile float, float addrspace(1)* %.18
  %.19 = getelementptr float, float addrspace(1)* %.0, i64 19
  %a19 = load volatile float, float addrspace(1)* %.19
  %.20 = getelementptr float, float addrspace(1)* %.0, i64 20
  %a20 = load volatile float, float addrspace(1)* %.20
  %.21 = getelementptr float, float addrspace(1)* %.0, i64 21
  %a21 = load volatile float, float addrspace(1)* %.21
  %.22 = getelementptr float, float addrspace(1)* %.0, i64 22
  %a22 = load volatile float, float addrspace(1)* %.22
  %.23 = getelementptr float, float addrspace(1)* %.0, i64 23
  %a23 = load volatile float, float addrspace(1)* %.23
  %.24 = getelementptr float, float addrspace(1)* %.0, i64 24
  %a24 = load volatile float, float addrspace(1)* %.24
  %.25 = getelementptr float, float addrspace(1)* %.0, i64 25
  %a25 = load volatile float, float addrspace(1)* %.25
  %.26 = getelementptr float, float addrspace(1)* %.0, i64 26
  %a26 = load volatile float, float addrspace(1)* %.26
  %.27 = getelementptr float, float addrspace(1)* %.0, i64 27
  %a27 = load volatile float, float addrspace(1)* %.27
  %.28 = getelementptr float, float addrspace(1)* %.0, i64 28
  %a28 = load volatile float, float addrspace(1)* %.28
  %.29 = getelementptr float, float addrspace(1)* %.0, i64 29
  %a29 = load volatile float, float addrspace(1)* %.29
  %.30 = getelementptr float, float addrspace(1)* %.0, i64 30
  %a30 = load volatile float, float addrspace(1)* %.30
  %.31 = getelementptr float, float addrspace(1)* %.0, i64 31
  %a31 = load volatile float, float addrspace(1)* %.31
  %.32 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.32
  %.33 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.33
  %r = call {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n64k16.f32.bf16.bf16 {$0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31}, $64, $65, 1, -1, 1, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,~{memory}"(float %a0, float %a1, float %a2, float %a3, float %a4, float %a5, float %a6, float %a7, float %a8, float %a9, float %a10, float %a11, float %a12, float %a13, float %a14, float %a15, float %a16, float %a17, float %a18, float %a19, float %a20, float %a21, float %a22, float %a23, float %a24, float %a25, float %a26, float %a27, float %a28, float %a29, float %a30, float %a31, i64 %b, i64 %c)
  %r0 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 3
  %r4 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 4
  %r5 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 5
  %r6 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 6
  %r7 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 7
  %r8 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 8
  %r9 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 9
  %r10 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 10
  %r11 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 11
  %r12 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 12
  %r13 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 13
  %r14 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 14
  %r15 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 15
  %r16 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 16
  %r17 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 17
  %r18 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 18
  %r19 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 19
  %r20 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 20
  %r21 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 21
  %r22 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 22
  %r23 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 23
  %r24 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 24
  %r25 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 25
  %r26 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 26
  %r27 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 27
  %r28 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 28
  %r29 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 29
  %r30 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 30
  %r31 = extractvalue {float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float} %r, 31
  %.34 = getelementptr [32 x float], [32 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.34
  %.35 = getelementptr float, float addrspace(1)* %.34, i64 1
  store volatile float %r1, float addrspace(1)* %.35
  %.36 = getelementptr float, float addrspace(1)* %.34, i64 2
  store volatile float %r2, float addrspace(1)* %.36
  %.37 = getelementptr float, float addrspace(1)* %.34, i64 3
  store volatile float %r3, float addrspace(1)* %.37
  %.38 = getelementptr float, float addrspace(1)* %.34, i64 4
  store volatile float %r4, float addrspace(1)* %.38
  %.39 = getelementptr float, float addrspace(1)* %.34, i64 5
  store volatile float %r5, float addrspace(1)* %.39
  %.40 = getelementptr float, float addrspace(1)* %.34, i64 6
  store volatile float %r6, float addrspace(1)* %.40
  %.41 = getelementptr float, float addrspace(1)* %.34, i64 7
  store volatile float %r7, float addrspace(1)* %.41
  %.42 = getelementptr float, float addrspace(1)* %.34, i64 8
  store volatile float %r8, float addrspace(1)* %.42
  %.43 = getelementptr float, float addrspace(1)* %.34, i64 9
  store volatile float %r9, float addrspace(1)* %.43
  %.44 = getelementptr float, float addrspace(1)* %.34, i64 10
  store volatile float %r10, float addrspace(1)* %.44
  %.45 = getelementptr float, float addrspace(1)* %.34, i64 11
  store volatile float %r11, float addrspace(1)* %.45
  %.46 = getelementptr float, float addrspace(1)* %.34, i64 12
  store volatile float %r12, float addrspace(1)* %.46
  %.47 = getelementptr float, float addrspace(1)* %.34, i64 13
  store volatile float %r13, float addrspace(1)* %.47
  %.48 = getelementptr float, float addrspace(1)* %.34, i64 14
  store volatile float %r14, float addrspace(1)* %.48
  %.49 = getelementptr float, float addrspace(1)* %.34, i64 15
  store volatile float %r15, float addrspace(1)* %.49
  %.50 = getelementptr float, float addrspace(1)* %.34, i64 16
  store volatile float %r16, float addrspace(1)* %.50
  %.51 = getelementptr float, float addrspace(1)* %.34, i64 17
  store volatile float %r17, float addrspace(1)* %.51
  %.52 = getelementptr float, float addrspace(1)* %.34, i64 18
  store volatile float %r18, float addrspace(1)* %.52
  %.53 = getelementptr float, float addrspace(1)* %.34, i64 19
  store volatile float %r19, float addrspace(1)* %.53
  %.54 = getelementptr float, float addrspace(1)* %.34, i64 20
  store volatile float %r20, float addrspace(1)* %.54
  %.55 = getelementptr float, float addrspace(1)* %.34, i64 21
  store volatile float %r21, float addrspace(1)* %.55
  %.56 = getelementptr float, float addrspace(1)* %.34, i64 22
  store volatile float %r22, float addrspace(1)* %.56
  %.57 = getelementptr float, float addrspace(1)* %.34, i64 23
  store volatile float %r23, float addrspace(1)* %.57
  %.58 = getelementptr float, float addrspace(1)* %.34, i64 24
  store volatile float %r24, float addrspace(1)* %.58
  %.59 = getelementptr float, float addrspace(1)* %.34, i64 25
  store volatile float %r25, float addrspace(1)* %.59
  %.60 = getelementptr float, float addrspace(1)* %.34, i64 26
  store volatile float %r26, float addrspace(1)* %.60
  %.61 = getelementptr float, float addrspace(1)* %.34, i64 27
  store volatile float %r27, float addrspace(1)* %.61
  %.62 = getelementptr float, float addrspace(1)* %.34, i64 28
  store volatile float %r28, float addrspace(1)* %.62
  %.63 = getelementptr float, float addrspace(1)* %.34, i64 29
  store volatile float %r29, float addrspace(1)* %.63
  %.64 = getelementptr float, float addrspace(1)* %.34, i64 30
  store volatile float %r30, float addrspace(1)* %.64
  %.65 = getelementptr float, float addrspace(1)* %.34, i64 31
  store volatile float %r31, float addrspace(1)* %.65
  ret void
}

define void @control_f16x2_2_of_f16x2_2_i32_4_i64_pred([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %d = icmp ne i32 %.8, 0
  %.9 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.10
  ret void
}

define void @probe_wgmma_m64n8k16_f16_f16_f16_a_registers([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %d = icmp ne i32 %.8, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {$0, $1}, {$4, $5, $6, $7}, $8, $9, 1, 1, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,r,r,r,r,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.9 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  ret void
}

define void @control_f16x2_2_of_f16x2_2_i64_i64_pred([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %d = icmp ne i32 %.5, 0
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.7
  ret void
}

define void @probe_wgmma_m64n8k16_f16_f16_f16_a_shared([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %d = icmp ne i32 %.5, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {$0, $1}, $4, $5, $6, 1, 1, 0, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,l,l,b,~{memory}"(i32 %a0, i32 %a1, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.7
  ret void
}

define void @control_f32_4_of_f32_4_i32_4_i64_pred([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %.11 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.11, i64 1
  store volatile float %a1, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.11, i64 2
  store volatile float %a2, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.11, i64 3
  store volatile float %a3, float addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k16_f32_bf16_bf16_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 1, 1, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.11 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.11, i64 1
  store volatile float %r1, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.11, i64 2
  store volatile float %r2, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.11, i64 3
  store volatile float %r3, float addrspace(1)* %.14
  ret void
}

define void @control_f32_4_of_f32_4_i64_i64_pred([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  store volatile float %a1, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  store volatile float %a2, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  store volatile float %a3, float addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k16_f32_bf16_bf16_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {$0, $1, $2, $3}, $8, $9, $10, 1, 1, 0, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  store volatile float %r1, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  store volatile float %r2, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  store volatile float %r3, float addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k16_f32_f16_f16_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 1, 1, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.11 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.11, i64 1
  store volatile float %r1, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.11, i64 2
  store volatile float %r2, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.11, i64 3
  store volatile float %r3, float addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k16_f32_f16_f16_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0, $1, $2, $3}, $8, $9, $10, 1, 1, 0, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  store volatile float %r1, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  store volatile float %r2, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  store volatile float %r3, float addrspace(1)* %.11
  ret void
}

define void @control_i32_4_of_i32_4_i32_4_i64_pred([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %.11 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.11, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.11, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_registers([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,r,r,r,r,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.11 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.11, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.11, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.14
  ret void
}

define void @control_i32_4_of_i32_4_i64_i64_pred([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_shared([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {$0, $1, $2, $3}, $8, $9, $10;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,l,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_registers([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %d = icmp ne i32 %.8, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 {$0, $1}, {$4, $5, $6, $7}, $8, $9, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,r,r,r,r,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.9 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  ret void
}

define void @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_shared([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.5 = load volatile i32, i32 addrspace(1)* %.4
  %d = icmp ne i32 %.5, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 {$0, $1}, $4, $5, $6, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,l,l,b,~{memory}"(i32 %a0, i32 %a1, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.6 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.6, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.7
  ret void
}

define void @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.11 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.11, i64 1
  store volatile float %r1, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.11, i64 2
  store volatile float %r2, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.11, i64 3
  store volatile float %r3, float addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 {$0, $1, $2, $3}, $8, $9, $10, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  store volatile float %r1, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  store volatile float %r2, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  store volatile float %r3, float addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k32_s32_s8_s8_a_registers([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,r,r,r,r,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.11 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.11, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.11, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k32_s32_s8_s8_a_shared([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {$0, $1, $2, $3}, $8, $9, $10;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,l,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_registers([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.s32.u8.s8.satfinite {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,r,r,r,r,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.11 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.11, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.11, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.11, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_shared([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k32.s32.u8.s8.satfinite {$0, $1, $2, $3}, $8, $9, $10;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,l,l,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.8 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.8, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.8, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.8, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_m64n8k8_f32_tf32_tf32_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.10 = load volatile i32, i32 addrspace(1)* %.9
  %d = icmp ne i32 %.10, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.11 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.11, i64 1
  store volatile float %r1, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.11, i64 2
  store volatile float %r2, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.11, i64 3
  store volatile float %r3, float addrspace(1)* %.14
  ret void
}

define void @probe_wgmma_m64n8k8_f32_tf32_tf32_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %.7 = load volatile i32, i32 addrspace(1)* %.6
  %d = icmp ne i32 %.7, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {$0, $1, $2, $3}, $8, $9, $10, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i1 %d)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.8 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.8
  %.9 = getelementptr float, float addrspace(1)* %.8, i64 1
  store volatile float %r1, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.8, i64 2
  store volatile float %r2, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.8, i64 3
  store volatile float %r3, float addrspace(1)* %.11
  ret void
}

define void @control_f32_4_of_f32_4_i32_4_i64_i32_pred([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %a1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %a2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %a3, float addrspace(1)* %.15
  ret void
}

define void @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k16.f32.tf32.tf32 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 0, $14, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @control_f32_4_of_f32_4_i64_i64_i32_pred([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %a0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %a1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %a2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %a3, float addrspace(1)* %.12
  ret void
}

define void @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k16.f32.tf32.tf32 {$0, $1, $2, $3}, $8, $9, $10, 0, $11, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %r1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %r2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %r3, float addrspace(1)* %.12
  ret void
}

define void @control_f16x2_2_of_f16x2_2_i32_4_i64_i32_pred([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.9 = load volatile i32, i32 addrspace(1)* %.8
  %e = icmp ne i32 %.9, 0
  %.10 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.11
  ret void
}

define void @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_registers([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.2, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.2, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.2, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.9 = load volatile i32, i32 addrspace(1)* %.8
  %e = icmp ne i32 %.9, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k32.f16.f16.f16 {$0, $1}, {$4, $5, $6, $7}, $8, $9, 0, $10, 1, 1, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,r,r,r,r,l,r,b,~{memory}"(i32 %a0, i32 %a1, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.10 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.10, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.11
  ret void
}

define void @control_f16x2_2_of_f16x2_2_i64_i64_i32_pred([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.6 = load volatile i32, i32 addrspace(1)* %.5
  %e = icmp ne i32 %.6, 0
  %.7 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.8
  ret void
}

define void @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_shared([2 x i32] addrspace(1)* %.out0, [2 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.2
  %.3 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.6 = load volatile i32, i32 addrspace(1)* %.5
  %e = icmp ne i32 %.6, 0
  %r = call {i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k32.f16.f16.f16 {$0, $1}, $4, $5, $6, 0, $7, 1, 1, 0, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,0,1,l,l,r,b,~{memory}"(i32 %a0, i32 %a1, i64 %b, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {i32, i32} %r, 0
  %r1 = extractvalue {i32, i32} %r, 1
  %.7 = getelementptr [2 x i32], [2 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.7
  %.8 = getelementptr i32, i32 addrspace(1)* %.7, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.8
  ret void
}

define void @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k32.f32.bf16.bf16 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 0, $14, 1, 1, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k32.f32.bf16.bf16 {$0, $1, $2, $3}, $8, $9, $10, 0, $11, 1, 1, 0, 0;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %r1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %r2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %r3, float addrspace(1)* %.12
  ret void
}

define void @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_registers([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 0, $14, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,r,r,r,r,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.12 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.12
  %.13 = getelementptr float, float addrspace(1)* %.12, i64 1
  store volatile float %r1, float addrspace(1)* %.13
  %.14 = getelementptr float, float addrspace(1)* %.12, i64 2
  store volatile float %r2, float addrspace(1)* %.14
  %.15 = getelementptr float, float addrspace(1)* %.12, i64 3
  store volatile float %r3, float addrspace(1)* %.15
  ret void
}

define void @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_shared([4 x float] addrspace(1)* %.out0, [4 x float] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x float], [4 x float] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr float, float addrspace(1)* %.0, i64 1
  %a1 = load volatile float, float addrspace(1)* %.1
  %.2 = getelementptr float, float addrspace(1)* %.0, i64 2
  %a2 = load volatile float, float addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.0, i64 3
  %a3 = load volatile float, float addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %r = call {float, float, float, float} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 {$0, $1, $2, $3}, $8, $9, $10, 0, $11, 1, 1;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=f,=f,=f,=f,0,1,2,3,l,l,r,b,~{memory}"(float %a0, float %a1, float %a2, float %a3, i64 %b, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {float, float, float, float} %r, 0
  %r1 = extractvalue {float, float, float, float} %r, 1
  %r2 = extractvalue {float, float, float, float} %r, 2
  %r3 = extractvalue {float, float, float, float} %r, 3
  %.9 = getelementptr [4 x float], [4 x float] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile float %r0, float addrspace(1)* %.9
  %.10 = getelementptr float, float addrspace(1)* %.9, i64 1
  store volatile float %r1, float addrspace(1)* %.10
  %.11 = getelementptr float, float addrspace(1)* %.9, i64 2
  store volatile float %r2, float addrspace(1)* %.11
  %.12 = getelementptr float, float addrspace(1)* %.9, i64 3
  store volatile float %r3, float addrspace(1)* %.12
  ret void
}

define void @control_i32_4_of_i32_4_i32_4_i64_i32_pred([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %.12 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.12, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.12, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.12, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.15
  ret void
}

define void @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_registers([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, [4 x i32] addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in1, i64 %.i, i64 0
  %b0 = load volatile i32, i32 addrspace(1)* %.4
  %.5 = getelementptr i32, i32 addrspace(1)* %.4, i64 1
  %b1 = load volatile i32, i32 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.4, i64 2
  %b2 = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.4, i64 3
  %b3 = load volatile i32, i32 addrspace(1)* %.7
  %.8 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.8
  %.9 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.11 = load volatile i32, i32 addrspace(1)* %.10
  %e = icmp ne i32 %.11, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k64.s32.u8.u8 {$0, $1, $2, $3}, {$8, $9, $10, $11}, $12, $13, 0, $14;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,r,r,r,r,l,r,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %b0, i32 %b1, i32 %b2, i32 %b3, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.12 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.12
  %.13 = getelementptr i32, i32 addrspace(1)* %.12, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.13
  %.14 = getelementptr i32, i32 addrspace(1)* %.12, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.14
  %.15 = getelementptr i32, i32 addrspace(1)* %.12, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.15
  ret void
}

define void @control_i32_4_of_i32_4_i64_i64_i32_pred([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %a0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %a1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %a2, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %a3, i32 addrspace(1)* %.12
  ret void
}

define void @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_shared([4 x i32] addrspace(1)* %.out0, [4 x i32] addrspace(1)* %.in0, i64 addrspace(1)* %.in1, i64 addrspace(1)* %.in2, i32 addrspace(1)* %.in3, i32 addrspace(1)* %.in4) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.in0, i64 %.i, i64 0
  %a0 = load volatile i32, i32 addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.0, i64 1
  %a1 = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.0, i64 2
  %a2 = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.0, i64 3
  %a3 = load volatile i32, i32 addrspace(1)* %.3
  %.4 = getelementptr i64, i64 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i64, i64 addrspace(1)* %.4
  %.5 = getelementptr i64, i64 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i64, i64 addrspace(1)* %.5
  %.6 = getelementptr i32, i32 addrspace(1)* %.in3, i64 %.i
  %d = load volatile i32, i32 addrspace(1)* %.6
  %.7 = getelementptr i32, i32 addrspace(1)* %.in4, i64 %.i
  %.8 = load volatile i32, i32 addrspace(1)* %.7
  %e = icmp ne i32 %.8, 0
  %r = call {i32, i32, i32, i32} asm sideeffect "wgmma.fence.sync.aligned;\0Awgmma.mma_async.sp.sync.aligned.m64n8k64.s32.u8.u8 {$0, $1, $2, $3}, $8, $9, $10, 0, $11;\0Awgmma.commit_group.sync.aligned;\0Awgmma.wait_group.sync.aligned 0;", "=r,=r,=r,=r,0,1,2,3,l,l,r,b,~{memory}"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i64 %b, i64 %c, i32 %d, i1 %e)
  %r0 = extractvalue {i32, i32, i32, i32} %r, 0
  %r1 = extractvalue {i32, i32, i32, i32} %r, 1
  %r2 = extractvalue {i32, i32, i32, i32} %r, 2
  %r3 = extractvalue {i32, i32, i32, i32} %r, 3
  %.9 = getelementptr [4 x i32], [4 x i32] addrspace(1)* %.out0, i64 %.i, i64 0
  store volatile i32 %r0, i32 addrspace(1)* %.9
  %.10 = getelementptr i32, i32 addrspace(1)* %.9, i64 1
  store volatile i32 %r1, i32 addrspace(1)* %.10
  %.11 = getelementptr i32, i32 addrspace(1)* %.9, i64 2
  store volatile i32 %r2, i32 addrspace(1)* %.11
  %.12 = getelementptr i32, i32 addrspace(1)* %.9, i64 3
  store volatile i32 %r3, i32 addrspace(1)* %.12
  ret void
}

define void @probe_wgmma_wait_group() {
entry:
  call void asm sideeffect "wgmma.wait_group.sync.aligned 0;", "~{memory}"()
  ret void
}

@llvm.used = appending global [48 x i8*] [
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_wgmma_commit_group to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_wgmma_fence to i8*),
  i8* bitcast (%kernel.c067ed8e* @control_f32_12_of_f32_12_i64_i64 to i8*),
  i8* bitcast (%kernel.c067ed8e* @probe_wgmma_m64n24k16_f32_bf16_bf16_transposed to i8*),
  i8* bitcast (%kernel.0cc09353* @control_f32_32_of_f32_32_i64_i64 to i8*),
  i8* bitcast (%kernel.0cc09353* @probe_wgmma_m64n64k16_f32_bf16_bf16_transposed to i8*),
  i8* bitcast (%kernel.064f7277* @control_f16x2_2_of_f16x2_2_i32_4_i64_pred to i8*),
  i8* bitcast (%kernel.064f7277* @probe_wgmma_m64n8k16_f16_f16_f16_a_registers to i8*),
  i8* bitcast (%kernel.51cb33c9* @control_f16x2_2_of_f16x2_2_i64_i64_pred to i8*),
  i8* bitcast (%kernel.51cb33c9* @probe_wgmma_m64n8k16_f16_f16_f16_a_shared to i8*),
  i8* bitcast (%kernel.d7fb93c1* @control_f32_4_of_f32_4_i32_4_i64_pred to i8*),
  i8* bitcast (%kernel.d7fb93c1* @probe_wgmma_m64n8k16_f32_bf16_bf16_a_registers to i8*),
  i8* bitcast (%kernel.0f70e2ed* @control_f32_4_of_f32_4_i64_i64_pred to i8*),
  i8* bitcast (%kernel.0f70e2ed* @probe_wgmma_m64n8k16_f32_bf16_bf16_a_shared to i8*),
  i8* bitcast (%kernel.d7fb93c1* @probe_wgmma_m64n8k16_f32_f16_f16_a_registers to i8*),
  i8* bitcast (%kernel.0f70e2ed* @probe_wgmma_m64n8k16_f32_f16_f16_a_shared to i8*),
  i8* bitcast (%kernel.46c62243* @control_i32_4_of_i32_4_i32_4_i64_pred to i8*),
  i8* bitcast (%kernel.46c62243* @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_registers to i8*),
  i8* bitcast (%kernel.f53d8f1c* @control_i32_4_of_i32_4_i64_i64_pred to i8*),
  i8* bitcast (%kernel.f53d8f1c* @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_shared to i8*),
  i8* bitcast (%kernel.064f7277* @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_registers to i8*),
  i8* bitcast (%kernel.51cb33c9* @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_shared to i8*),
  i8* bitcast (%kernel.d7fb93c1* @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_registers to i8*),
  i8* bitcast (%kernel.0f70e2ed* @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_shared to i8*),
  i8* bitcast (%kernel.46c62243* @probe_wgmma_m64n8k32_s32_s8_s8_a_registers to i8*),
  i8* bitcast (%kernel.f53d8f1c* @probe_wgmma_m64n8k32_s32_s8_s8_a_shared to i8*),
  i8* bitcast (%kernel.46c62243* @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_registers to i8*),
  i8* bitcast (%kernel.f53d8f1c* @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_shared to i8*),
  i8* bitcast (%kernel.d7fb93c1* @probe_wgmma_m64n8k8_f32_tf32_tf32_a_registers to i8*),
  i8* bitcast (%kernel.0f70e2ed* @probe_wgmma_m64n8k8_f32_tf32_tf32_a_shared to i8*),
  i8* bitcast (%kernel.258163c9* @control_f32_4_of_f32_4_i32_4_i64_i32_pred to i8*),
  i8* bitcast (%kernel.258163c9* @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_registers to i8*),
  i8* bitcast (%kernel.47c6eec2* @control_f32_4_of_f32_4_i64_i64_i32_pred to i8*),
  i8* bitcast (%kernel.47c6eec2* @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_shared to i8*),
  i8* bitcast (%kernel.e0a8f012* @control_f16x2_2_of_f16x2_2_i32_4_i64_i32_pred to i8*),
  i8* bitcast (%kernel.e0a8f012* @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_registers to i8*),
  i8* bitcast (%kernel.ba61a873* @control_f16x2_2_of_f16x2_2_i64_i64_i32_pred to i8*),
  i8* bitcast (%kernel.ba61a873* @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_shared to i8*),
  i8* bitcast (%kernel.258163c9* @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_registers to i8*),
  i8* bitcast (%kernel.47c6eec2* @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_shared to i8*),
  i8* bitcast (%kernel.258163c9* @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_registers to i8*),
  i8* bitcast (%kernel.47c6eec2* @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_shared to i8*),
  i8* bitcast (%kernel.ccba61ac* @control_i32_4_of_i32_4_i32_4_i64_i32_pred to i8*),
  i8* bitcast (%kernel.ccba61ac* @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_registers to i8*),
  i8* bitcast (%kernel.884a0ac1* @control_i32_4_of_i32_4_i64_i64_i32_pred to i8*),
  i8* bitcast (%kernel.884a0ac1* @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_shared to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_wgmma_wait_group to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48}
!1 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!2 = !{%kernel.3fdb0b4b* @probe_wgmma_commit_group, !"kernel", i32 1}
!3 = !{%kernel.3fdb0b4b* @probe_wgmma_fence, !"kernel", i32 1}
!4 = !{%kernel.c067ed8e* @control_f32_12_of_f32_12_i64_i64, !"kernel", i32 1}
!5 = !{%kernel.c067ed8e* @probe_wgmma_m64n24k16_f32_bf16_bf16_transposed, !"kernel", i32 1}
!6 = !{%kernel.0cc09353* @control_f32_32_of_f32_32_i64_i64, !"kernel", i32 1}
!7 = !{%kernel.0cc09353* @probe_wgmma_m64n64k16_f32_bf16_bf16_transposed, !"kernel", i32 1}
!8 = !{%kernel.064f7277* @control_f16x2_2_of_f16x2_2_i32_4_i64_pred, !"kernel", i32 1}
!9 = !{%kernel.064f7277* @probe_wgmma_m64n8k16_f16_f16_f16_a_registers, !"kernel", i32 1}
!10 = !{%kernel.51cb33c9* @control_f16x2_2_of_f16x2_2_i64_i64_pred, !"kernel", i32 1}
!11 = !{%kernel.51cb33c9* @probe_wgmma_m64n8k16_f16_f16_f16_a_shared, !"kernel", i32 1}
!12 = !{%kernel.d7fb93c1* @control_f32_4_of_f32_4_i32_4_i64_pred, !"kernel", i32 1}
!13 = !{%kernel.d7fb93c1* @probe_wgmma_m64n8k16_f32_bf16_bf16_a_registers, !"kernel", i32 1}
!14 = !{%kernel.0f70e2ed* @control_f32_4_of_f32_4_i64_i64_pred, !"kernel", i32 1}
!15 = !{%kernel.0f70e2ed* @probe_wgmma_m64n8k16_f32_bf16_bf16_a_shared, !"kernel", i32 1}
!16 = !{%kernel.d7fb93c1* @probe_wgmma_m64n8k16_f32_f16_f16_a_registers, !"kernel", i32 1}
!17 = !{%kernel.0f70e2ed* @probe_wgmma_m64n8k16_f32_f16_f16_a_shared, !"kernel", i32 1}
!18 = !{%kernel.46c62243* @control_i32_4_of_i32_4_i32_4_i64_pred, !"kernel", i32 1}
!19 = !{%kernel.46c62243* @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_registers, !"kernel", i32 1}
!20 = !{%kernel.f53d8f1c* @control_i32_4_of_i32_4_i64_i64_pred, !"kernel", i32 1}
!21 = !{%kernel.f53d8f1c* @probe_wgmma_m64n8k256_s32_b1_b1_and_popc_a_shared, !"kernel", i32 1}
!22 = !{%kernel.064f7277* @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_registers, !"kernel", i32 1}
!23 = !{%kernel.51cb33c9* @probe_wgmma_m64n8k32_f16_e5m2_e4m3_a_shared, !"kernel", i32 1}
!24 = !{%kernel.d7fb93c1* @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_registers, !"kernel", i32 1}
!25 = !{%kernel.0f70e2ed* @probe_wgmma_m64n8k32_f32_e4m3_e4m3_a_shared, !"kernel", i32 1}
!26 = !{%kernel.46c62243* @probe_wgmma_m64n8k32_s32_s8_s8_a_registers, !"kernel", i32 1}
!27 = !{%kernel.f53d8f1c* @probe_wgmma_m64n8k32_s32_s8_s8_a_shared, !"kernel", i32 1}
!28 = !{%kernel.46c62243* @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_registers, !"kernel", i32 1}
!29 = !{%kernel.f53d8f1c* @probe_wgmma_m64n8k32_s32_u8_s8_satfinite_a_shared, !"kernel", i32 1}
!30 = !{%kernel.d7fb93c1* @probe_wgmma_m64n8k8_f32_tf32_tf32_a_registers, !"kernel", i32 1}
!31 = !{%kernel.0f70e2ed* @probe_wgmma_m64n8k8_f32_tf32_tf32_a_shared, !"kernel", i32 1}
!32 = !{%kernel.258163c9* @control_f32_4_of_f32_4_i32_4_i64_i32_pred, !"kernel", i32 1}
!33 = !{%kernel.258163c9* @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_registers, !"kernel", i32 1}
!34 = !{%kernel.47c6eec2* @control_f32_4_of_f32_4_i64_i64_i32_pred, !"kernel", i32 1}
!35 = !{%kernel.47c6eec2* @probe_wgmma_sp_m64n8k16_f32_tf32_tf32_a_shared, !"kernel", i32 1}
!36 = !{%kernel.e0a8f012* @control_f16x2_2_of_f16x2_2_i32_4_i64_i32_pred, !"kernel", i32 1}
!37 = !{%kernel.e0a8f012* @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_registers, !"kernel", i32 1}
!38 = !{%kernel.ba61a873* @control_f16x2_2_of_f16x2_2_i64_i64_i32_pred, !"kernel", i32 1}
!39 = !{%kernel.ba61a873* @probe_wgmma_sp_m64n8k32_f16_f16_f16_a_shared, !"kernel", i32 1}
!40 = !{%kernel.258163c9* @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_registers, !"kernel", i32 1}
!41 = !{%kernel.47c6eec2* @probe_wgmma_sp_m64n8k32_f32_bf16_bf16_a_shared, !"kernel", i32 1}
!42 = !{%kernel.258163c9* @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_registers, !"kernel", i32 1}
!43 = !{%kernel.47c6eec2* @probe_wgmma_sp_m64n8k64_f32_e4m3_e5m2_a_shared, !"kernel", i32 1}
!44 = !{%kernel.ccba61ac* @control_i32_4_of_i32_4_i32_4_i64_i32_pred, !"kernel", i32 1}
!45 = !{%kernel.ccba61ac* @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_registers, !"kernel", i32 1}
!46 = !{%kernel.884a0ac1* @control_i32_4_of_i32_4_i64_i64_i32_pred, !"kernel", i32 1}
!47 = !{%kernel.884a0ac1* @probe_wgmma_sp_m64n8k64_s32_u8_u8_a_shared, !"kernel", i32 1}
!48 = !{%kernel.3fdb0b4b* @probe_wgmma_wait_group, !"kernel", i32 1}
