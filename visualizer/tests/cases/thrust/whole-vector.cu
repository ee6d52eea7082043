// message: in `thrust::sort`, the arguments do not fit `(first, last, [less])`
#include <thrust/device_vector.h>
#include <thrust/sort.h>

int main() {
  thrust::device_vector<int> items(8);
  thrust::sort(items);  // expect: compile-error
}
