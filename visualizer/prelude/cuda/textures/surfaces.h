// Reads and writes of surfaces. They move plain bytes, and `x` counts bytes too.
#pragma once

#include <cuda/textures/objects.h>

enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };

// Null if there is nothing to read or write. A layer counts as unsigned, so -1 is past the last.
__device__ inline char* __surface_place(cudaSurfaceObject_t object, long bytes, long x, long y,
                                        long z, cudaSurfaceBoundaryMode mode) {
  const __texture* surface = (const __texture*)object;
  if (!__is_usable(surface)) return nullptr;
  if (x % bytes != 0) {
    __report("misaligned-access", "prelude-surface-bytes", cudaErrorMisalignedAddress);
    return nullptr;
  }
  const auto within = [](long at, long last) { return at < 0 ? 0 : at > last ? last : at; };
  const long row_bytes = surface->size[0] * surface->channels * surface->channel_bytes;
  const long column = within(x, (row_bytes / bytes - 1) * bytes);
  const long row = within(y, surface->size[1] - 1), slice = within(z, surface->size[2] - 1);
  if ((column == x && row == y && slice == z) || mode == cudaBoundaryModeClamp) {
    return surface->texel(0, row, slice) + column;
  }
  if (mode == cudaBoundaryModeTrap) {
    __report("out-of-bounds", "prelude-surface-edge", cudaErrorIllegalAddress);
  }
  return nullptr;
}

#define __SURFACE_MODE cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap
#define __SURFACE_ACCESS(name, parameters, place)                                           \
  template <class T>                                                                        \
  __device__ T name##read(cudaSurfaceObject_t surface, __LIST parameters, __SURFACE_MODE) { \
    const T* from = (const T*)__surface_place(surface, sizeof(T), __LIST place, mode);      \
    return from ? *from : T{};                                                              \
  }                                                                                         \
  template <class T>                                                                        \
  __device__ void name##read(T* result, cudaSurfaceObject_t surface, __LIST parameters,     \
                             __SURFACE_MODE) {                                              \
    const T* from = (const T*)__surface_place(surface, sizeof(T), __LIST place, mode);      \
    *result = from ? *from : T{};                                                           \
  }                                                                                         \
  template <class T>                                                                        \
  __device__ void name##write(T value, cudaSurfaceObject_t surface, __LIST parameters,      \
                              __SURFACE_MODE) {                                             \
    if (T *to = (T*)__surface_place(surface, sizeof(T), __LIST place, mode)) *to = value;   \
  }
__SURFACE_ACCESS(surf1D, (int x), (x, 0, 0))
__SURFACE_ACCESS(surf2D, (int x, int y), (x, y, 0))
__SURFACE_ACCESS(surf3D, (int x, int y, int z), (x, y, z))
__SURFACE_ACCESS(surf1DLayered, (int x, int layer), (x, 0, (unsigned)layer))
__SURFACE_ACCESS(surf2DLayered, (int x, int y, int layer), (x, y, (unsigned)layer))
#undef __SURFACE_ACCESS
#undef __SURFACE_MODE
