// Four dimensions, a filter, an optional bias, and numbers that are no sizes.
#include <torch/extension.h>
__global__ void convolve(const float* x, const float* w, const float* bias, float* y, int C, int H, int W,
                         int F, int K, int OH, int OW, int stride, int padding, int total) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= total) return;
  int ox = i % OW, oy = i / OW % OH, f = i / OW / OH % F, n = i / OW / OH / F;
  float sum = bias != nullptr ? bias[f] : 0;
  for (int c = 0; c < C; ++c) {
    for (int k = 0; k < K * K; ++k) {
      int row = oy * stride - padding + k / K, column = ox * stride - padding + k % K;
#ifdef FIXED
      if (row < 0 || column < 0) continue;
#endif
      if (row >= H || column >= W) continue;
      sum += x[((n * C + c) * H + row) * W + column] * w[(f * C + c) * K * K + k];  // expect: out-of-bounds
    }
  }
  y[i] = sum;
}
torch::Tensor conv2d(torch::Tensor x, torch::Tensor weight, c10::optional<torch::Tensor> bias, int64_t stride, int64_t padding) {
  TORCH_CHECK(x.dim() == 4, "x has ", x.dim(), " dimensions");
  const int batch = x.size(0), channels = x.size(1), height = x.size(2), width = x.size(3);
  const int filters = weight.size(0), kernel_size = weight.size(2);
  const int OH = (height + 2 * padding - kernel_size) / stride + 1, OW = (width + 2 * padding - kernel_size) / stride + 1;
  auto y = torch::empty({batch, filters, OH, OW}, x.options());
  convolve<<<(y.numel() + 63) / 64, 64>>>(x.data_ptr<float>(), weight.data_ptr<float>(), bias ? bias->data_ptr<float>() : nullptr,
      y.data_ptr<float>(), channels, height, width, filters, kernel_size, OH, OW, stride, padding, y.numel());
  return y;
}
