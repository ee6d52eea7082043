// Another kernel would seed these states, so the harness does.
// message: `draw_xorwow` had no problem
// message: `draw_philox` had no problem
// message: `draw_mrg` had no problem
#include <curand_kernel.h>

__global__ void draw_xorwow(curandState* states, float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = curand_uniform(&states[i]);
}

__global__ void draw_philox(curandStatePhilox4_32_10_t* states, float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = curand_normal(&states[i]);
}

__global__ void draw_mrg(curandStateMRG32k3a* states, float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = curand_uniform(&states[i]);
}
