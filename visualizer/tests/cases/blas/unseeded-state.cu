// A state that nothing wrote, and one that is all zeros.
#include <curand_kernel.h>
__device__ curandStatePhilox4_32_10_t philox[4];
__device__ curandStateMRG32k3a mrg[4];
__device__ curandState xorwow[4];

__global__ void seed(curandState* states) {
  const int id = threadIdx.x;
  curand_init(1, id, 0, states + id), curand_init(1, id, 0, xorwow + id);
  curand_init(1, id, 0, philox + id), curand_init(1, id, 0, mrg + id);
}
__global__ void draw(curandState* states, float* out) {
  const int id = threadIdx.x;
  curandState mine = states[id];
  out[id] = curand_uniform(&mine);         // expect-error: uninitialized-read
  out[id] += curand_uniform(xorwow + id);  // expect-error: uninitialized-read
  out[id] += curand_uniform(philox + id);  // expect-error: uninitialized-read
  out[id] += curand_uniform(mrg + id);     // expect-error: uninitialized-read
}
int main() {
  curandState* states;
  float* out;
  cudaMalloc(&states, 4 * sizeof *states), cudaMalloc(&out, 4 * sizeof *out);
#ifdef FIXED
  seed<<<1, 4>>>(states);
#endif
  draw<<<1, 4>>>(states, out);
  cudaDeviceSynchronize();
}
// message: `curand_uniform` is given a state that was never seeded
// message: Each thread must seed its own state
