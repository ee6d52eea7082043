// message: Cast it to the element's type
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(1);
  printf("%d\n", items[0]);  // expect: compile-error
}
