// message: the host's address for a function
// also: assertion
#include <thrust/device_vector.h>
#include <thrust/generate.h>

int main() {
  thrust::device_vector<int> items(8);
  thrust::generate(items.begin(), items.end(), rand);  // expect-error: wrong-memory-space
}
