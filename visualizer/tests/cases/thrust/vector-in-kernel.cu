// message: device code cannot use a Thrust vector
#include <thrust/device_vector.h>

__global__ void set(thrust::device_vector<int> items) {
  items[0] = 1;  // expect: compile-error
}

int main() { set<<<1, 1>>>(thrust::device_vector<int>(1)); }
