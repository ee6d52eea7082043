// message: the host cannot reach the member `x`
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int2> points(1);
  return points[0].x;  // expect: compile-error
}
