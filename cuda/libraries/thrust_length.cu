// The length of a vector with Thrust: no kernel, no launch and no cudaMalloc in sight.
// Try: thrust_length --n=10000000
#include <thrust/device_vector.h>
#include <thrust/system_error.h>
#include <thrust/transform_reduce.h>

#include <cuda/std/functional>

#include "../common/common.h"

// [length]
struct Square {
  __host__ __device__ float operator()(float x) const { return x * x; }
};

float length(const std::vector<float>& h_values) {
  thrust::device_vector<float> d_values = h_values;  // allocates and copies; frees itself
  float sum = thrust::transform_reduce(d_values.begin(), d_values.end(), Square(), 0.0f,
                                       cuda::std::plus<float>());
  return sqrtf(sum);
}
// [/length]

int main(int argc, char** argv) {
  Arguments args(argc, argv);
  int n = args.number("n", 20000, 1, MAX_COUNT);
  args.done();
  require_gpu(n * sizeof(float));

  std::vector<float> h_values = random_values(n, 1);
  double sum = 0;
  for (float x : h_values) sum += (double)x * x;
  std::vector<float> expected(1, (float)sqrt(sum));

  try {
    std::vector<float> got(1, length(h_values));
    return matches("length", got, expected, 1e-5 * expected[0]) ? 0 : 1;
  } catch (const thrust::system_error& error) {  // Thrust reports errors by throwing
    fprintf(stderr, "Thrust failed: %s\n", error.what());
    return 1;
  }
}
