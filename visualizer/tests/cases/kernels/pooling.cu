// The output's sides follow from the input's.
__global__ void max_pool(const float* input, float* output, int channels, int in_h, int in_w, int out_h,
                         int out_w, int kernel_size, int stride) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= channels * out_h * out_w) return;
  int x = i % out_w, y = i / out_w % out_h, c = i / (out_w * out_h);
  float best = -1e30f;
  for (int r = 0; r < kernel_size; r++) {
    for (int s = 0; s < kernel_size; s++)
      best = fmaxf(best, input[(c * in_h + y * stride + r) * in_w + x * stride + s]);
  }
  output[i] = best;
}
