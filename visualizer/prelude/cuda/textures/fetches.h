// tex1D and its kin, for texture objects. references.h has them for the older references.
#pragma once

#include <cuda/textures/sampling.h>

// Each of these takes a texture and its sampler, and then the arguments of the call.

template <class T>
__device__ T __tex1Dfetch(const __texture* texture, const __sampler&, int index) {
  if (!__can_fetch<T>(texture, true) || index < 0 || index >= texture->size[0]) return {};
  return __read_texel<T>(*texture, texture->texel(index, 0, 0));
}

// A row is read along its upper edge, so a border above it is half of any blend.
template <class T>
__device__ T __tex1D(const __texture* texture, const __sampler& sampler, float x) {
  return __sample<T>(texture, sampler, x, 0, 0, 0);
}
template <class T>
__device__ T __tex2D(const __texture* texture, const __sampler& sampler, float x, float y) {
  return __sample<T>(texture, sampler, x, y, 0, 0);
}
template <class T>
__device__ T __tex3D(const __texture* texture, const __sampler& sampler, float x, float y,
                     float z) {
  return __sample<T>(texture, sampler, x, y, z, -1);
}
template <class T>
__device__ T __tex1DLayered(const __texture* texture, const __sampler& sampler, float x,
                            int layer) {
  return __sample<T>(texture, sampler, x, 0.5f, 0, (unsigned)layer);
}
template <class T>
__device__ T __tex2DLayered(const __texture* texture, const __sampler& sampler, float x, float y,
                            int layer) {
  return __sample<T>(texture, sampler, x, y, 0, (unsigned)layer);
}

// The longest of the three picks a face, in the order +x, -x, +y, -y, +z, -z.
template <class T>
__device__ T __texCubemapLayered(const __texture* texture, const __sampler& sampler, float x,
                                 float y, float z, int layer) {
  const float longest = fmaxf(fabsf(x), fmaxf(fabsf(y), fabsf(z)));
  const int face = fabsf(z) == longest ? 4 + (z < 0) : fabsf(y) == longest ? 2 + (y < 0) : x < 0;
  const float across[] = {-z, z, x, x, x, -x}, down[] = {-y, -y, z, -z, -y, -y};
  if (!__is_usable(texture)) return {};
  __sampler on_face = sampler;
  on_face.normalized = true;
  return __sample<T>(texture, on_face, (across[face] / longest + 1) / 2,
                     (down[face] / longest + 1) / 2, 0,
                     6 * min((long)(unsigned)layer, texture->size[2] / 6 - 1) + face);
}
template <class T>
__device__ T __texCubemap(const __texture* texture, const __sampler& sampler, float x, float y,
                          float z) {
  return __texCubemapLayered<T>(texture, sampler, x, y, z, 0);
}

// One channel of the four texels that a blend would take, anticlockwise from the lower left.
template <class T>
__device__ T __tex2Dgather(const __texture* texture, const __sampler& sampler, float x, float y,
                           int channel = 0) {
  if (!__can_fetch<T>(texture, false)) return {};
  const __straddle across = __locate(x, texture->size[0], sampler, 0, true);
  const __straddle down = __locate(y, texture->size[1], sampler, 1, true);
  const auto read = [&](int column, int row) {
    return __read_channel<typename __texel<T>::Channel>(
        *texture, __texel_at(*texture, column, row, 0), channel);
  };
  return {read(across.first, down.second), read(across.second, down.second),
          read(across.second, down.first), read(across.first, down.first)};
}

#define __OBJECT_FETCH(name, base, parameters, arguments)                          \
  template <class T>                                                               \
  __device__ T name(cudaTextureObject_t object, __LIST parameters) {               \
    const __texture* texture = (const __texture*)object;                           \
    return __##base<T>(texture, texture->sampler, __LIST arguments);               \
  }                                                                                \
  template <class T>                                                               \
  __device__ void name(T* result, cudaTextureObject_t object, __LIST parameters) { \
    *result = base<T>(object, __LIST arguments);                                   \
  }
#define __FETCHES_BY_PLACE(X)                                   \
  X(tex1D, (float x), (x))                                      \
  X(tex2D, (float x, float y), (x, y))                          \
  X(tex3D, (float x, float y, float z), (x, y, z))              \
  X(tex1DLayered, (float x, int layer), (x, layer))             \
  X(tex2DLayered, (float x, float y, int layer), (x, y, layer)) \
  X(texCubemap, (float x, float y, float z), (x, y, z))         \
  X(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer))

// With no mipmaps, a texture has one level, whichever is asked for.
#define __PLAIN(name, parameters, arguments) __OBJECT_FETCH(name, name, parameters, arguments)
#define __AT_LEVEL(name, parameters, arguments) \
  __OBJECT_FETCH(name##Lod, name, (__LIST parameters, float level), arguments)
#define __BY_SLOPE(name, Slope, parameters, arguments) \
  __OBJECT_FETCH(name##Grad, name, (__LIST parameters, Slope along_x, Slope along_y), arguments)
__BY_SLOPE(tex1D, float, (float x), (x))
__BY_SLOPE(tex2D, float2, (float x, float y), (x, y))
__BY_SLOPE(tex3D, float4, (float x, float y, float z), (x, y, z))
__PLAIN(tex1Dfetch, (int index), (index))
__PLAIN(tex2Dgather, (float x, float y, int channel = 0), (x, y, channel))
__FETCHES_BY_PLACE(__PLAIN)
__FETCHES_BY_PLACE(__AT_LEVEL)
#undef __BY_SLOPE
#undef __AT_LEVEL
#undef __PLAIN
#undef __OBJECT_FETCH
