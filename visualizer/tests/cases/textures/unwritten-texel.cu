// Only the first row is copied. A blend that gives the second no weight does not read it.
#include "common/objects.h"
__global__ void sample(cudaTextureObject_t image) {
  printf("%g\n", tex2D<float>(image, 1.0f, 0.5f));
  printf("%g\n", tex2D<float>(image, 1.0f, 0.75f));  // expect: uninitialized-read
}
int main() {
  const float pixels[2][2] = {{1, 2}, {3, 4}};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 2, 2);
#ifdef FIXED
  cudaMemcpy2DToArray(array, 0, 0, pixels, 8, 8, 2, cudaMemcpyHostToDevice);
#else
  cudaMemcpy2DToArray(array, 0, 0, pixels, 8, 8, 1, cudaMemcpyHostToDevice);
#endif
  RUN(sample, texture_of(resource_of(array), cudaFilterModeLinear));
}
