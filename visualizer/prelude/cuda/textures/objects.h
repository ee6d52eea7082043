// Texture and surface objects. A handle is the address of a __texture, which both sides can read,
// and which is neither counted nor drawn.
#pragma once

#include <cuda/textures/arrays.h>

typedef unsigned long long cudaTextureObject_t;
typedef unsigned long long cudaSurfaceObject_t;

enum cudaResourceType {
  cudaResourceTypeArray,
  cudaResourceTypeMipmappedArray,
  cudaResourceTypeLinear,
  cudaResourceTypePitch2D
};
struct cudaResourceDesc {
  cudaResourceType resType;
  union {
    struct {
      cudaArray_t array;
    } array;
    struct {
      void* devPtr;
      cudaChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void* devPtr;
      cudaChannelFormatDesc desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      [[unsupported("prelude-mipmaps")]] void* mipmap;
    } mipmap;
  } res;
  unsigned flags;
};
struct [[unsupported("prelude-resource-views")]] cudaResourceViewDesc;

enum cudaTextureAddressMode {
  cudaAddressModeWrap,
  cudaAddressModeClamp,
  cudaAddressModeMirror,
  cudaAddressModeBorder
};
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
struct cudaTextureDesc {
  cudaTextureAddressMode addressMode[3];
  cudaTextureFilterMode filterMode;
  cudaTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

// How coordinates lead to texels.
struct __sampler {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
};

struct __texture {
  char* texels;
  size_t pitch;
  long size[3];  // in texels; layers and a cube's faces are the third axis
  int channels, channel_bytes;
  cudaChannelFormatKind kind;
  bool gives_floats;
  unsigned border[4];  // as a texel's channels would hold it
  __sampler sampler;
  cudaResourceDesc resource;
  cudaTextureDesc description;

