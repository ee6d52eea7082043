// The vector add of timing/timing.cu, with only what a profile needs. Its argument is the size.
#include <stdlib.h>

// [kernels]
__global__ void add(const float* a, const float* b, float* c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}
// [/kernels]

int main(int argc, char** argv) {
  int n = argc > 1 ? atoi(argv[1]) : 1 << 26;
  float *a, *b, *c;
  cudaMalloc(&a, n * sizeof(float));
  cudaMalloc(&b, n * sizeof(float));
  cudaMalloc(&c, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaMemset(b, 0, n * sizeof(float));
  add<<<(n + 255) / 256, 256>>>(a, b, c, n);
  cudaFree(a);
  cudaFree(b);
  cudaFree(c);
}
