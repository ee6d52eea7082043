// message: `thrust::raw_pointer_cast(...)` gives the plain pointer
#include <thrust/device_vector.h>

__global__ void set(int* items) { items[0] = 1; }

int main() {
  thrust::device_vector<int> items(1);
  set<<<1, 1>>>(items.data());  // expect: compile-error
}
