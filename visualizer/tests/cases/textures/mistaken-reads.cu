#include "common/objects.h"
__global__ void read(cudaTextureObject_t bytes, cudaTextureObject_t too_long, float* out) {
  out[0] = tex1D<float>(bytes, 0);          // expect-error: format-mismatch
  out[1] = tex1Dfetch<unsigned>(bytes, 0);  // expect-error: format-mismatch
  out[2] = tex1D<float>(too_long, 0);       // expect-error: format-mismatch
  out[3] = tex1Dfetch<float>(too_long, 5);  // expect-error: out-of-bounds
}
__global__ void write(cudaSurfaceObject_t row) {
  surf1Dwrite(1.0f, row, threadIdx.x);  // expect-error: misaligned-access
}
// message: A surface takes `x` in bytes
int main() {
  const unsigned char bytes[16] = {};
  float* out;
  cudaMalloc(&out, 16);
  cudaArray_t array = row_of(bytes);
  RUN(read, texture_of(resource_of(array)),
      texture_of(resource_of(out, 64)), out);
  const cudaResourceDesc resource = resource_of(array);
  cudaSurfaceObject_t row;
  cudaCreateSurfaceObject(&row, &resource);
  write<<<1, 4>>>(row);
  cudaDeviceSynchronize();
}
