// Reserved room holds no elements, and a failed search gives the end.
// message: the host reads past the end of `items`
// message: A search that finds nothing
// out: error 1
#include <thrust/device_vector.h>
#include <thrust/find.h>

int main() {
  thrust::device_vector<int> reserved, items(4, 1);
  reserved.reserve(8);
  reserved[2] = 1;  // expect-error: out-of-bounds
  thrust::fill(&items[0], &items[4], 2);
  try {
    return *thrust::find(items.begin(), items.end(), 3);  // expect-error: out-of-bounds
  } catch (const thrust::system_error& error) {
    printf("error %d\n", error.code().value());
  }
}
