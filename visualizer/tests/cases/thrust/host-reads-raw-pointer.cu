// message: the host reads `items`, which is in device memory
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(8);
  return thrust::raw_pointer_cast(items.data())[0];  // expect-error: wrong-memory-space
}
