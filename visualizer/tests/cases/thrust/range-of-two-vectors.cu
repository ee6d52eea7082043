// message: begins in one array and ends in another
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

int main() {
  thrust::device_vector<int> a(4), b(4);
  return thrust::reduce(a.begin(), b.end());  // expect-error: out-of-bounds
}
