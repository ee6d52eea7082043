// What a texel is made of: one, two or four channels, all of one width and kind.
#pragma once

#include <cuda/diagnosis.h>

// Opens a list that was put in brackets to be one argument of a macro.
#define __LIST(...) __VA_ARGS__

enum cudaChannelFormatKind {
  cudaChannelFormatKindSigned,
  cudaChannelFormatKindUnsigned,
  cudaChannelFormatKindFloat,
  cudaChannelFormatKindNone
};
struct cudaChannelFormatDesc {
  int x, y, z, w;  // bits
  cudaChannelFormatKind f;
};

template <class T>
struct __texel {
  typedef int Channel;
  static constexpr int channels = 0;
  static constexpr cudaChannelFormatKind kind = cudaChannelFormatKindNone;
};
#define __TEXEL(T, Part, count, Kind, Floats)                                  \
  template <>                                                                  \
  struct __texel<T> {                                                          \
    typedef Part Channel;                                                      \
    typedef Floats Normalized;                                                 \
    static constexpr int channels = count;                                     \
    static constexpr cudaChannelFormatKind kind = cudaChannelFormatKind##Kind; \
  };
#define __TEXELS(name, Part, Kind)        \
  __TEXEL(Part, Part, 1, Kind, float)     \
  __TEXEL(name##1, Part, 1, Kind, float1) \
  __TEXEL(name##2, Part, 2, Kind, float2) __TEXEL(name##4, Part, 4, Kind, float4)
__TEXEL(char, char, 1, Signed, float)
__TEXELS(char, signed char, Signed)
__TEXELS(uchar, unsigned char, Unsigned)
__TEXELS(short, short, Signed)
__TEXELS(ushort, unsigned short, Unsigned)
__TEXELS(int, int, Signed)
__TEXELS(uint, unsigned, Unsigned)
__TEXELS(float, float, Float)
#undef __TEXELS
#undef __TEXEL

constexpr cudaChannelFormatDesc __format_of(int channels, int bits, cudaChannelFormatKind kind) {
  return {bits * (channels > 0), bits * (channels > 1), bits * (channels > 2),
          bits * (channels > 3), kind};
}
template <class T>
constexpr cudaChannelFormatDesc __format_of() {
  using Texel = __texel<T>;
  return __format_of(Texel::channels, 8 * sizeof(typename Texel::Channel), Texel::kind);
}

__host__ inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                                            cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}
template <class T>
__host__ cudaChannelFormatDesc cudaCreateChannelDesc() {
  return __format_of<T>();
}
#define __HALF_FORMAT(name, channels)                             \
  __host__ inline cudaChannelFormatDesc name() {                  \
    return __format_of(channels, 16, cudaChannelFormatKindFloat); \
  }
__HALF_FORMAT(cudaCreateChannelDescHalf, 1)
__HALF_FORMAT(cudaCreateChannelDescHalf1, 1)
__HALF_FORMAT(cudaCreateChannelDescHalf2, 2)
__HALF_FORMAT(cudaCreateChannelDescHalf4, 4)
#undef __HALF_FORMAT

inline int __texel_bytes(const cudaChannelFormatDesc& format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

__host__ inline cudaError_t __check_format(const cudaChannelFormatDesc& format) {
  const int bits = format.x;
  const bool integers =
      format.f == cudaChannelFormatKindSigned || format.f == cudaChannelFormatKindUnsigned;
  const bool known = (integers || format.f == cudaChannelFormatKindFloat) &&
                     (bits == 16 || bits == 32 || (integers && bits == 8));
  const bool alike = format.z == format.w && (format.y == 0 || format.y == bits) &&
                     (format.z == 0 || format.z == format.y);
  if (known && alike) return cudaSuccess;
  return __cuda_refuse(cudaErrorInvalidChannelDescriptor, "prelude-texel-format");
}
