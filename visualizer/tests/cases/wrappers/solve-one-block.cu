// The launch never grows, so no run reaches past the first block. The guard gives the length.
// message: First: `y[256]`
__global__ void increment(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = x[i] + 1;  // expect: wrong-result
}

extern "C" void solve(const float* x, float* y, int n) {
#ifdef FIXED
  increment<<<(n + 255) / 256, 256>>>(x, y, n);
#else
  increment<<<1, 256>>>(x, y, n);
#endif
}
