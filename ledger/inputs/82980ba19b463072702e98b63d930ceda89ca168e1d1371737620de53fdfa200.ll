; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.1fe293b7 = type void (float addrspace(1)*, i32 addrspace(1)*, float addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.3fdb0b4b = type void ()
%kernel.55e4b4af = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.9fc14776 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.a76f6209 = type void (i32 addrspace(1)*, i64 addrspace(1)*)
%kernel.b0210fc7 = type void (i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.c48717ef = type void (i32 addrspace(1)*, i32 addrspace(1)*)
%kernel.e7b6707d = type void (i32 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define void @control_i32_of(i32 addrspace(1)* %.out0) {
entry:
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.0
  ret void
}

define void @probe_activemask(i32 addrspace(1)* %.out0) {
entry:
  %r = call i32 asm sideeffect "activemask.b32 $0;", "=r,~{memory}"()
  %.0 = getelementptr i32, i32 addrspace(1)* %.out0, i64 0
  store volatile i32 %r, i32 addrspace(1)* %.0
  ret void
}

define void @control_of_i32_i32(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  ret void
}

define void @probe_bar_arrive(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "bar.arrive $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @control_pred_of_pred(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %a to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_bar_red_and(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i1 asm sideeffect "bar.red.and.pred $0, 0, $1;", "=b,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_pred_of_i32_pred(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %b to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_bar_red_and_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i1 asm sideeffect "bar.red.and.pred $0, 1, $1, $2;", "=b,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_bar_red_or(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i1 asm sideeffect "bar.red.or.pred $0, 0, $1;", "=b,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_bar_red_or_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i1 asm sideeffect "bar.red.or.pred $0, 1, $1, $2;", "=b,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @control_i32_of_pred(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 zeroinitializer, i32 addrspace(1)* %.2
  ret void
}

define void @probe_bar_red_popc(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i32 asm sideeffect "bar.red.popc.u32 $0, 0, $1;", "=r,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_i32_pred(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.3
  ret void
}

define void @probe_bar_red_popc_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i32 asm sideeffect "bar.red.popc.u32 $0, 1, $1, $2;", "=r,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @control_of_i32(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  ret void
}

define void @probe_bar_sync(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "bar.sync $0;", "r,~{memory}"(i32 %a)
  ret void
}

define void @control_of() {
entry:
  ret void
}

define void @probe_bar_sync_0() {
entry:
  call void asm sideeffect "bar.sync 0;", "~{memory}"()
  ret void
}

define void @probe_bar_sync_count(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "bar.sync $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @probe_bar_warp_sync(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "bar.warp.sync $0;", "r,~{memory}"(i32 %a)
  ret void
}

define void @probe_bar_warp_sync_full() {
entry:
  call void asm sideeffect "bar.warp.sync -1;", "~{memory}"()
  ret void
}

define void @probe_barrier_arrive(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "barrier.arrive $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @probe_barrier_red_and_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i1 asm sideeffect "barrier.red.and.pred $0, 1, $1, $2;", "=b,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_barrier_red_or_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i1 asm sideeffect "barrier.red.or.pred $0, 1, $1, $2;", "=b,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.4 = zext i1 %r to i32
  store volatile i32 %.4, i32 addrspace(1)* %.3
  ret void
}

define void @probe_barrier_red_popc_count(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i32 asm sideeffect "barrier.red.popc.u32 $0, 1, $1, $2;", "=r,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_barrier_sync(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "barrier.sync $0;", "r,~{memory}"(i32 %a)
  ret void
}

define void @probe_barrier_sync_count(i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  call void asm sideeffect "barrier.sync $0, $1;", "r,r,~{memory}"(i32 %a, i32 %b)
  ret void
}

define void @probe_brkpt() {
entry:
  call void asm sideeffect "brkpt;", "~{memory}"()
  ret void
}

define void @control_i32_of_pred_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %b, i32 addrspace(1)* %.3
  ret void
}

define void @probe_exit(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %.2 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "@$1 exit; mov.b32 $0, $2;", "=r,b,r,~{memory}"(i1 %a, i32 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_fence_acq_rel_cta() {
entry:
  call void asm sideeffect "fence.acq_rel.cta;", "~{memory}"()
  ret void
}

define void @probe_fence_acq_rel_gpu() {
entry:
  call void asm sideeffect "fence.acq_rel.gpu;", "~{memory}"()
  ret void
}

define void @probe_fence_acq_rel_sys() {
entry:
  call void asm sideeffect "fence.acq_rel.sys;", "~{memory}"()
  ret void
}

define void @probe_fence_proxy_alias() {
entry:
  call void asm sideeffect "fence.proxy.alias;", "~{memory}"()
  ret void
}

define void @probe_fence_sc_cta() {
entry:
  call void asm sideeffect "fence.sc.cta;", "~{memory}"()
  ret void
}

define void @probe_fence_sc_gpu() {
entry:
  call void asm sideeffect "fence.sc.gpu;", "~{memory}"()
  ret void
}

define void @probe_fence_sc_sys() {
entry:
  call void asm sideeffect "fence.sc.sys;", "~{memory}"()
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

define void @probe_match_all_sync_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call {i32, i1} asm sideeffect "match.all.sync.b32 $0|$1, $2, -1;", "=r,=b,r,~{memory}"(i32 %a)
  %r0 = extractvalue {i32, i1} %r, 0
  %r1 = extractvalue {i32, i1} %r, 1
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.3 = zext i1 %r1 to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_pred_of_i64(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i64 addrspace(1)* %.in0) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.3 = zext i1 zeroinitializer to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_match_all_sync_b64(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.out1, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call {i32, i1} asm sideeffect "match.all.sync.b64 $0|$1, $2, -1;", "=r,=b,l,~{memory}"(i64 %a)
  %r0 = extractvalue {i32, i1} %r, 0
  %r1 = extractvalue {i32, i1} %r, 1
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r0, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.3 = zext i1 %r1 to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @control_i32_of_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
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
  ret void
}

define void @probe_match_any_sync_b32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  %r = call i32 asm sideeffect "match.any.sync.b32 $0, $1, -1;", "=r,r,~{memory}"(i32 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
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

define void @probe_match_any_sync_b64(i32 addrspace(1)* %.out0, i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i64, i64 addrspace(1)* %.0
  %r = call i32 asm sideeffect "match.any.sync.b64 $0, $1, -1;", "=r,l,~{memory}"(i64 %a)
  %.1 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.1
  ret void
}

define void @probe_membar_cta() {
entry:
  call void asm sideeffect "membar.cta;", "~{memory}"()
  ret void
}

define void @probe_membar_gl() {
entry:
  call void asm sideeffect "membar.gl;", "~{memory}"()
  ret void
}

define void @probe_membar_sys() {
entry:
  call void asm sideeffect "membar.sys;", "~{memory}"()
  ret void
}

define void @probe_nanosleep(i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %a = load volatile i32, i32 addrspace(1)* %.0
  call void asm sideeffect "nanosleep.u32 $0;", "r,~{memory}"(i32 %a)
  ret void
}

define void @probe_pmevent() {
entry:
  call void asm sideeffect "pmevent 3;", "~{memory}"()
  ret void
}

define void @probe_pmevent_mask() {
entry:
  call void asm sideeffect "pmevent.mask 5;", "~{memory}"()
  ret void
}

define void @control_f32_pred_of_f32_i32_i32(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %a, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 zeroinitializer to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_shfl_sync_bfly_f32p(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call {float, i1} asm sideeffect "shfl.sync.bfly.b32 $0|$1, $2, $3, $4, -1;", "=f,=b,f,r,r,~{memory}"(float %a, i32 %b, i32 %c)
  %r0 = extractvalue {float, i1} %r, 0
  %r1 = extractvalue {float, i1} %r, 1
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r0, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 %r1 to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @control_i32_of_i32_i32_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %a, i32 addrspace(1)* %.3
  ret void
}

define void @probe_shfl_sync_bfly_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "shfl.sync.bfly.b32 $0, $1, $2, $3, -1;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_shfl_sync_down_f32p(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call {float, i1} asm sideeffect "shfl.sync.down.b32 $0|$1, $2, $3, $4, -1;", "=f,=b,f,r,r,~{memory}"(float %a, i32 %b, i32 %c)
  %r0 = extractvalue {float, i1} %r, 0
  %r1 = extractvalue {float, i1} %r, 1
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r0, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 %r1 to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_shfl_sync_down_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "shfl.sync.down.b32 $0, $1, $2, $3, -1;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_shfl_sync_idx_f32p(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call {float, i1} asm sideeffect "shfl.sync.idx.b32 $0|$1, $2, $3, $4, -1;", "=f,=b,f,r,r,~{memory}"(float %a, i32 %b, i32 %c)
  %r0 = extractvalue {float, i1} %r, 0
  %r1 = extractvalue {float, i1} %r, 1
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r0, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 %r1 to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_shfl_sync_idx_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "shfl.sync.idx.b32 $0, $1, $2, $3, -1;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_shfl_sync_idx_masked(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "shfl.sync.idx.b32 $0, $2, $3, 31, $1;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_shfl_sync_up_f32p(float addrspace(1)* %.out0, i32 addrspace(1)* %.out1, float addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr float, float addrspace(1)* %.in0, i64 %.i
  %a = load volatile float, float addrspace(1)* %.0
  %.1 = getelementptr i32, i32 addrspace(1)* %.in1, i64 %.i
  %b = load volatile i32, i32 addrspace(1)* %.1
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call {float, i1} asm sideeffect "shfl.sync.up.b32 $0|$1, $2, $3, $4, -1;", "=f,=b,f,r,r,~{memory}"(float %a, i32 %b, i32 %c)
  %r0 = extractvalue {float, i1} %r, 0
  %r1 = extractvalue {float, i1} %r, 1
  %.3 = getelementptr float, float addrspace(1)* %.out0, i64 %.i
  store volatile float %r0, float addrspace(1)* %.3
  %.4 = getelementptr i32, i32 addrspace(1)* %.out1, i64 %.i
  %.5 = zext i1 %r1 to i32
  store volatile i32 %.5, i32 addrspace(1)* %.4
  ret void
}

define void @probe_shfl_sync_up_i32(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1, i32 addrspace(1)* %.in2) {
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
  %.2 = getelementptr i32, i32 addrspace(1)* %.in2, i64 %.i
  %c = load volatile i32, i32 addrspace(1)* %.2
  %r = call i32 asm sideeffect "shfl.sync.up.b32 $0, $1, $2, $3, -1;", "=r,r,r,r,~{memory}"(i32 %a, i32 %b, i32 %c)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_trap() {
entry:
  call void asm sideeffect "trap;", "~{memory}"()
  ret void
}

define void @probe_vote_sync_all(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i1 asm sideeffect "vote.sync.all.pred $0, $1, -1;", "=b,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_vote_sync_any(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i1 asm sideeffect "vote.sync.any.pred $0, $1, -1;", "=b,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

define void @probe_vote_sync_ballot(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i32 asm sideeffect "vote.sync.ballot.b32 $0, $1, -1;", "=r,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.2
  ret void
}

define void @probe_vote_sync_ballot_masked(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0, i32 addrspace(1)* %.in1) {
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
  %.2 = load volatile i32, i32 addrspace(1)* %.1
  %b = icmp ne i32 %.2, 0
  %r = call i32 asm sideeffect "vote.sync.ballot.b32 $0, $2, $1;", "=r,r,b,~{memory}"(i32 %a, i1 %b)
  %.3 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  store volatile i32 %r, i32 addrspace(1)* %.3
  ret void
}

define void @probe_vote_sync_uni(i32 addrspace(1)* %.out0, i32 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i32, i32 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i32, i32 addrspace(1)* %.0
  %a = icmp ne i32 %.1, 0
  %r = call i1 asm sideeffect "vote.sync.uni.pred $0, $1, -1;", "=b,b,~{memory}"(i1 %a)
  %.2 = getelementptr i32, i32 addrspace(1)* %.out0, i64 %.i
  %.3 = zext i1 %r to i32
  store volatile i32 %.3, i32 addrspace(1)* %.2
  ret void
}

@llvm.used = appending global [68 x i8*] [
  i8* bitcast (%kernel.e7b6707d* @control_i32_of to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_activemask to i8*),
  i8* bitcast (%kernel.c48717ef* @control_of_i32_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_bar_arrive to i8*),
  i8* bitcast (%kernel.c48717ef* @control_pred_of_pred to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_bar_red_and to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_pred_of_i32_pred to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_bar_red_and_count to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_bar_red_or to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_bar_red_or_count to i8*),
  i8* bitcast (%kernel.c48717ef* @control_i32_of_pred to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_bar_red_popc to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_i32_pred to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_bar_red_popc_count to i8*),
  i8* bitcast (%kernel.e7b6707d* @control_of_i32 to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_bar_sync to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_bar_sync_0 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_bar_sync_count to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_bar_warp_sync to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_bar_warp_sync_full to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_barrier_arrive to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_barrier_red_and_count to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_barrier_red_or_count to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_barrier_red_popc_count to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_barrier_sync to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_barrier_sync_count to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_brkpt to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_of_pred_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_exit to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acq_rel_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acq_rel_gpu to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acq_rel_sys to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_alias to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_sc_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_sc_gpu to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_sc_sys to i8*),
  i8* bitcast (%kernel.55e4b4af* @control_i32_pred_of_i32 to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_match_all_sync_b32 to i8*),
  i8* bitcast (%kernel.9fc14776* @control_i32_pred_of_i64 to i8*),
  i8* bitcast (%kernel.9fc14776* @probe_match_all_sync_b64 to i8*),
  i8* bitcast (%kernel.c48717ef* @control_i32_of_i32 to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_match_any_sync_b32 to i8*),
  i8* bitcast (%kernel.a76f6209* @control_i32_of_i64 to i8*),
  i8* bitcast (%kernel.a76f6209* @probe_match_any_sync_b64 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_membar_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_membar_gl to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_membar_sys to i8*),
  i8* bitcast (%kernel.e7b6707d* @probe_nanosleep to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_pmevent to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_pmevent_mask to i8*),
  i8* bitcast (%kernel.1fe293b7* @control_f32_pred_of_f32_i32_i32 to i8*),
  i8* bitcast (%kernel.1fe293b7* @probe_shfl_sync_bfly_f32p to i8*),
  i8* bitcast (%kernel.b0210fc7* @control_i32_of_i32_i32_i32 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_shfl_sync_bfly_i32 to i8*),
  i8* bitcast (%kernel.1fe293b7* @probe_shfl_sync_down_f32p to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_shfl_sync_down_i32 to i8*),
  i8* bitcast (%kernel.1fe293b7* @probe_shfl_sync_idx_f32p to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_shfl_sync_idx_i32 to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_shfl_sync_idx_masked to i8*),
  i8* bitcast (%kernel.1fe293b7* @probe_shfl_sync_up_f32p to i8*),
  i8* bitcast (%kernel.b0210fc7* @probe_shfl_sync_up_i32 to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_trap to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_vote_sync_all to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_vote_sync_any to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_vote_sync_ballot to i8*),
  i8* bitcast (%kernel.55e4b4af* @probe_vote_sync_ballot_masked to i8*),
  i8* bitcast (%kernel.c48717ef* @probe_vote_sync_uni to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!1 = !{%kernel.e7b6707d* @control_i32_of, !"kernel", i32 1}
!2 = !{%kernel.e7b6707d* @probe_activemask, !"kernel", i32 1}
!3 = !{%kernel.c48717ef* @control_of_i32_i32, !"kernel", i32 1}
!4 = !{%kernel.c48717ef* @probe_bar_arrive, !"kernel", i32 1}
!5 = !{%kernel.c48717ef* @control_pred_of_pred, !"kernel", i32 1}
!6 = !{%kernel.c48717ef* @probe_bar_red_and, !"kernel", i32 1}
!7 = !{%kernel.55e4b4af* @control_pred_of_i32_pred, !"kernel", i32 1}
!8 = !{%kernel.55e4b4af* @probe_bar_red_and_count, !"kernel", i32 1}
!9 = !{%kernel.c48717ef* @probe_bar_red_or, !"kernel", i32 1}
!10 = !{%kernel.55e4b4af* @probe_bar_red_or_count, !"kernel", i32 1}
!11 = !{%kernel.c48717ef* @control_i32_of_pred, !"kernel", i32 1}
!12 = !{%kernel.c48717ef* @probe_bar_red_popc, !"kernel", i32 1}
!13 = !{%kernel.55e4b4af* @control_i32_of_i32_pred, !"kernel", i32 1}
!14 = !{%kernel.55e4b4af* @probe_bar_red_popc_count, !"kernel", i32 1}
!15 = !{%kernel.e7b6707d* @control_of_i32, !"kernel", i32 1}
!16 = !{%kernel.e7b6707d* @probe_bar_sync, !"kernel", i32 1}
!17 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!18 = !{%kernel.3fdb0b4b* @probe_bar_sync_0, !"kernel", i32 1}
!19 = !{%kernel.c48717ef* @probe_bar_sync_count, !"kernel", i32 1}
!20 = !{%kernel.e7b6707d* @probe_bar_warp_sync, !"kernel", i32 1}
!21 = !{%kernel.3fdb0b4b* @probe_bar_warp_sync_full, !"kernel", i32 1}
!22 = !{%kernel.c48717ef* @probe_barrier_arrive, !"kernel", i32 1}
!23 = !{%kernel.55e4b4af* @probe_barrier_red_and_count, !"kernel", i32 1}
!24 = !{%kernel.55e4b4af* @probe_barrier_red_or_count, !"kernel", i32 1}
!25 = !{%kernel.55e4b4af* @probe_barrier_red_popc_count, !"kernel", i32 1}
!26 = !{%kernel.e7b6707d* @probe_barrier_sync, !"kernel", i32 1}
!27 = !{%kernel.c48717ef* @probe_barrier_sync_count, !"kernel", i32 1}
!28 = !{%kernel.3fdb0b4b* @probe_brkpt, !"kernel", i32 1}
!29 = !{%kernel.55e4b4af* @control_i32_of_pred_i32, !"kernel", i32 1}
!30 = !{%kernel.55e4b4af* @probe_exit, !"kernel", i32 1}
!31 = !{%kernel.3fdb0b4b* @probe_fence_acq_rel_cta, !"kernel", i32 1}
!32 = !{%kernel.3fdb0b4b* @probe_fence_acq_rel_gpu, !"kernel", i32 1}
!33 = !{%kernel.3fdb0b4b* @probe_fence_acq_rel_sys, !"kernel", i32 1}
!34 = !{%kernel.3fdb0b4b* @probe_fence_proxy_alias, !"kernel", i32 1}
!35 = !{%kernel.3fdb0b4b* @probe_fence_sc_cta, !"kernel", i32 1}
!36 = !{%kernel.3fdb0b4b* @probe_fence_sc_gpu, !"kernel", i32 1}
!37 = !{%kernel.3fdb0b4b* @probe_fence_sc_sys, !"kernel", i32 1}
!38 = !{%kernel.55e4b4af* @control_i32_pred_of_i32, !"kernel", i32 1}
!39 = !{%kernel.55e4b4af* @probe_match_all_sync_b32, !"kernel", i32 1}
!40 = !{%kernel.9fc14776* @control_i32_pred_of_i64, !"kernel", i32 1}
!41 = !{%kernel.9fc14776* @probe_match_all_sync_b64, !"kernel", i32 1}
!42 = !{%kernel.c48717ef* @control_i32_of_i32, !"kernel", i32 1}
!43 = !{%kernel.c48717ef* @probe_match_any_sync_b32, !"kernel", i32 1}
!44 = !{%kernel.a76f6209* @control_i32_of_i64, !"kernel", i32 1}
!45 = !{%kernel.a76f6209* @probe_match_any_sync_b64, !"kernel", i32 1}
!46 = !{%kernel.3fdb0b4b* @probe_membar_cta, !"kernel", i32 1}
!47 = !{%kernel.3fdb0b4b* @probe_membar_gl, !"kernel", i32 1}
!48 = !{%kernel.3fdb0b4b* @probe_membar_sys, !"kernel", i32 1}
!49 = !{%kernel.e7b6707d* @probe_nanosleep, !"kernel", i32 1}
!50 = !{%kernel.3fdb0b4b* @probe_pmevent, !"kernel", i32 1}
!51 = !{%kernel.3fdb0b4b* @probe_pmevent_mask, !"kernel", i32 1}
!52 = !{%kernel.1fe293b7* @control_f32_pred_of_f32_i32_i32, !"kernel", i32 1}
!53 = !{%kernel.1fe293b7* @probe_shfl_sync_bfly_f32p, !"kernel", i32 1}
!54 = !{%kernel.b0210fc7* @control_i32_of_i32_i32_i32, !"kernel", i32 1}
!55 = !{%kernel.b0210fc7* @probe_shfl_sync_bfly_i32, !"kernel", i32 1}
!56 = !{%kernel.1fe293b7* @probe_shfl_sync_down_f32p, !"kernel", i32 1}
!57 = !{%kernel.b0210fc7* @probe_shfl_sync_down_i32, !"kernel", i32 1}
!58 = !{%kernel.1fe293b7* @probe_shfl_sync_idx_f32p, !"kernel", i32 1}
!59 = !{%kernel.b0210fc7* @probe_shfl_sync_idx_i32, !"kernel", i32 1}
!60 = !{%kernel.b0210fc7* @probe_shfl_sync_idx_masked, !"kernel", i32 1}
!61 = !{%kernel.1fe293b7* @probe_shfl_sync_up_f32p, !"kernel", i32 1}
!62 = !{%kernel.b0210fc7* @probe_shfl_sync_up_i32, !"kernel", i32 1}
!63 = !{%kernel.3fdb0b4b* @probe_trap, !"kernel", i32 1}
!64 = !{%kernel.c48717ef* @probe_vote_sync_all, !"kernel", i32 1}
!65 = !{%kernel.c48717ef* @probe_vote_sync_any, !"kernel", i32 1}
!66 = !{%kernel.c48717ef* @probe_vote_sync_ballot, !"kernel", i32 1}
!67 = !{%kernel.55e4b4af* @probe_vote_sync_ballot_masked, !"kernel", i32 1}
!68 = !{%kernel.c48717ef* @probe_vote_sync_uni, !"kernel", i32 1}
