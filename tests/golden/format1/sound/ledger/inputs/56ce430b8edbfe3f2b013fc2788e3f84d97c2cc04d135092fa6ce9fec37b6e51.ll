; Reverses 64 values through static shared memory.
target triple = "nvptx64-nvidia-cuda"
@tile = internal addrspace(3) global [64 x i32] undef, align 4
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
define ptx_kernel void @reverse(ptr addrspace(1) %v) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %u = sub i32 63, %t
  %p = getelementptr i32, ptr addrspace(1) %v, i32 %t
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %t
  %other = getelementptr i32, ptr addrspace(3) @tile, i32 %u
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(3) %mine
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %y = load i32, ptr addrspace(3) %other
  store i32 %y, ptr addrspace(1) %p
  ret void
}
