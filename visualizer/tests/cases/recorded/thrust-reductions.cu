// Thrust's reductions, searches and scans, on both sides.
// nvcc: --extended-lambda
#include <thrust/adjacent_difference.h>
#include <thrust/count.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

#include "thrust/show.h"

template <class Vector>
void probe() {
  Vector a{3, 9, 1, 9, 4, 1, 5}, keys{1, 1, 2, 2, 2, 1, 3}, b(7), c(7);
  SHOW(thrust::reduce(ALL(a)));
  SHOW(thrust::reduce(a.begin(), a.begin(), 17));
  SHOW(thrust::reduce(ALL(a), 100, thrust::minimum<int>()));
  SHOW(thrust::transform_reduce(ALL(a), thrust::square<int>(), 0.5, thrust::plus<double>()));
  SHOW(thrust::inner_product(ALL(a), keys.begin(), 1));
  SHOW(thrust::count(ALL(a), 9) * 10 + thrust::count_if(ALL(a), Odd()));
  SHOW(thrust::unique_count(ALL(keys)));
  SHOW(thrust::min_element(ALL(a)) - a.begin());
  SHOW(thrust::max_element(ALL(a)) - a.begin());
  SHOW(thrust::minmax_element(ALL(a)).second - a.begin());
  SHOW(thrust::find(ALL(a), 1) - a.begin());
  SHOW(thrust::find(ALL(a), 2) == a.end());
  SHOW(thrust::find_if_not(ALL(a), Odd()) - a.begin());
  SHOW(thrust::all_of(ALL(a), Odd()) + 2 * thrust::any_of(ALL(a), Odd()));
  SHOW(thrust::equal(ALL(a), a.begin()) + 2 * thrust::equal(ALL(a), keys.begin()));
  SHOW(*thrust::mismatch(keys.begin(), keys.end() - 1, keys.begin() + 1).second);
  SHOW(thrust::is_sorted_until(ALL(keys)) - keys.begin());
  SHOW(thrust::is_partitioned(a.begin(), a.begin() + 5, Odd()));

  thrust::inclusive_scan(ALL(a), b.begin()), show("inclusive", b);
  thrust::inclusive_scan(ALL(a), b.begin(), 5, thrust::maximum<int>()), show("from 5", b);
  thrust::exclusive_scan(ALL(b), b.begin(), 2), show("in place", b);
  thrust::transform_exclusive_scan(ALL(a), b.begin(), thrust::negate<int>(), 4, thrust::plus<int>());
  show("transform_exclusive_scan", b);
  thrust::inclusive_scan_by_key(ALL(keys), a.begin(), b.begin()), show("by key", b);
  thrust::exclusive_scan_by_key(ALL(keys), a.begin(), b.begin(), 10), show("exclusive by key", b);
  const auto ends = thrust::reduce_by_key(ALL(keys), a.begin(), b.begin(), c.begin());
  show("keys", b.begin(), ends.first), show("sums", c.begin(), ends.second);
  thrust::adjacent_difference(ALL(a), a.begin()), show("differences", a);
}

// The type of `init` is a common trap.
template <class Floats>
void probe_types() {
  Floats halves(6, 1.5f);
  SHOW(thrust::reduce(ALL(halves), 0));
  SHOW(thrust::reduce(ALL(halves), 0, thrust::plus<float>()));
  thrust::exclusive_scan(ALL(halves), halves.begin(), 0), show("scan from an int", halves);
}

int main() {
  probe<Ints>();
  probe<thrust::host_vector<int>>();
  probe_types<thrust::device_vector<float>>();
  probe_types<thrust::host_vector<float>>();
}
