// Surfaces of every shape, and what each boundary mode does past their edges.
#include "textures/making.h"

using Surface = cudaSurfaceObject_t;

__global__ void write_all(Surface row, Surface plane, Surface volume, Surface rows, Surface planes) {
  surf1Dwrite(-1, row, 4);
  surf2Dwrite(make_short2(2, 0), plane, 8, 1);
  surf2Dwrite((unsigned char)1, plane, 1, 0);
  surf2Dwrite(-3, plane, 40, 7, cudaBoundaryModeClamp);
  surf2Dwrite(-4, plane, -4, 1, cudaBoundaryModeZero);
  surf3Dwrite(make_int2(-5, -6), volume, 8, 2, 1);
  surf1DLayeredwrite(-7, rows, 4, 1);
  surf2DLayeredwrite(-8, planes, 4, 2, 1);
}
__global__ void read_all(Surface row, Surface plane, Surface volume, Surface rows, Surface planes) {
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 16; x += 4) printf(" %d", surf2Dread<int>(plane, x, y));
  }
  int a, b, c, d, e;
  surf1Dread(&a, row, 4), surf2Dread(&b, plane, 8, 1), surf3Dread(&c, volume, 12, 2, 1);
  surf1DLayeredread(&d, rows, 4, 1), surf2DLayeredread(&e, planes, 4, 2, 1);
  printf("\n%d %d %d %d %d\n", a, b, c, d, e);
  for (int at = -2; at < 6; ++at) {
    printf("%d: %d %d %d %d %d %d %d\n", at, surf2Dread<int>(plane, 4 * at, 1, cudaBoundaryModeClamp),
           surf1Dread<int>(row, 4 * at, cudaBoundaryModeZero),
           surf1Dread<int>(row, 4 * abs(at), cudaBoundaryModeClamp),
           surf2Dread<int>(plane, 4, at, cudaBoundaryModeClamp),
           surf3Dread<int>(volume, 4, 1, at, cudaBoundaryModeClamp),
           surf1DLayeredread<int>(rows, 0, at, cudaBoundaryModeClamp),
           surf2DLayeredread<int>(planes, 0, 0, at, cudaBoundaryModeZero));
  }
}
__global__ void read_at(Surface plane, int x, int* out) { *out = surf2Dread<int>(plane, x, 0); }

int main() {
  int texels[24], *out;
  for (int i = 0; i < 24; ++i) texels[i] = i + 1;
  const auto surface = [&](cudaExtent extent, unsigned flags) {
    return surface_of(array_of(texels, extent, flags | cudaArraySurfaceLoadStore));
  };
  const Surface row = surface({4, 0, 0}, 0), plane = surface({4, 3, 0}, 0);
  const Surface volume = surface({4, 3, 2}, 0), rows = surface({4, 0, 2}, cudaArrayLayered);
  const Surface planes = surface({4, 3, 2}, cudaArrayLayered);
  RUN(write_all, row, plane, volume, rows, planes);
  RUN(read_all, row, plane, volume, rows, planes);
  cudaMalloc(&out, sizeof(int));
  printf("past the edge -> %d\n", (int)RUN(read_at, plane, 16, out));
}
