// message: in `thrust::transform`, the arguments do not fit `(first, last, [first2,] out, function)`
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(8);
  thrust::transform(items.begin(), items.end(), thrust::negate<int>());  // expect: compile-error
}
