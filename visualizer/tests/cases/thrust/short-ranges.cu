// Thrust takes the length from the first range, and trusts the others and every map.
// message: 4 threads write past the end of `out`
// message: never makes a vector grow
// message: The launch has 8 threads
#include <thrust/device_vector.h>
#include <thrust/gather.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

int main() {
#ifdef FIXED
  const int size = 8, far = 7;
#else
  const int size = 4, far = 8;
#endif
  thrust::device_vector<int> in(8, 1), out(size), map(2, far);
  thrust::transform(in.begin(), in.end(), out.begin(), thrust::negate<int>());  // expect-error: out-of-bounds
  thrust::inclusive_scan(in.begin(), in.end(), out.begin());  // expect-error: out-of-bounds
  thrust::sort_by_key(in.begin(), in.end(), out.begin());  // expect-error: out-of-bounds
  thrust::gather(map.begin(), map.end(), in.begin(), out.begin());  // expect-error: out-of-bounds
  int* items = out.data().get();
  thrust::for_each_n(thrust::counting_iterator<int>(0), 8, [=] __device__(int i) {
    items[i] = i;  // expect-error: out-of-bounds
  });
}
