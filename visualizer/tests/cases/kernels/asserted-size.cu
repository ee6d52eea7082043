// A case that the kernel turns down is no finding.
#include <assert.h>
__global__ void pair_sums(const float* in, float* out, int n) {
  assert(n % 2 == 0);
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (2 * i < n) out[i] = in[2 * i] + in[2 * i + 1];
}
