// __restrict__ promises that the arrays are separate, so nvcc reads in[i] only once.
#include <stdio.h>

// [kernel]
#ifdef FIXED
__global__ void add_twice(const int* in, int* out) {
#else
__global__ void add_twice(const int* __restrict__ in, int* __restrict__ out) {
#endif
  int i = threadIdx.x;
  out[i] += in[i];  // expect: aliased-restrict
  out[i] += in[i];
}
// [/kernel]

int main() {
  int value = 1, *d_value;
  cudaMalloc(&d_value, sizeof(value));
  cudaMemcpy(d_value, &value, sizeof(value), cudaMemcpyHostToDevice);
  // [launch]
  add_twice<<<1, 1>>>(d_value, d_value);
  // [/launch]
  cudaMemcpy(&value, d_value, sizeof(value), cudaMemcpyDeviceToHost);
  printf("1 doubled twice is %d, and should be 4\n", value);
  cudaFree(d_value);
}
