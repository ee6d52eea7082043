// Which texel a coordinate names, in each address mode and for each shape of texture.
#include "textures/making.h"

__global__ void along_row(cudaTextureObject_t t, float scale) {
  const float at[] = {-11.5f, -5.25f, -5, -1.25f, -0.25f, 0,   0.25f, 0.9999f, 1,        2.75f,
                      4.75f,  5,      5.25f, 6.5f, 9.75f, 10, 12.5f, 1e9f,  INFINITY, -INFINITY, NAN};
  for (float x : at) printf(" %g", tex1D<float>(t, x / scale));
  printf("\n");
}
__global__ void in_plane(cudaTextureObject_t t, float width, float height) {
  for (float y = -1.25f; y < 5; y += 1.5f) {
    for (float x = -1.25f; x < 6; x += 2) printf(" %g", tex2D<float>(t, x / width, y / height));
  }
  printf("\n");
}
__global__ void in_volume(cudaTextureObject_t t) {
  for (float z = -1; z < 4; z += 0.75f) printf(" %g", tex3D<float>(t, 1.25f, 2, z));
  printf("\n");
}
__global__ void in_layers(cudaTextureObject_t rows, cudaTextureObject_t planes) {
  for (int layer = -1; layer < 4; ++layer) {
    printf(" %g %g", tex1DLayered<float>(rows, 1.75f, layer),
           tex2DLayered<float>(planes, 1.75f, 1.25f, layer));
  }
  printf("\n");
}
__global__ void on_cube(cudaTextureObject_t cube, cudaTextureObject_t cubes) {
  const float3 towards[] = {{1, .3f, .6f},  {-1, .3f, -.6f}, {.3f, 2, -.6f}, {-.3f, -1, -.6f},
                            {.3f, -.6f, 1}, {.3f, .6f, -4},  {1, 1, 1},      {1, -1, .5f}};
  for (float3 d : towards) {
    printf(" %g %g", texCubemap<float>(cube, d.x, d.y, d.z),
           texCubemapLayered<float>(cubes, d.x, d.y, d.z, 1));
  }
  printf("\n");
}
__global__ void by_index(cudaTextureObject_t t) {
  for (int i = -2; i < 8; ++i) printf(" %g", tex1Dfetch<float>(t, i));
  printf("\n");
}
__global__ void other_forms(cudaTextureObject_t row, cudaTextureObject_t plane,
                            cudaTextureObject_t volume) {
  float a, b, c;
  tex1D(&a, row, 1.5f), tex2D(&b, plane, 1.5f, 1.5f), tex3D(&c, volume, 1.5f, 1.5f, 1.5f);
  printf("pointers %g %g %g\n", a, b, c);
  printf("levels %g %g %g\n", tex1DLod<float>(row, 1.5f, 2), tex2DLod<float>(plane, 1.5f, 1.5f, 0),
         tex3DLod<float>(volume, 1.5f, 1.5f, 1.5f, 1));
  printf("slopes %g %g %g\n", tex1DGrad<float>(row, 1.5f, 1, 2),
         tex2DGrad<float>(plane, 1.5f, 1.5f, {1, 0}, {0, 4}),
         tex3DGrad<float>(volume, 1.5f, 1.5f, 1.5f, {}, {}));
  printf("other ranks %g %g\n", tex2D<float>(row, 1.5f, 0.5f), tex1D<float>(plane, 1.5f));
  for (float x = 0.25f; x < 5; x += 1.75f) {
    const float4 four = tex2Dgather<float4>(plane, x, 1.25f);
    printf("gather %g %g %g %g\n", four.x, four.y, four.z, four.w);
  }
}

int main() {
  float texels[192];
  for (int i = 0; i < 192; ++i) texels[i] = 16 * (i + 1);
  const auto row = resource_of(array_of(texels, {5, 0, 0}));
  const auto plane = resource_of(array_of(texels, {4, 3, 0}, cudaArrayTextureGather));
  const auto volume = resource_of(array_of(texels, {4, 3, 3}));
  float* memory;
  cudaMalloc(&memory, sizeof texels);
  cudaMemcpy(memory, texels, sizeof texels, cudaMemcpyHostToDevice);
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();

  for (int mode = 0; mode < 4; ++mode) {
    for (int variant = 0; variant < 4; ++variant) {
      const int linear = variant % 2, normalized = variant / 2;
      cudaTextureDesc how = reading(mode, linear, normalized);
      if (normalized) how.borderColor[0] = -64;
      printf("mode %d, linear %d, normalized %d\n", mode, linear, normalized);
      RUN(along_row, texture_of(row, how), normalized ? 5 : 1);
      RUN(in_plane, texture_of(plane, how), normalized ? 4 : 1, normalized ? 3 : 1);
      RUN(in_plane, texture_of(resource_of(memory, format, 4, 3, 32), how), normalized ? 4 : 1,
          normalized ? 3 : 1);
      if (!normalized) RUN(in_volume, texture_of(volume, how));
      if (!linear) RUN(by_index, texture_of(resource_of(memory, format, 22), how));
    }
  }
  for (int linear = 0; linear < 2; ++linear) {
    const cudaTextureDesc how = reading(cudaAddressModeBorder, linear);
    RUN(in_layers, texture_of(resource_of(array_of(texels, {4, 0, 3}, cudaArrayLayered)), how),
        texture_of(resource_of(array_of(texels, {4, 3, 3}, cudaArrayLayered)), how));
    const cudaTextureDesc round = reading(cudaAddressModeWrap, linear, 1);
    RUN(on_cube, texture_of(resource_of(array_of(texels, {4, 4, 6}, cudaArrayCubemap)), round),
        texture_of(resource_of(array_of(texels, {4, 4, 12}, cudaArrayCubemap | cudaArrayLayered)),
                   round));
  }
  RUN(other_forms, texture_of(row), texture_of(plane), texture_of(volume));
}
