// Fails with: [race]
#include "../../harness.cuh"

__device__ int check_mark;  // 0, except when the check asks where the results come from

__global__ void square(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i] + check_mark;
}

// [answer]
// h_in and h_out are pinned. Copies go on one stream, and the kernel on another.
// When this returns, h_out must be ready.
void square_async(const float* h_in, float* h_out, float* d_in, float* d_out, int n,
                  cudaStream_t copies, cudaStream_t kernels) {
  cudaEvent_t copied, computed;
  cudaEventCreate(&copied);
  cudaEventCreate(&computed);

  cudaMemcpyAsync(d_in, h_in, n * sizeof(float), cudaMemcpyHostToDevice, copies);
  cudaEventRecord(copied, copies);
  cudaStreamWaitEvent(kernels, copied);
  square<<<(n + 63) / 64, 64, 0, kernels>>>(d_in, d_out, n);
  cudaMemcpyAsync(h_out, d_out, n * sizeof(float), cudaMemcpyDeviceToHost, copies);
  cudaStreamSynchronize(copies);

  cudaEventDestroy(copied);
  cudaEventDestroy(computed);
}
// [/answer]

#include "../check.cuh"
