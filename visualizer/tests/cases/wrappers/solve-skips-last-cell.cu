// The last cell has no neighbour, and is left alone at every size.
// message: `solve` had no problem
__global__ void differences(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (i < n - 1) y[i] = x[i + 1] - x[i];
}

extern "C" void solve(const float* x, float* y, int n) { differences<<<(n + 255) / 256, 256>>>(x, y, n); }
