// message: An algorithm adds no element
// out: error 1
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> in(8), out;
#ifdef FIXED
  out.resize(8);
#endif
  try {
    thrust::copy(in.begin(), in.end(), out.begin());  // expect-error: out-of-bounds
  } catch (const thrust::system_error& error) {
    printf("error %d\n", error.code().value());
  }
}
