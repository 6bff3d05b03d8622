; Two kernels, of which the family probes only the first.
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @probed(ptr addrspace(1) %o, float %a, float %b) {
  %r = fadd float %a, %b
  store float %r, ptr addrspace(1) %o
  ret void
}
define ptx_kernel void @unprobed(ptr addrspace(1) %o, float %a, float %b) {
  %r = fmul float %a, %b
  store float %r, ptr addrspace(1) %o
  ret void
}
