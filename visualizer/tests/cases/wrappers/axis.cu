// `dim` picks a dimension, so the tensor has others on both sides of it.
#include <torch/extension.h>
__global__ void add_along(const float* in, float* out, long outer, long length, long inner) {
  const long i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= outer * inner) return;
  float sum = 0;
#ifdef FIXED
  for (long j = 0; j < length; j++) sum += in[(i / inner * length + j) * inner + i % inner];
#else
  for (long j = 0; j < length; j++) sum += in[i * length + j * inner];  // expect: out-of-bounds
#endif
  out[i] = sum;
}
torch::Tensor sum_along(torch::Tensor x, int64_t dim) {
  auto sizes = x.sizes().vec();
  long outer = 1, inner = 1;
  for (int d = 0; d < dim; d++) outer *= sizes[d];
  for (int d = dim + 1; d < x.dim(); d++) inner *= sizes[d];
  const long length = sizes[dim];
  sizes[dim] = 1;
  auto y = torch::empty(sizes, x.options());
  add_along<<<(outer * inner + 63) / 64, 64>>>(x.data_ptr<float>(), y.data_ptr<float>(), outer, length, inner);
  return y;
}
