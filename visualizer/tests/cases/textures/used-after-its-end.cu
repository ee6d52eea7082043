#include "common/objects.h"
__global__ void of_destroyed(cudaTextureObject_t image, float* out) {
  *out = tex1D<float>(image, 0);  // expect-error: use-after-free
}
__global__ void of_freed(cudaTextureObject_t image, float* out) {
  *out = tex1D<float>(image, 0);  // expect-error: use-after-free
}
__global__ void of_nothing(cudaTextureObject_t image, float* out) {
  *out = tex1D<float>(image, 0);  // expect-error: out-of-bounds
}
int main() {
  float pixels[2] = {1, 2}, *out;
  cudaMalloc(&out, sizeof(float));
  cudaArray_t array = row_of(pixels);
  const cudaTextureObject_t first = texture_of(resource_of(array));
  const cudaTextureObject_t second = texture_of(resource_of(array));
  cudaDestroyTextureObject(first);
  RUN(of_destroyed, first, out);
  RUN(of_nothing, 0, out);  // message: never created or bound
  cudaFreeArray(array);
  RUN(of_freed, second, out);
  cudaDestroyTextureObject(first);  // expect-error: invalid-free
}
