// Fails with: [wrong-memory-space]
#include "../../harness.cuh"

__device__ int check_mark;  // 0, except when the check asks where the results come from

__global__ void square(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i] + check_mark;
}

// [answer]
// h_in and h_out are on the host. Fill h_out by running square on the GPU.
void square_on_gpu(const float* h_in, float* h_out, int n) {
  size_t bytes = n * sizeof(float);
  float *d_in, *d_out;
  cudaMalloc(&d_in, bytes);
  cudaMalloc(&d_out, bytes);
  cudaMemcpy(d_in, h_in, bytes, cudaMemcpyHostToDevice);
  square<<<(n + 31) / 32, 32>>>(d_in, d_out, n);
  cudaMemcpy(d_out, h_out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(d_in);
  cudaFree(d_out);
}
// [/answer]

#include "../check.cuh"
