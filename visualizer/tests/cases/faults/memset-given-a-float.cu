// cudaMemset fills bytes, so asking it for 1.5f makes every float 0x01010101.
#include <cstdio>
__global__ void fill(float* weights, float value) { weights[threadIdx.x] = value; }
__global__ void twice(float* weights) { weights[threadIdx.x] *= 2; }
int main() {
  const int n = 32;
  float *weights, first;
  cudaMalloc(&weights, n * sizeof(float));
#ifdef FIXED
  fill<<<1, n>>>(weights, 1.5f);
#else
  cudaMemset(weights, 1.5f, n * sizeof(float));  // expect-warning: constant-conversion
#endif
  twice<<<1, n>>>(weights);
  cudaMemcpy(&first, weights, sizeof first, cudaMemcpyDeviceToHost);
  printf("%g\n", first);
  return cudaFree(weights);
}
