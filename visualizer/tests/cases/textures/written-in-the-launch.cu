// No barrier refreshes the texture cache.
#include "common/objects.h"
__global__ void fill(float* data) { data[threadIdx.x] = threadIdx.x; }
__global__ void shift(cudaTextureObject_t cached, float* data, float* out) {
#ifndef FIXED
  data[threadIdx.x] = 1;
  __syncthreads();
#endif
  out[threadIdx.x] = tex1Dfetch<float>(cached, threadIdx.x + 1);  // expect: race
}
// message: `tex1Dfetch` reads an element of `data` that this launch wrote
int main() {
  float *data, *out;
  cudaMalloc(&data, 256), cudaMalloc(&out, 256);
  fill<<<1, 64>>>(data);
  shift<<<1, 64>>>(texture_of(resource_of(data, 256)), data, out);
  cudaDeviceSynchronize();
}