  char* texel(long x, long y, long z) const {
    return texels + (z * size[1] + y) * pitch + x * channels * channel_bytes;
  }
};

extern "native" {
// Makes a copy that nothing can write, and stores its address.
__host__ cudaError_t __cuda_publish(unsigned long long* handle, const void* value, size_t bytes);
__host__ cudaError_t __cuda_withdraw(unsigned long long handle);
unsigned short __narrow_float(int fraction_bits, char rounding, double value, double addend);
float __widen_float(int fraction_bits, unsigned short bits);
}

__host__ inline cudaError_t __check_plain_memory(const __texture& made, bool has_rows) {
  const auto refuse = [](const char* reason) {
    return __cuda_refuse(cudaErrorInvalidValue, reason);
  };
  if (!made.texels) return refuse("prelude-null-argument");
  if ((size_t)made.texels % __cuda_attribute(cudaDevAttrTextureAlignment) != 0) {
    return refuse("prelude-texture-start");
  }
  if (!has_rows) return cudaSuccess;
  if (made.pitch % __cuda_attribute(cudaDevAttrTexturePitchAlignment) != 0) {
    return refuse("prelude-texture-pitch");
  }
  const bool too_large = made.size[0] > __cuda_attribute(cudaDevAttrMaxTexture2DLinearWidth) ||
                         made.size[1] > __cuda_attribute(cudaDevAttrMaxTexture2DLinearHeight);
  return too_large ? refuse("prelude-array-shape") : cudaSuccess;
}

// Fills in where the texels are, and what they are made of.
__host__ inline cudaError_t __describe_resource(__texture& made, const cudaResourceDesc& resource) {
  const auto describe = [&](void* texels, size_t pitch, const cudaChannelFormatDesc& format,
                            long width, long height, long depth) {
    if (cudaError_t status = __check_format(format)) return status;
    made = {(char*)texels, pitch,   {width, height, depth}, 8 * __texel_bytes(format) / format.x,
            format.x / 8,  format.f};
    made.resource = resource;
    if (resource.resType == cudaResourceTypeArray) return cudaSuccess;
    return __check_plain_memory(made, resource.resType == cudaResourceTypePitch2D);
  };
  const auto& run = resource.res.linear;
  const auto& rows = resource.res.pitch2D;
  const __array_shape* shape;
  switch (resource.resType) {
    case cudaResourceTypeArray:
      if (cudaError_t status = __find_array(resource.res.array.array, shape)) return status;
      return describe(shape->texels, shape->pitch, shape->format, shape->extent.width,
                      shape->rows(), shape->slices());
    case cudaResourceTypeLinear:
      return describe(run.devPtr, 0, run.desc, run.sizeInBytes / max(1, __texel_bytes(run.desc)), 1,
                      1);
    case cudaResourceTypePitch2D:
      return describe(rows.devPtr, rows.pitchInBytes, rows.desc, rows.width, rows.height, 1);
  }
  return __cuda_refuse(cudaErrorInvalidValue, "prelude-resource-type");
}

// The integer that a normalised read takes for 1.
inline int __full_scale(const __texture& texture) {
  return (1 << (8 * texture.channel_bytes - (texture.kind == cudaChannelFormatKindSigned))) - 1;
}

__host__ inline unsigned __border_channel(const __texture& texture, float colour) {
  const bool is_signed = texture.kind == cudaChannelFormatKindSigned;
  if (texture.kind != cudaChannelFormatKindFloat && texture.gives_floats) {
    return (int)rintf(fminf(fmaxf(colour, -is_signed), 1) * __full_scale(texture));
  }
  if (texture.kind == cudaChannelFormatKindFloat && texture.channel_bytes == 2) {
    return __narrow_float(10, 'n', colour, -0.0);
  }
  const int unused = 32 - 8 * texture.channel_bytes;
  const unsigned bits = *(unsigned*)&colour << unused;
  return is_signed ? (unsigned)((int)bits >> unused) : bits >> unused;
}

__host__ inline cudaError_t __describe_reading(__texture& made, const cudaTextureDesc& how) {
  const bool holds_floats = made.kind == cudaChannelFormatKindFloat;
  const bool normalizes = how.readMode == cudaReadModeNormalizedFloat;
  for (unsigned mode : how.addressMode) {
    if (mode > cudaAddressModeBorder) {
      return __cuda_refuse(cudaErrorInvalidValue, "prelude-address-mode");
    }
  }
  if (normalizes && (holds_floats || made.channel_bytes == 4)) {
    return __cuda_refuse(cudaErrorInvalidNormSetting, "prelude-normalized-read");
  }
  if (how.filterMode == cudaFilterModeLinear && !holds_floats && !normalizes) {
    return __cuda_refuse(cudaErrorInvalidFilterSetting, "prelude-integer-filter");
  }
  if (how.sRGB || how.seamlessCubemap) __report("unsupported", "prelude-texture-setting");
  made.gives_floats = holds_floats || normalizes;
  for (int i = 0; i < 4; ++i) made.border[i] = __border_channel(made, how.borderColor[i]);
  made.sampler = {how.normalizedCoords,
                  how.filterMode,
                  {how.addressMode[0], how.addressMode[1], how.addressMode[2]}};
  made.description = how;
  return cudaSuccess;
}

__host__ inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture,
                                                    const cudaResourceDesc* resource,
                                                    const cudaTextureDesc* description,
                                                    const void* view) {
  __texture made;
  if (!resource) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-argument");
  if (!description) return __cuda_refuse(cudaErrorInvalidResourceHandle, "prelude-null-argument");
  if (cudaError_t status = __describe_resource(made, *resource)) return status;
  if (cudaError_t status = __describe_reading(made, *description)) return status;
  return __cuda_publish(texture, &made, sizeof made);
}
__host__ inline cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface,
                                                    const cudaResourceDesc* resource) {
  __texture made;
  if (!resource) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-argument");
  if (resource->resType != cudaResourceTypeArray) {
    return __cuda_refuse(cudaErrorInvalidValue, "prelude-surface-needs-array");
  }
  if (cudaError_t status = __describe_resource(made, *resource)) return status;
  return __cuda_publish(surface, &made, sizeof made);
}

__host__ inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) {
  return __cuda_withdraw(texture);
}
__host__ inline cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) {
  return __cuda_withdraw(surface);
}

#define __OBJECT_QUERY(name, Answer, member)                                                      \
  __host__ inline cudaError_t name(Answer* answer, unsigned long long object) {                   \
    if (!answer || !object) return __cuda_refuse(cudaErrorInvalidValue, "prelude-null-argument"); \
    *answer = ((const __texture*)object)->member;                                                 \
    return cudaSuccess;                                                                           \
  }
__OBJECT_QUERY(cudaGetTextureObjectResourceDesc, cudaResourceDesc, resource)
__OBJECT_QUERY(cudaGetTextureObjectTextureDesc, cudaTextureDesc, description)
__OBJECT_QUERY(cudaGetSurfaceObjectResourceDesc, cudaResourceDesc, resource)
#undef __OBJECT_QUERY

// A destroyed object is reported by the read of it, which then gives 0.
__device__ inline bool __is_usable(const __texture* texture) {
  if (!texture) __report("out-of-bounds", "prelude-no-texture");
  return texture && texture->channels != 0;
}
