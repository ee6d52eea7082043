// The algorithms of Thrust that treat each element by itself, with functors and placeholders.
// nvcc: --extended-lambda
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/functional.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>

#include "thrust/show.h"

using namespace thrust::placeholders;

struct Saxpy {
  const float a;
  Saxpy(float a) : a(a) {}
  __host__ __device__ float operator()(const float& x, const float& y) { return a * x + y; }
};

int main() {
  Ints a(6), b(6), map{5, 3, 1, 0, 2, 4};
  thrust::sequence(ALL(a));
  thrust::transform(ALL(a), b.begin(), thrust::negate<int>()), show("negate", b);
  thrust::transform(ALL(a), map.begin(), b.begin(), Saxpy(2.5f)), show("saxpy", b);
  thrust::transform(ALL(a), map.begin(), b.begin(), 2 * _1 + _2 % 3), show("placeholders", b);
  thrust::transform(ALL(a), map.begin(), b.begin(), thrust::maximum<int>()), show("maximum", b);
  thrust::transform(ALL(a), b.begin(), thrust::square<int>()), show("square", b);
  thrust::for_each(ALL(b), _1 += 10), show("+=", b);
  thrust::for_each_n(b.begin(), 2, [] __device__(int& x) { x = -x; }), show("for_each_n", b);
  thrust::transform_if(ALL(a), b.begin(), -_1, Odd()), show("transform_if", b);
  thrust::transform_if(ALL(a), map.begin(), b.begin(), _1 * 100, _1 > 2 && _1 != 4);
  show("stencil", b);
  thrust::transform_if(ALL(a), a.begin(), map.begin(), b.begin(), thrust::plus<int>(), Odd());
  show("binary", b);
  thrust::tabulate(ALL(b), [] __host__ __device__(int i) { return i * i % 5; }), show("tabulate", b);
  thrust::replace(ALL(b), 4, 9), show("replace", b);
  thrust::replace_if(ALL(b), _1 == 1, 2), show("replace_if", b);
  thrust::replace_if(ALL(b), map.begin(), thrust::not_fn(Odd()), 7), show("stencil", b);
  thrust::replace_copy(ALL(a), b.begin(), 3, 0), show("replace_copy", b);
  thrust::replace_copy_if(ALL(a), b.begin(), Odd(), -1), show("replace_copy_if", b);
  thrust::gather(ALL(map), a.rbegin(), b.begin()), show("gather", b);
  thrust::gather_if(ALL(map), a.begin(), a.begin(), b.begin(), Odd()), show("gather_if", b);
  thrust::scatter(ALL(a), map.begin(), b.begin()), show("scatter", b);
  thrust::scatter_if(ALL(map), map.begin(), a.begin(), b.begin()), show("scatter_if", b);
  thrust::reverse(b.begin(), b.end() - 1), show("reverse", b);
  thrust::reverse_copy(ALL(map), b.begin()), show("reverse_copy", b);
  SHOW(thrust::swap_ranges(a.begin(), a.begin() + 2, b.begin() + 3) - b.begin());
  show("swap_ranges", b);
  thrust::generate_n(b.begin(), 3, [] __device__ { return 42; }), show("generate_n", b);

  thrust::device_vector<float> steps(4);
  thrust::sequence(ALL(steps), 0.5f, 0.25f), show("steps", steps);

  thrust::host_vector<int> host(5);
  thrust::generate(ALL(host), rand), show("rand", host);
  thrust::generate(ALL(host), [next = 1]() mutable { return next *= 3; }), show("stateful", host);
  int plain[4];
  thrust::sequence(thrust::host, plain, plain + 4, 3), show("plain", plain, plain + 4);

  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int* raw = thrust::raw_pointer_cast(a.data());
  thrust::fill(thrust::cuda::par_nosync.on(stream), raw, raw + 6, 2);
  thrust::transform(thrust::cuda::par.on(stream), raw, raw + 3, raw, _1 << 2), show("stream", a);
  cudaStreamDestroy(stream);
}
