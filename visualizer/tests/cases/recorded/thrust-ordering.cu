// Thrust's selections, sorts, searches and set operations, on both sides.
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include "thrust/show.h"

struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};

template <class Vector>
void probe() {
  const Vector items{12, 7, 7, 31, 4, 22, 4, 4, 15, 2}, flags{1, 0, 0, 1, 1, 0, 2, 0, 3, 0};
  Vector a = items, b(20), c(20);
  show("copy_if", b.begin(), thrust::copy_if(ALL(a), flags.begin(), b.begin(), Odd()));
  show("remove_copy", b.begin(), thrust::remove_copy(ALL(a), b.begin(), 4));
  show("unique_copy", b.begin(), thrust::unique_copy(ALL(a), b.begin()));
  auto ends = thrust::partition_copy(ALL(a), b.begin(), c.begin(), Odd());
  show("odd", b.begin(), ends.first), show("even", c.begin(), ends.second);
  a.erase(thrust::remove_if(ALL(a), Odd()), a.end()), show("remove_if", a);
  a = items, b = flags, ends = thrust::unique_by_key(ALL(a), b.begin());
  show("unique keys", a.begin(), ends.first), show("values", b.begin(), ends.second);
  a = items, thrust::partition(ALL(a), Odd()), show("partition", a);
  a = items, thrust::stable_partition(ALL(a), Odd()), show("stable_partition", a);

  a = items, thrust::stable_sort(ALL(a), ByLastDigit()), show("stable_sort", a);
  a = items, b = flags, thrust::sort_by_key(ALL(a), b.begin(), thrust::greater<int>());
  show("keys", a), show("values", b);
  thrust::sort(ALL(a));
  SHOW(thrust::lower_bound(ALL(a), 7) - a.begin());
  SHOW(thrust::equal_range(ALL(a), 4).second - a.begin());
  SHOW(thrust::binary_search(ALL(a), 5) + 2 * thrust::binary_search(ALL(a), 31));
  const Vector other{1, 4, 4, 7, 7, 7, 22, 40};
  b.resize(20);
  show("upper_bound", b.begin(), thrust::upper_bound(ALL(a), ALL(other), b.begin()));
  show("merge", b.begin(), thrust::merge(ALL(a), ALL(other), b.begin()));
  show("union", b.begin(), thrust::set_union(ALL(a), ALL(other), b.begin()));
  show("intersection", b.begin(), thrust::set_intersection(ALL(a), ALL(other), b.begin()));
  show("difference", b.begin(), thrust::set_difference(ALL(a), ALL(other), b.begin()));
  show("symmetric", b.begin(), thrust::set_symmetric_difference(ALL(a), ALL(other), b.begin()));
  ends = thrust::set_union_by_key(ALL(a), ALL(other), items.begin(), flags.begin(), b.begin(), c.begin());
  show("union's values", c.begin(), ends.second);
}

int main() {
  probe<Ints>();
  probe<thrust::host_vector<int>>();
  thrust::device_vector<float> floats{2, NAN, -1, INFINITY, 0.5f, NAN, -3, 8, 1, 7};
  thrust::sort(ALL(floats)), show("NaN", floats);
  thrust::sort(ALL(floats), thrust::greater<float>()), show("descending", floats);
}
