// Both sides reach its elements directly, so the host must wait for a kernel of its own.
// out: 6 3
#include <thrust/reduce.h>
#include <thrust/universal_vector.h>

__global__ void count(int* items) { items[threadIdx.x] = threadIdx.x; }

int main() {
  thrust::universal_vector<int> items(4);
  count<<<1, 4>>>(items.data().get());
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  const int last = items[3];  // expect-error: missing-sync
  printf("%d %d\n", thrust::reduce(items.begin(), items.end()), last);
}
