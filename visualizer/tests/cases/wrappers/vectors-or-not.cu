// The wrapper turns to a second kernel where four does not divide the size, so such sizes are tried.
#include <torch/extension.h>
__global__ void copy_quads(const float* x, float* y, int n) {
  const int i = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n) *(float4*)&y[i] = *(const float4*)&x[i];
}
__global__ void copy_each(const float* x, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i >= n) return;
#endif
  y[i] = x[i];  // expect: out-of-bounds
}
void copy(torch::Tensor x, torch::Tensor y, const at::Scalar& unused, std::optional<int> limit) {
  const int n = limit.value_or(x.numel());
  const auto kernel = n % 4 == 0 ? copy_quads : copy_each;
  kernel<<<(n + 31) / 32, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), n);
}
