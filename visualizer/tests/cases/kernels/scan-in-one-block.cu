// Two elements a thread, and a size that must be a power of two.
__global__ void prescan(float* out, const float* in, int n) {
  extern __shared__ float sums[];
  int t = threadIdx.x, gap = 1;
  sums[2 * t] = in[2 * t];
  sums[2 * t + 1] = in[2 * t + 1];
  for (int d = n >> 1; d > 0; d >>= 1, gap *= 2) {
    __syncthreads();
    if (t < d) sums[gap * (2 * t + 2) - 1] += sums[gap * (2 * t + 1) - 1];
  }
  if (t == 0) sums[n - 1] = 0;
  for (int d = 1; d < n; d *= 2) {
    gap >>= 1;
    __syncthreads();
    if (t >= d) continue;
    int left = gap * (2 * t + 1) - 1, right = left + gap;
    float kept = sums[left];
    sums[left] = sums[right];
    sums[right] += kept;
  }
  __syncthreads();
  out[2 * t] = sums[2 * t];
  out[2 * t + 1] = sums[2 * t + 1];
}
