// What books and tutorials use, and CUDA 13 removed.
// out: 9
#include <thrust/device_vector.h>
#include <thrust/transform_reduce.h>

struct Sum : thrust::unary_function<thrust::tuple<int, int>, int> {  // expect-note: removed-call
  __host__ __device__ int operator()(thrust::tuple<int, int> pair) const {
    return pair.get<0>() + thrust::get<1>(pair);  // expect-note: removed-call
  }
};

int main() {
  thrust::device_vector<int> a(3, 1), b(3, 2);
  const auto first = thrust::make_zip_iterator(thrust::make_tuple(a.begin(), b.begin()));
  printf("%d\n", thrust::transform_reduce(first, first + 3, Sum(), 0, thrust::plus<int>()));
}
