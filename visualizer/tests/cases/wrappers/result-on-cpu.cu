// A tensor that is made without options is on the CPU.
#include <torch/extension.h>
__global__ void negate(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = -x[i];  // expect: wrong-memory-space
}
torch::Tensor negated(torch::Tensor x) {
  const int n = x.size(0);
#ifdef FIXED
  auto y = torch::empty({n}, x.options());
#else
  auto y = torch::empty({n});
#endif
  negate<<<(n + 31) / 32, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), n);
  return y;
}
