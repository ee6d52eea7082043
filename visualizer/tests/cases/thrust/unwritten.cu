#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

int main() {
#ifdef FIXED
  thrust::device_vector<float> a(8), b(8);
#else
  thrust::device_vector<float> a(8, thrust::no_init), b(8, thrust::no_init);
#endif
  thrust::sort(a.begin(), a.end());  // expect-error: uninitialized-read
  printf("%g\n", thrust::reduce(b.begin(), b.end()));  // expect-error: uninitialized-read
}
