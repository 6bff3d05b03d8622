; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%kernel.3fdb0b4b = type void ()
%kernel.573305e3 = type void (i64 addrspace(1)*)
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
declare void @llvm.nvvm.fence.proxy.async()
declare void @llvm.nvvm.fence.proxy.async.global()
declare void @llvm.nvvm.fence.proxy.async.shared_cluster()
declare void @llvm.nvvm.fence.proxy.async.shared_cta()
declare void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
declare void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(i8*, i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(i8*, i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(i8*, i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(i8*, i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster()
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()
declare void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
declare void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()

define void @control_of() {
entry:
  ret void
}

define void @probe_fence_acquire_cluster() {
entry:
  fence syncscope("cluster") acquire
  ret void
}

define void @probe_fence_acquire_cta() {
entry:
  fence syncscope("block") acquire
  ret void
}

define void @probe_fence_acquire_gpu() {
entry:
  fence syncscope("device") acquire
  ret void
}

define void @probe_fence_acquire_sync_restrict() {
entry:
  call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  ret void
}

define void @probe_fence_acquire_sys() {
entry:
  fence  acquire
  ret void
}

define void @probe_fence_proxy_async() {
entry:
  call void @llvm.nvvm.fence.proxy.async()
  ret void
}

define void @probe_fence_proxy_async_acquire_sync_restrict() {
entry:
  call void @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
  ret void
}

define void @probe_fence_proxy_async_global() {
entry:
  call void @llvm.nvvm.fence.proxy.async.global()
  ret void
}

define void @probe_fence_proxy_async_release_sync_restrict() {
entry:
  call void @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  ret void
}

define void @probe_fence_proxy_async_shared_cluster() {
entry:
  call void @llvm.nvvm.fence.proxy.async.shared_cluster()
  ret void
}

define void @probe_fence_proxy_async_shared_cta() {
entry:
  call void @llvm.nvvm.fence.proxy.async.shared_cta()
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

define void @probe_fence_proxy_tensormap_acquire_cluster(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(i8* %a, i32 128)
  ret void
}

define void @probe_fence_proxy_tensormap_acquire_cta(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(i8* %a, i32 128)
  ret void
}

define void @probe_fence_proxy_tensormap_acquire_gpu(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(i8* %a, i32 128)
  ret void
}

define void @probe_fence_proxy_tensormap_acquire_sys(i64 addrspace(1)* %.in0) {
entry:
  %.c = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %.n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %.t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %.m = mul i32 %.c, %.n
  %.s = add i32 %.m, %.t
  %.i = zext i32 %.s to i64
  %.0 = getelementptr i64, i64 addrspace(1)* %.in0, i64 %.i
  %.1 = load volatile i64, i64 addrspace(1)* %.0
  %a = inttoptr i64 %.1 to i8*
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(i8* %a, i32 128)
  ret void
}

define void @probe_fence_proxy_tensormap_release_cluster() {
entry:
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cluster()
  ret void
}

define void @probe_fence_proxy_tensormap_release_cta() {
entry:
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.cta()
  ret void
}

define void @probe_fence_proxy_tensormap_release_gpu() {
entry:
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()
  ret void
}

define void @probe_fence_proxy_tensormap_release_sys() {
entry:
  call void @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
  ret void
}

define void @probe_fence_release_cluster() {
entry:
  fence syncscope("cluster") release
  ret void
}

define void @probe_fence_release_cta() {
entry:
  fence syncscope("block") release
  ret void
}

define void @probe_fence_release_gpu() {
entry:
  fence syncscope("device") release
  ret void
}

define void @probe_fence_release_sync_restrict() {
entry:
  call void @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  ret void
}

define void @probe_fence_release_sys() {
entry:
  fence  release
  ret void
}

@llvm.used = appending global [26 x i8*] [
  i8* bitcast (%kernel.3fdb0b4b* @control_of to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acquire_cluster to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acquire_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acquire_gpu to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acquire_sync_restrict to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_acquire_sys to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async_acquire_sync_restrict to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async_global to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async_release_sync_restrict to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async_shared_cluster to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_async_shared_cta to i8*),
  i8* bitcast (%kernel.573305e3* @control_of_ptr to i8*),
  i8* bitcast (%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_cluster to i8*),
  i8* bitcast (%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_cta to i8*),
  i8* bitcast (%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_gpu to i8*),
  i8* bitcast (%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_sys to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_cluster to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_gpu to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_sys to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_release_cluster to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_release_cta to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_release_gpu to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_release_sync_restrict to i8*),
  i8* bitcast (%kernel.3fdb0b4b* @probe_fence_release_sys to i8*)
], section "llvm.metadata"

!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
!nvvm.annotations = !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26}
!1 = !{%kernel.3fdb0b4b* @control_of, !"kernel", i32 1}
!2 = !{%kernel.3fdb0b4b* @probe_fence_acquire_cluster, !"kernel", i32 1}
!3 = !{%kernel.3fdb0b4b* @probe_fence_acquire_cta, !"kernel", i32 1}
!4 = !{%kernel.3fdb0b4b* @probe_fence_acquire_gpu, !"kernel", i32 1}
!5 = !{%kernel.3fdb0b4b* @probe_fence_acquire_sync_restrict, !"kernel", i32 1}
!6 = !{%kernel.3fdb0b4b* @probe_fence_acquire_sys, !"kernel", i32 1}
!7 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async, !"kernel", i32 1}
!8 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async_acquire_sync_restrict, !"kernel", i32 1}
!9 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async_global, !"kernel", i32 1}
!10 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async_release_sync_restrict, !"kernel", i32 1}
!11 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async_shared_cluster, !"kernel", i32 1}
!12 = !{%kernel.3fdb0b4b* @probe_fence_proxy_async_shared_cta, !"kernel", i32 1}
!13 = !{%kernel.573305e3* @control_of_ptr, !"kernel", i32 1}
!14 = !{%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_cluster, !"kernel", i32 1}
!15 = !{%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_cta, !"kernel", i32 1}
!16 = !{%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_gpu, !"kernel", i32 1}
!17 = !{%kernel.573305e3* @probe_fence_proxy_tensormap_acquire_sys, !"kernel", i32 1}
!18 = !{%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_cluster, !"kernel", i32 1}
!19 = !{%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_cta, !"kernel", i32 1}
!20 = !{%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_gpu, !"kernel", i32 1}
!21 = !{%kernel.3fdb0b4b* @probe_fence_proxy_tensormap_release_sys, !"kernel", i32 1}
!22 = !{%kernel.3fdb0b4b* @probe_fence_release_cluster, !"kernel", i32 1}
!23 = !{%kernel.3fdb0b4b* @probe_fence_release_cta, !"kernel", i32 1}
!24 = !{%kernel.3fdb0b4b* @probe_fence_release_gpu, !"kernel", i32 1}
!25 = !{%kernel.3fdb0b4b* @probe_fence_release_sync_restrict, !"kernel", i32 1}
!26 = !{%kernel.3fdb0b4b* @probe_fence_release_sys, !"kernel", i32 1}
