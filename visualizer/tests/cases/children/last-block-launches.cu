// The block that takes the last ticket has seen every other's result, and so has its child.
// nvcc: -rdc=true
// out: 10
// schedules: 2
#include <cstdio>
__device__ int parts[4];
__device__ unsigned tickets;
__global__ void total() { printf("%d\n", parts[0] + parts[1] + parts[2] + parts[3]); }
__global__ void work() {
  parts[blockIdx.x] = blockIdx.x + 1;
  __threadfence();
  if (atomicAdd(&tickets, 1) == gridDim.x - 1) total<<<1, 1>>>();
}
int main() {
  work<<<4, 1>>>();
  cudaDeviceSynchronize();
}
