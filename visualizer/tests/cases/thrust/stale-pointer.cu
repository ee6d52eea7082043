// A vector that grows moves its elements.
#include <thrust/device_vector.h>

__global__ void set(int* items) {
  items[threadIdx.x] = 1;  // expect-error: use-after-free
}

int main() {
  thrust::device_vector<int> items(4);
  int* raw = thrust::raw_pointer_cast(items.data());
  items.resize(32);
#ifdef FIXED
  raw = thrust::raw_pointer_cast(items.data());
#endif
  set<<<1, 4>>>(raw);
  cudaDeviceSynchronize();
}
