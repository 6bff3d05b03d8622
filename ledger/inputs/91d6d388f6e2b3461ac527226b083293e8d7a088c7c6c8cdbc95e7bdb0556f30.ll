; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.0948f826 = type void (i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.573305e3 = type void (i64 addrspace(1)*)
%kernel.a2d9d5c8 = type void (i32 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b7369429 = type void (i64 addrspace(1)*, i32 addrspace(1)*)
%kernel.e6294fec = type void (i32 addrspace(1)*, i64 addrspace(1)*, i64 addrspace(1)*)
%kernel.f0ca145f = type void (i64 addrspace(1)*, i64 addrspace(1)*, i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i64_of_ptr(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.1
  ret void
}

define void @probe_mbarrier_arrive(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i64 asm sideeffect "mbarrier.arrive.b64 $0, [$1];", "=l,l,~{memory}"(i64 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @probe_mbarrier_arrive_drop(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i64 asm sideeffect "mbarrier.arrive_drop.b64 $0, [$1];", "=l,l,~{memory}"(i64 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @control_i64_of_ptr_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_arrive_drop_noComplete(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mbarrier.arrive_drop.noComplete.b64 $0, [$1], $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_i64_of_shared_i32(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_arrive_drop_noComplete_shared(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mbarrier.arrive_drop.noComplete.shared.b64 $0, [$1], $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @control_i64_of_shared(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %a, i64 addrspace(1)* %.1
  ret void
}

define void @probe_mbarrier_arrive_drop_shared(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i64 asm sideeffect "mbarrier.arrive_drop.shared.b64 $0, [$1];", "=l,l,~{memory}"(i64 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @probe_mbarrier_arrive_noComplete(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mbarrier.arrive.noComplete.b64 $0, [$1], $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_arrive_noComplete_shared(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i64 asm sideeffect "mbarrier.arrive.noComplete.shared.b64 $0, [$1], $2;", "=l,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_arrive_shared(i64 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i64 asm sideeffect "mbarrier.arrive.shared.b64 $0, [$1];", "=l,l,~{memory}"(i64 %a)
  %.1 = getelementptr i64, i64 addrspace(1)* %.out0, i64 %.i
  store volatile i64 %r, i64 addrspace(1)* %.1
  ret void
}

define void @control_of_ptr_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_mbarrier_init(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "mbarrier.init.b64 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_shared_i32(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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

define void @probe_mbarrier_init_shared(i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "mbarrier.init.shared.b64 [$0], $1;", "l,r,~{memory}"(i64 %a, i32 %b)
  ret void
}

define void @control_of_ptr(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  ret void
}

define void @probe_mbarrier_inval(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "mbarrier.inval.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @control_of_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  ret void
}

define void @probe_mbarrier_inval_shared(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  call void asm sideeffect "mbarrier.inval.shared.b64 [$0];", "l,~{memory}"(i64 %a)
  ret void
}

define void @control_i32_of_i64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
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

define void @probe_mbarrier_pending_count(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "mbarrier.pending_count.b64 $0, $1;", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @control_pred_of_ptr_i64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_test_wait(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 asm sideeffect "mbarrier.test_wait.b64 $0, [$1], $2;", "=b,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_pred_of_shared_i32(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_test_wait_parity_shared(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %r = call i1 asm sideeffect "mbarrier.test_wait.parity.shared.b64 $0, [$1], $2;", "=b,l,r,~{memory}"(i64 %a, i32 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_pred_of_shared_i64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_mbarrier_test_wait_shared(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0, i64 addrspace(1)* %.in1) {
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
  %r = call i1 asm sideeffect "mbarrier.test_wait.shared.b64 $0, [$1], $2;", "=b,l,l,~{memory}"(i64 %a, i64 %b)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [28 x i8*] [
  i8* bitcast (%kernel.0948f826* @control_i64_of_ptr to i8*),
  i8* bitcast (%kernel.0948f826* @probe_mbarrier_arrive to i8*),
  i8* bitcast (%kernel.0948f826* @probe_mbarrier_arrive_drop to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_i64_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_noComplete to i8*),
  i8* bitcast (%kernel.f0ca145f* @control_i64_of_shared_i32 to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_drop_noComplete_shared to i8*),
  i8* bitcast (%kernel.0948f826* @control_i64_of_shared to i8*),
  i8* bitcast (%kernel.0948f826* @probe_mbarrier_arrive_drop_shared to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_noComplete to i8*),
  i8* bitcast (%kernel.f0ca145f* @probe_mbarrier_arrive_noComplete_shared to i8*),
  i8* bitcast (%kernel.0948f826* @probe_mbarrier_arrive_shared to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_ptr_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_init to i8*),
  i8* bitcast (%kernel.b7369429* @control_of_shared_i32 to i8*),
  i8* bitcast (%kernel.b7369429* @probe_mbarrier_init_shared to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_ptr to i8*),
  i8* bitcast (%kernel.573305e3* @probe_mbarrier_inval to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_shared to i8*),
  i8* bitcast (%kernel.573305e3* @probe_mbarrier_inval_shared to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_i64 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_mbarrier_pending_count to i8*),
  i8* bitcast (%kernel.e6294fec* @control_pred_of_ptr_i64 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @control_pred_of_shared_i32 to i8*),
  i8* bitcast (%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_shared to i8*),
  i8* bitcast (%kernel.e6294fec* @control_pred_of_shared_i64 to i8*),
  i8* bitcast (%kernel.e6294fec* @probe_mbarrier_test_wait_shared to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28}
!1 = !{%kernel.0948f826* @control_i64_of_ptr, !"kernel", i32 1}
!2 = !{%kernel.0948f826* @probe_mbarrier_arrive, !"kernel", i32 1}
!3 = !{%kernel.0948f826* @probe_mbarrier_arrive_drop, !"kernel", i32 1}
!4 = !{%kernel.f0ca145f* @control_i64_of_ptr_i32, !"kernel", i32 1}
!5 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_noComplete, !"kernel", i32 1}
!6 = !{%kernel.f0ca145f* @control_i64_of_shared_i32, !"kernel", i32 1}
!7 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_drop_noComplete_shared, !"kernel", i32 1}
!8 = !{%kernel.0948f826* @control_i64_of_shared, !"kernel", i32 1}
!9 = !{%kernel.0948f826* @probe_mbarrier_arrive_drop_shared, !"kernel", i32 1}
!10 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_noComplete, !"kernel", i32 1}
!11 = !{%kernel.f0ca145f* @probe_mbarrier_arrive_noComplete_shared, !"kernel", i32 1}
!12 = !{%kernel.0948f826* @probe_mbarrier_arrive_shared, !"kernel", i32 1}
!13 = !{%kernel.b7369429* @control_of_ptr_i32, !"kernel", i32 1}
!14 = !{%kernel.b7369429* @probe_mbarrier_init, !"kernel", i32 1}
!15 = !{%kernel.b7369429* @control_of_shared_i32, !"kernel", i32 1}
!16 = !{%kernel.b7369429* @probe_mbarrier_init_shared, !"kernel", i32 1}
!17 = !{%kernel.573305e3* @control_of_ptr, !"kernel", i32 1}
!18 = !{%kernel.573305e3* @probe_mbarrier_inval, !"kernel", i32 1}
!19 = !{%kernel.573305e3* @control_of_shared, !"kernel", i32 1}
!20 = !{%kernel.573305e3* @probe_mbarrier_inval_shared, !"kernel", i32 1}
!21 = !{%kernel.a76f6209* @control_i32_of_i64, !"kernel", i32 1}
!22 = !{%kernel.a76f6209* @probe_mbarrier_pending_count, !"kernel", i32 1}
!23 = !{%kernel.e6294fec* @control_pred_of_ptr_i64, !"kernel", i32 1}
!24 = !{%kernel.e6294fec* @probe_mbarrier_test_wait, !"kernel", i32 1}
!25 = !{%kernel.a2d9d5c8* @control_pred_of_shared_i32, !"kernel", i32 1}
!26 = !{%kernel.a2d9d5c8* @probe_mbarrier_test_wait_parity_shared, !"kernel", i32 1}
!27 = !{%kernel.e6294fec* @control_pred_of_shared_i64, !"kernel", i32 1}
!28 = !{%kernel.e6294fec* @probe_mbarrier_test_wait_shared, !"kernel", i32 1}
