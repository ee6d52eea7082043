// Locks made of atomic objects order what they guard, and so does a flag for the host.
// schedules: 2
#include <cuda/atomic>

__device__ cuda::atomic<int, cuda::thread_scope_device> held{0};
__device__ cuda::std::atomic_flag taken = ATOMIC_FLAG_INIT;
__device__ int first, second;

__global__ void count() {
  for (int free = 0; !held.compare_exchange_weak(free, 1, cuda::memory_order_acquire);) free = 0;
  ++first;
  held.store(0, cuda::memory_order_release);

  while (taken.test_and_set(cuda::memory_order_acquire)) {
  }
  ++second;
  taken.clear(cuda::memory_order_release);
}

__global__ void report(int* total, cuda::atomic<int>* done) {
  *total = first + second;
  done->store(1, cuda::memory_order_release);
}

int main() {
  int* total;
  cuda::atomic<int>* done;
  cudaMallocManaged(&total, sizeof *total);
  cudaMallocManaged(&done, sizeof *done);
  new (done) cuda::atomic<int>(0);
  count<<<2, 4>>>();
  report<<<1, 1>>>(total, done);
  done->wait(0);
  printf("%d\n", *total);  // out: 16
  cudaDeviceSynchronize();
}
