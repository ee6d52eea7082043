// What a fetch gives for each format of texel, as it is stored or as a normalised float.
#include <cuda_fp16.h>

#include "textures/making.h"

template <class T>
void describe(const char* name) {
  const cudaChannelFormatDesc d = cudaCreateChannelDesc<T>();
  printf("%s: %d %d %d %d, kind %d\n", name, d.x, d.y, d.z, d.w, (int)d.f);
}
#define DESCRIBE(T) describe<T>(#T)

template <class T>
__global__ void scalars(cudaTextureObject_t t) {
  for (float x = -0.5f; x < 4; ++x) printf(" %.9g", (double)tex1D<T>(t, x));
  printf("\n");
}
template <class T>
__global__ void fours(cudaTextureObject_t t) {
  for (float x = -0.5f; x < 2; ++x) {
    const T v = tex1D<T>(t, x);
    printf(" (%.9g %.9g %.9g %.9g)", (double)v.x, (double)v.y, (double)v.z, (double)v.w);
  }
  printf("\n");
}
__global__ void doubles(cudaTextureObject_t t) {
  int2 halves;
  tex1Dfetch(&halves, t, 1);
  printf("%g\n", __hiloint2double(halves.y, halves.x));
}

template <class T>
cudaTextureObject_t row_of(const T (&texels)[4], int as_floats = 0,
                           cudaChannelFormatDesc format = cudaCreateChannelDesc<T>()) {
  return texture_of(resource_of(array_of(texels, {4, 0, 0}, 0, format)),
                    reading(cudaAddressModeBorder, 0, 0, as_floats));
}

int main() {
  DESCRIBE(char), DESCRIBE(signed char), DESCRIBE(unsigned char), DESCRIBE(short);
  DESCRIBE(unsigned), DESCRIBE(float), DESCRIBE(char1), DESCRIBE(uchar4), DESCRIBE(ushort2);
  DESCRIBE(int2), DESCRIBE(float4), DESCRIBE(float3), DESCRIBE(double), DESCRIBE(long);
  DESCRIBE(bool), DESCRIBE(half);
  const cudaChannelFormatDesc halves[] = {cudaCreateChannelDescHalf(), cudaCreateChannelDescHalf1(),
                                          cudaCreateChannelDescHalf2(), cudaCreateChannelDescHalf4()};
  for (auto d : halves) printf("%d %d %d %d, kind %d\n", d.x, d.y, d.z, d.w, (int)d.f);

  const unsigned char bytes[] = {1, 77, 128, 255};
  const signed char signed_bytes[] = {-128, -127, 5, 127};
  const unsigned short words[] = {1, 7777, 32768, 65535};
  const short signed_words[] = {-32768, -32767, 5, 32767};
  const int ints[] = {-7, 1 << 30, 0x40490fdb, 300};
  const unsigned short half_bits[] = {0x3c00, 0xc100, 0x0001, 0x7c00};
  RUN(scalars<unsigned char>, row_of(bytes));
  RUN(scalars<int>, row_of(bytes));
  RUN(scalars<float>, row_of(bytes));
  RUN(scalars<float>, row_of(bytes, 1));
  RUN(scalars<char>, row_of(signed_bytes));
  RUN(scalars<int>, row_of(signed_bytes));
  RUN(scalars<float>, row_of(signed_bytes, 1));
  RUN(scalars<unsigned short>, row_of(words));
  RUN(scalars<float>, row_of(words, 1));
  RUN(scalars<short>, row_of(signed_words));
  RUN(scalars<float>, row_of(signed_words, 1));
  RUN(scalars<unsigned>, row_of(ints));
  RUN(scalars<unsigned char>, row_of(ints));
  RUN(scalars<float>, row_of(half_bits, 0, halves[0]));

  const uchar4 colours[] = {{1, 2, 3, 4}, {50, 100, 150, 255}, {}, {}};
  const short2 pairs[] = {{-1, 2}, {300, -400}, {}, {}};
  const float4 points[] = {{1, 2, 3, 4}, {0.5f, -0.0f, 1e-40f, INFINITY}, {}, {}};
  const float singles[] = {1, 2, 3, 4};
  RUN(fours<uchar4>, row_of(colours));
  RUN(fours<float4>, row_of(colours, 1));
  RUN(fours<short4>, row_of(pairs));
  RUN(fours<float4>, row_of(pairs, 1));
  RUN(fours<float4>, row_of(points));
  RUN(fours<float4>, row_of(singles));
  RUN(scalars<float>, row_of(points));

  cudaTextureDesc framed = reading(cudaAddressModeBorder);
  for (int i = 0; i < 4; ++i) framed.borderColor[i] = 0.3f + i;
  RUN(fours<float4>, texture_of(resource_of(array_of(points, {4, 0, 0})), framed));
  RUN(fours<uchar4>, texture_of(resource_of(array_of(colours, {4, 0, 0})), framed));
  framed.readMode = cudaReadModeNormalizedFloat;
  RUN(fours<float4>, texture_of(resource_of(array_of(colours, {4, 0, 0})), framed));

  const double reals[] = {1.5, -2.25e100};
  void* memory;
  cudaMalloc(&memory, sizeof reals);
  cudaMemcpy(memory, reals, sizeof reals, cudaMemcpyHostToDevice);
  RUN(doubles, texture_of(resource_of(
                   memory, cudaCreateChannelDesc(32, 32, 0, 0, cudaChannelFormatKindSigned), 16)));
}
