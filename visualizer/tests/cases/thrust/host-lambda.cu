// message: this lambda is only for the host
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> items(8);
  thrust::for_each(items.begin(), items.end(), [](int& item) { ++item; });  // expect: compile-error
}
