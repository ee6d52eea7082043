// `n` counts the outputs, and `m` is known for a window by how it is used.
__global__ void filter(const float* x, const float* taps, float* y, int n, int m) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
  for (int j = 0; j < m; j++) sum += x[i + j] * taps[j];
  y[i] = sum;
}
