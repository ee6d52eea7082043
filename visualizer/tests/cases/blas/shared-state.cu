// Threads that draw from one state race for it.
#include <curand_kernel.h>
__device__ curandState state;
__global__ void seed() { curand_init(1, 0, 0, &state); }
__global__ void draw(float* out) {
  out[threadIdx.x] = curand_uniform(&state);  // expect-error: race
}
int main() {
  float* out;
  cudaMalloc(&out, 64 * sizeof *out);
  seed<<<1, 1>>>();
  draw<<<1, 64>>>(out);
  cudaDeviceSynchronize();
}
