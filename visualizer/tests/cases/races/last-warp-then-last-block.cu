// A block's fence and a shared counter find the last warp, whose own fence then speaks for all.
// schedules: 3
__device__ int blocks_done, parts[4][3], total;
__global__ void sum() {
  __shared__ int warps_done;
  if (threadIdx.x == 0) warps_done = 0;
  __syncthreads();
  if (threadIdx.x % 32 != 0) return;
  parts[blockIdx.x][threadIdx.x / 32] = 1;  // expect: race
  __threadfence_block();
  if (atomicAdd(&warps_done, 1) != 2) return;
#ifdef FIXED
  __threadfence();
#endif
  if (atomicAdd(&blocks_done, 1) != 3) return;
  for (int i = 0; i < 12; ++i) total += parts[i / 3][i % 3];  // expect: race
}
int main() {
  sum<<<4, 96>>>();
  return cudaDeviceSynchronize();
}
