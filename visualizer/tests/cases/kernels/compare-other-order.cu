void add_cpu(int n, const float* h_a, const float* h_b, float* h_c) {
  for (int i = 0; i < n; i++) h_c[i] = h_a[i] + h_b[i];
}
__global__ void add(const float* d_a, const float* d_b, float* d_c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n) d_c[i] = d_a[i] + d_b[i];
#else
  if (i < n) d_c[i] = d_a[i] - d_b[i];  // expect: wrong-result
#endif
}
