// message: `thread_scope_device`
#include <cuda/atomic>

#ifdef FIXED
constexpr auto kScope = cuda::thread_scope_device;
#else
constexpr auto kScope = cuda::thread_scope_block;
#endif
__device__ int total;

__global__ void count() {
  cuda::atomic_ref<int, kScope>(total).fetch_add(1);  // expect-error: race
}

int main() {
  count<<<2, 32>>>();
  cudaDeviceSynchronize();
}
