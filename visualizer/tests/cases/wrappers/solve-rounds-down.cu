// A grid that is rounded down has no block at all for a short array.
__global__ void add(const float* a, const float* b, float* c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}
extern "C" void solve(const float* A, const float* B, float* C, int N) {
#ifdef FIXED
  const int blocks = (N + 255) / 256;
#else
  const int blocks = N / 256;
#endif
  add<<<blocks, 256>>>(A, B, C, N);  // expect: invalid-launch
  cudaDeviceSynchronize();
}
