// Only a store that releases hands over what was written before it.
// schedules: 2
#include <cuda/atomic>

__device__ int message, received;
__device__ cuda::atomic<int, cuda::thread_scope_device> ready{0};

__global__ void pass() {
  if (blockIdx.x == 1) {
    message = 42;  // expect: race
#ifdef FIXED
    ready.store(1, cuda::memory_order_release);
#else
    ready.store(1, cuda::memory_order_relaxed);
#endif
  } else {
    while (ready.load(cuda::memory_order_acquire) == 0) {
    }
    received = message;  // expect: race
  }
}

int main() {
  pass<<<2, 1>>>();
  cudaDeviceSynchronize();
}
