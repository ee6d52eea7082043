// Sizes on either side of those at which the simulator's kernels divide the work differently.
// nvcc: --extended-lambda
#include <thrust/copy.h>
#include <thrust/extrema.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>

#include "thrust/show.h"

int main() {
  for (int n : {0, 1, 32, 65, 2047, 4097}) {
    Ints a(n), keys(n), b(n), c(n);
    thrust::tabulate(ALL(a), [] __host__ __device__(int i) { return i * 7919 % 1009; });
    thrust::tabulate(ALL(keys), [] __host__ __device__(int i) { return i < 300 ? i / 3 : i / 700; });
    SHOW(thrust::reduce(ALL(a)));
    SHOW(thrust::max_element(ALL(a)) - a.begin());
    digest("scan", b.begin(), thrust::exclusive_scan(ALL(a), b.begin(), 3));
    digest("by key", b.begin(), thrust::exclusive_scan_by_key(ALL(keys), a.begin(), b.begin(), 1));
    digest("sums", c.begin(), thrust::reduce_by_key(ALL(keys), a.begin(), b.begin(), c.begin()).second);
    digest("odd", b.begin(), thrust::copy_if(ALL(a), b.begin(), Odd()));
    thrust::stable_sort_by_key(ALL(a), keys.begin());
    digest("sorted", ALL(a)), digest("values", ALL(keys));
    digest("rest", b.begin(), thrust::set_difference(ALL(a), a.begin() + n / 3, a.begin() + n / 2, b.begin()));
  }
}
