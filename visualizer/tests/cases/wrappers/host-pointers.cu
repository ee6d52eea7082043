// A wrapper that takes the host's arrays, and copies them for itself.
__global__ void twice(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];  // expect: out-of-bounds
}
void double_all(const float* in, float* out, int n) {
  const size_t bytes = n * sizeof(float);
  float *d_in, *d_out;
  cudaMalloc(&d_in, bytes);
#ifdef FIXED
  cudaMalloc(&d_out, bytes);
#else
  cudaMalloc(&d_out, n);
#endif
  cudaMemcpy(d_in, in, bytes, cudaMemcpyHostToDevice);
  twice<<<(n + 63) / 64, 64>>>(d_in, d_out, n);
  cudaMemcpy(out, d_out, bytes, cudaMemcpyDeviceToHost);  // expect: out-of-bounds
  cudaFree(d_in);
  cudaFree(d_out);
}
