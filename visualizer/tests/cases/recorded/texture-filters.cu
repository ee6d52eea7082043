// The filter's fixed point, to the last bit: its weights, its rounding, and how it cuts coordinates.
#include <initializer_list>

#include "textures/making.h"

__device__ float fraction(unsigned seed) { return (seed * 2654435761u >> 12) / 1048576.0f; }

__global__ void blend(cudaTextureObject_t t, unsigned* checksum) {
  const unsigned seed = 3 * threadIdx.x;
  const float2 value = tex3D<float2>(t, 0.25f + 1.5f * fraction(seed), 0.5f + fraction(seed * seed),
                                     0.5f + fraction(seed * seed * seed));
  if (threadIdx.x == 5) printf("%.9g %.9g, ", value.x, value.y);
  atomicAdd(checksum, (__float_as_uint(value.x) + 3 * __float_as_uint(value.y)) * (2 * seed + 1));
}
__global__ void at_edges(cudaTextureObject_t t, int width, unsigned* checksum) {
  const int i = threadIdx.x * 89 % width;
  if (tex1D<unsigned char>(t, i / (float)width) != i % 2) atomicAdd(checksum, 1);
}

unsigned* checksum;
void show_checksum() {
  unsigned value;
  cudaMemcpy(&value, checksum, 4, cudaMemcpyDeviceToHost);
  cudaMemset(checksum, 0, 4);
  printf("%u\n", value);
}

template <class T>
void blend_all(int step, int as_floats, cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) {
  T texels[8];
  for (int i = 0; i < 8; ++i) texels[i].x = (i * 5 % 8 + 3) * step, texels[i].y = (11 - i) * step;
  for (cudaExtent extent : {cudaExtent{2, 1, 1}, cudaExtent{2, 2, 1}, cudaExtent{2, 2, 2}}) {
    blend<<<1, 64>>>(texture_of(resource_of(array_of(texels, extent, 0, format)),
                                reading(cudaAddressModeClamp, true, false, as_floats)),
                     checksum);
    show_checksum();
  }
}

int main() {
  cudaMalloc(&checksum, 4);
  cudaMemset(checksum, 0, 4);
  blend_all<float2>(1234567, false);
  blend_all<uchar2>(23, true);
  blend_all<ushort2>(5903, true);
  blend_all<short2>(-2903, true);
  blend_all<ushort2>(307, false, cudaCreateChannelDescHalf2());

  static unsigned short stripes[35000];
  for (unsigned short& pair : stripes) pair = 0x100;
  for (size_t width : {7, 8000, 9000, 60000, 70000}) {
    const auto row = resource_of(array_of((unsigned char*)stripes, {width, 0, 0}));
    at_edges<<<1, 128>>>(texture_of(row, reading(cudaAddressModeClamp, false, true)), width, checksum);
    show_checksum();
  }
}
