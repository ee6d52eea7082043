// out: no memory
#include <thrust/device_vector.h>

int main() {
  try {
    thrust::device_vector<char> huge(1UL << 42);  // expect-note: failed-allocation
  } catch (const std::bad_alloc&) {
    printf("no memory\n");
  }
}
