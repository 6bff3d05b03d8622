// What makes names differ between two builds of one source: an anonymous namespace, internal linkage, a lambda and CUB.
#include <cstdio>
#include <cub/block/block_reduce.cuh>

namespace {
__device__ int hidden;
__constant__ float factors[4] = {1, 2, 3, 4};
__device__ __noinline__ int scaled(int x) { return x * hidden; }
__global__ void anonymous(int* p) {
  hidden = *p = scaled(*p) + factors[*p & 3];
  printf("%d\n", *p);
}
}  // namespace

static __global__ void internal(int* p) { *p += 1; }

template <typename Operation>
__global__ void apply(int* p, Operation operation) {
  *p = operation(*p);
}

template <cub::BlockReduceAlgorithm algorithm>
__global__ void sum(int* p) {
  p[0] = cub::BlockReduce<int, 64, algorithm>().Sum(p[threadIdx.x]);
}

// Its values are all live at once, so a large tile spills.
template <int size>
__global__ void __launch_bounds__(1024, 2) tile(volatile float* p) {
  float values[size];
#pragma unroll
  for (int i = 0; i < size; ++i) values[i] = p[i];
#pragma unroll
  for (int i = 0; i < size; ++i) p[i] = values[size - 1 - i];
}

#ifndef TILE
#define TILE 8
#endif

void launch(int* p) {
  anonymous<<<1, 1>>>(p);
  internal<<<1, 1>>>(p);
  apply<<<1, 1>>>(p, [] __device__(int x) { return 2 * x; });
  sum<cub::BLOCK_REDUCE_RAKING><<<1, 64>>>(p);
  tile<4><<<1, 1>>>(nullptr);
  tile<TILE><<<1, 1>>>(nullptr);
}
