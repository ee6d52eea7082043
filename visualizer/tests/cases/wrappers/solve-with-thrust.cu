// Thrust's kernels take their pointers inside a functor, and still need device memory.
// message: `solve` had no problem
#include <thrust/execution_policy.h>
#include <thrust/scan.h>

extern "C" void solve(const float* input, float* output, int N) {
  thrust::inclusive_scan(thrust::device, input, input + N, output);
}
