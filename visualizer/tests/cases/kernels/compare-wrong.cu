void row_max_cpu(const float* in, float* out, int rows, int cols) {
  for (int r = 0; r < rows; r++) {
    out[r] = in[r * cols];
    for (int c = 1; c < cols; c++) out[r] = fmaxf(out[r], in[r * cols + c]);
  }
}
__global__ void row_max(const float* in, float* out, int rows, int cols) {
  int r = blockIdx.x * blockDim.x + threadIdx.x;
  if (r >= rows) return;
  float best = in[r * cols];
#ifdef FIXED
  for (int c = 1; c < cols; c++) best = fmaxf(best, in[r * cols + c]);
#else
  for (int c = 1; c < cols - 1; c++) best = fmaxf(best, in[r * cols + c]);
#endif
  out[r] = best;  // expect: wrong-result
}
