// message: is tested and then set
// schedules: 2
__global__ void count() {
  __shared__ volatile int lock;
  __shared__ int visitors;
  if (threadIdx.x == 0) lock = visitors = 0;
  __syncthreads();
  if (threadIdx.x % 32 != 0) return;
#ifdef FIXED
  while (atomicExch((int*)&lock, 1) == 1) {}
#else
  while (lock == 1) {}
  lock = 1;  // expect: race
#endif
  __threadfence_block();
  ++visitors;  // expect: race
  __threadfence_block();
  lock = 0;
}
int main() {
  count<<<1, 256>>>();
  return cudaDeviceSynchronize();
}
