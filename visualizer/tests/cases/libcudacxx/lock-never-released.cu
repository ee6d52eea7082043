// flags: --max-steps 100000
#include <cuda/atomic>

__device__ cuda::atomic<int, cuda::thread_scope_device> held{0};

__global__ void enter() {
  while (held.exchange(1, cuda::memory_order_acquire)) continue;  // expect-error: deadlock
#ifdef FIXED
  held.store(0, cuda::memory_order_release);
#endif
}

int main() {
  enter<<<1, 2>>>();
  cudaDeviceSynchronize();
}
