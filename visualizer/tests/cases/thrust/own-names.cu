// A program's functions keep their names, though its arguments bring Thrust's into view.
// out: 2 7 -1
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

template <class Vector>
int reduce(const Vector& items, long extra) {
  return thrust::reduce(items.begin(), items.end()) + extra;
}
int count(thrust::device_vector<int> items) { return -1; }

int main() {
  thrust::device_vector<int> items(2, 1);
  printf("%d %d %d\n", reduce(items.begin(), items.end()), reduce(items, 5), count(items));
}
