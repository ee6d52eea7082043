// A device's fence does not speak to the host.
// message: `__threadfence_system()` between its data and the flag
__device__ int blocks_done;
__global__ void answer(int* results, volatile int* ready) {
  results[blockIdx.x] = 42;
  __threadfence();
  if (atomicAdd(&blocks_done, 1) != gridDim.x - 1) return;
#ifdef FIXED
  __threadfence_system();
#endif
  *ready = 1;
}
int main() {
  int* mapped;
  cudaHostAlloc(&mapped, 4 * sizeof(int), cudaHostAllocMapped);
  volatile int* ready = &mapped[3];
  *ready = 0;
  answer<<<3, 1>>>(mapped, ready);
  while (*ready == 0) {}
  printf("%d\n", mapped[0] + mapped[1] + mapped[2]);  // expect-error: missing-sync
  *ready = 0;
  return cudaFreeHost(mapped);
}
