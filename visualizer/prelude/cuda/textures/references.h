// Texture and surface references, which CUDA 12 removed and older books use. One is a global
// variable that the host binds and kernels read: here, a managed one that holds an object.
#pragma once

#include <cuda/textures.h>

#define cudaTextureType1D 0x01
#define cudaTextureType2D 0x02
#define cudaTextureType3D 0x03
#define cudaTextureTypeCubemap 0x0C
#define cudaTextureType1DLayered 0xF1
#define cudaTextureType2DLayered 0xF2
#define cudaTextureTypeCubemapLayered 0xFC
#define cudaSurfaceType1D 0x01
#define cudaSurfaceType2D 0x02
#define cudaSurfaceType3D 0x03
#define cudaSurfaceType1DLayered 0xF1
#define cudaSurfaceType2DLayered 0xF2

extern "native" {
// A kernel learns what is bound with no access that is checked, counted or drawn.
void __copy_unobserved(void* to, const void* from, size_t bytes);
}

// The host may change the sampler after it binds, and the next launch obeys.
struct __binding : __sampler {
  unsigned long long object;
};

struct textureReference : __binding {
  cudaChannelFormatDesc channelDesc;
  cudaTextureReadMode read_mode;
};

template <class T, int type = cudaTextureType1D, cudaTextureReadMode mode = cudaReadModeElementType>
struct [[deprecated("prelude-texture-references")]] texture : textureReference {
  constexpr texture(int normalized = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                    cudaTextureAddressMode address = cudaAddressModeClamp)
      : textureReference{
            {{normalized, filter, {address, address, address}}, 0}, __format_of<T>(), mode} {}
  texture(const texture& other) { __copy_unobserved(this, &other, sizeof other); }
};

template <class T, int type = cudaSurfaceType1D>
struct [[deprecated("prelude-surface-references")]] surface {
  cudaSurfaceObject_t object;

  __device__ operator cudaSurfaceObject_t() const {
    cudaSurfaceObject_t bound;
    __copy_unobserved(&bound, &object, sizeof bound);
    return bound;
  }
};

// --- Binding ---

// The calls take a reference, or as C has it, its address.
struct __given_reference {
  textureReference& reference;

  __given_reference(const textureReference& given) : reference((textureReference&)given) {}
  __given_reference(const textureReference* given) : reference((textureReference&)*given) {}
};
struct __given_format {
  cudaChannelFormatDesc format;

  __given_format(const cudaChannelFormatDesc& given) : format(given) {}
  __given_format(const cudaChannelFormatDesc* given) : format(*given) {}
};

__host__ inline cudaError_t cudaUnbindTexture(__given_reference given) {
  const cudaTextureObject_t bound = given.reference.object;
  given.reference.object = 0;
  return cudaDestroyTextureObject(bound);
}

__host__ inline cudaError_t __bind(textureReference& reference, const cudaResourceDesc& resource) {
  cudaTextureDesc how = {};
  how.filterMode = reference.filterMode;
  how.readMode = reference.read_mode;
  if (cudaError_t status = cudaUnbindTexture(reference)) return status;
  return cudaCreateTextureObject(&reference.object, &resource, &how, nullptr);
}

// Memory that starts off the boundary is bound from the boundary, if the program asks how far.
__host__ inline char* __bound_start(size_t* offset, const void* memory) {
  if (!offset) return (char*)memory;
  *offset = (size_t)memory % __cuda_attribute(cudaDevAttrTextureAlignment);
  return (char*)memory - *offset;
}

__host__ inline cudaError_t cudaBindTexture(size_t* offset, __given_reference to,
                                            const void* memory, __given_format of,
                                            size_t bytes = UINT_MAX) {
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  char* start = __bound_start(offset, memory);
  resource.res.linear = {start, of.format, bytes + ((const char*)memory - start)};
  return __bind(to.reference, resource);
}
__host__ inline cudaError_t cudaBindTexture(size_t* offset, const textureReference& to,
                                            const void* memory, size_t bytes = UINT_MAX) {
  return cudaBindTexture(offset, to, memory, to.channelDesc, bytes);
}

__host__ inline cudaError_t cudaBindTexture2D(size_t* offset, __given_reference to,
                                              const void* memory, __given_format of, size_t width,
                                              size_t height, size_t pitch) {
  cudaResourceDesc resource = {cudaResourceTypePitch2D};
  resource.res.pitch2D = {__bound_start(offset, memory), of.format, width, height, pitch};
  return __bind(to.reference, resource);
}
__host__ inline cudaError_t cudaBindTexture2D(size_t* offset, const textureReference& to,
                                              const void* memory, size_t width, size_t height,
                                              size_t pitch) {
  return cudaBindTexture2D(offset, to, memory, to.channelDesc, width, height, pitch);
}

// An array knows its own format, so one that is given as well changes nothing.
template <class... Format>
__host__ cudaError_t cudaBindTextureToArray(__given_reference to, cudaArray_const_t array,
                                            const Format&... format) {
  return __bind(to.reference, {cudaResourceTypeArray, {{(cudaArray_t)array}}});
}
template <class T, int type, class... Format>
__host__ cudaError_t cudaBindSurfaceToArray(surface<T, type>& to, cudaArray_const_t array,
                                            const Format&... format) {
  const cudaResourceDesc resource = {cudaResourceTypeArray, {{(cudaArray_t)array}}};
  if (cudaError_t status = cudaDestroySurfaceObject(to.object)) return status;
  return cudaCreateSurfaceObject(&to.object, &resource);
}

// --- Fetches ---

template <class T, cudaTextureReadMode mode>
struct __fetched {
  typedef T type;
};
template <class T>
struct __fetched<T, cudaReadModeNormalizedFloat> {
  typedef typename __texel<T>::Normalized type;
};

#define __REFERENCE_FETCH(name, parameters, arguments)                                        \
  template <class T, int type, cudaTextureReadMode mode>                                      \
  __device__ auto name(const texture<T, type, mode>& reference, __LIST parameters) {          \
    __binding bound;                                                                          \
    __copy_unobserved(&bound, (const __binding*)&reference, sizeof bound);                    \
    return __##name<typename __fetched<T, mode>::type>((const __texture*)bound.object, bound, \
                                                       __LIST arguments);                     \
  }
__REFERENCE_FETCH(tex1Dfetch, (int index), (index))
__FETCHES_BY_PLACE(__REFERENCE_FETCH)
#undef __REFERENCE_FETCH
