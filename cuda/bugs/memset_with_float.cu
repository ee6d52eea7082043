// cudaMemset fills bytes. Asked for 1.5f, it puts 1 in each, and four of those make 2.4e-38.
#include <stdio.h>

__global__ void fill(float* weights, float value) { weights[threadIdx.x] = value; }

int main() {
  const int n = 32;
  float first, *d_weights;
  // [host]
  cudaMalloc(&d_weights, n * sizeof(float));
#ifdef FIXED
  fill<<<1, n>>>(d_weights, 1.5f);
#else
  cudaMemset(d_weights, 1.5f, n * sizeof(float));  // expect: constant-conversion
#endif
  // [/host]
  cudaMemcpy(&first, d_weights, sizeof(first), cudaMemcpyDeviceToHost);
  printf("the first weight is %g, and should be 1.5\n", first);
  cudaFree(d_weights);
}
