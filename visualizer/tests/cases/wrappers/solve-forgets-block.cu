// It is right while one block is enough, and only from there on is anything reported.
// message: The smallest that goes wrong has `n = 257`
__global__ void increment(const float* x, float* y, int n) {
  int i = threadIdx.x;
  if (i < n) y[i] = x[i] + 1;  // expect: race
}

extern "C" void solve(const float* x, float* y, int n) { increment<<<(n + 255) / 256, 256>>>(x, y, n); }
