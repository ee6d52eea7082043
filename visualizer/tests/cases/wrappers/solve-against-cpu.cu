// A plain function with the same parameters shows that the last block is missing.
__global__ void twice(const float* in, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];  // expect: wrong-result
}
void solve_on_cpu(const float* in, float* out, int n) {
  for (int i = 0; i < n; i++) out[i] = 2 * in[i];
}
extern "C" void solve(const float* in, float* out, int n) {
#ifdef FIXED
  twice<<<(n + 63) / 64, 64>>>(in, out, n);
#else
  twice<<<max(1, n / 64), 64>>>(in, out, n);
#endif
}
