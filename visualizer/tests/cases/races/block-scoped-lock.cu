// A lock of block scope keeps out only the block's own threads.
// message: Leave out the `_block`
__device__ int lock, count;
__global__ void increment() {
  if (threadIdx.x % 32 != 0) return;
  while (atomicCAS_block(&lock, 0, 1) != 0) {}  // expect: race
  ++count;
  __threadfence();
  atomicExch(&lock, 0);  // expect: race
}
int main() {
#ifdef FIXED
  increment<<<1, 128>>>();
#else
  increment<<<2, 64>>>();
#endif
  return cudaDeviceSynchronize();
}
