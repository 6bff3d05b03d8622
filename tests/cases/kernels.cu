// Mangled names, a call, shared, constant and global variables, and a function that no kernel calls.
#ifndef __NVCC__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#include <__clang_cuda_builtin_vars.h>
#endif

__device__ int total;
__constant__ int weights[4] = {1, 2, 3, 5};

__device__ __attribute__((noinline)) int weigh(int x) { return x * weights[x & 3]; }

__device__ float uncalled(float x) { return x * x + 1; }

template <typename T>
__global__ void reverse(T* values) {
  __shared__ T tile[64];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[63 - threadIdx.x];
}
template __global__ void reverse(float*);
template __global__ void reverse(double*);

extern "C" __global__ void count(const int* values) { total += weigh(values[threadIdx.x]); }
