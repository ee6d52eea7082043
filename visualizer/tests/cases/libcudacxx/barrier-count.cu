// message: Fewer threads arrive than it expects
#include <cuda/barrier>

__global__ void meet(int expected) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  if (threadIdx.x == 0) init(&barrier, expected);
  __syncthreads();
  barrier.arrive_and_wait();  // expect-error: deadlock
}

int main() {
#ifdef FIXED
  meet<<<1, 32>>>(32);
#else
  meet<<<1, 32>>>(64);
#endif
  cudaDeviceSynchronize();
}
