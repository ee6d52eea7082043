// A generator's output is counted in elements, and is on the generator's side.
#include <curand.h>
int main() {
  float host[8], *device;
  cudaMalloc(&device, sizeof host);
  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  curandGenerateNormal(generator, device, 7, 0, 1);       // expect-warning: failed-call
  curandGenerateUniform(generator, device, sizeof host);  // expect-error: out-of-bounds
  curandGenerateUniform(generator, host, 8);              // expect-error: wrong-memory-space
  curandDestroyGenerator(generator);
}
// message: which must be a multiple of 2
// message: `curandCreateGeneratorHost`
