// One range on the device sends the whole call there.
// message: read `host`, which is in host memory
// message: all of its ranges must be there
// out: error 700
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

int main() {
  thrust::host_vector<int> host(8);
  thrust::device_vector<int> device(8);
  try {
    thrust::transform(host.begin(), host.end(), device.begin(), thrust::negate<int>());  // expect-error: wrong-memory-space
  } catch (const thrust::system_error& error) {
    printf("error %d\n", error.code().value());
  }
}
