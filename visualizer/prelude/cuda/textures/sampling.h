// The texture unit: from coordinates to texels, and from texels to a value. It works in fixed
// point, with the widths and the rounding that were measured on an H100.
#pragma once

#include <cuda/textures/objects.h>

// A coordinate along one axis: between two texels, `weight` 256ths of the way to the second.
struct __straddle {
  int first, second;  // -1 for the border
  int weight;
};

// The texel that stands for this one, or -1.
__device__ inline int __addressed(long index, long size, cudaTextureAddressMode mode) {
  if (index >= 0 && index < size) return index;
  if (mode == cudaAddressModeBorder) return -1;
  if (mode == cudaAddressModeClamp) return index < 0 ? 0 : size - 1;
  const long period = mode == cudaAddressModeMirror ? 2 * size : size;
  index = (index % period + period) % period;
  return index < size ? index : period - 1 - index;
}

__device__ inline __straddle __locate(float x, long size, const __sampler& sampler, int axis,
                                      bool between) {
  constexpr float kFar = 1 << 22;
  constexpr int kFraction = 23, kDropped = kFraction - 8;
  const float scaled = (x > kFar ? kFar : x < -kFar ? -kFar : x == x ? x : 0) * (1 << kFraction);
  long fixed = (long)scaled;
  fixed -= fixed > scaled;
  cudaTextureAddressMode mode = sampler.addressMode[axis];
  if (sampler.normalized) {
    // The coordinate is cut short first, which is why `i / 7.0f` names texel i - 1 of seven.
    fixed = (fixed & (size <= 8192 ? ~3L : size <= 65536 ? ~1L : ~0L)) * size;
  } else if (mode != cudaAddressModeBorder) {
    mode = cudaAddressModeClamp;
  }
  if (!between) {
    const int nearest = __addressed(fixed >> kFraction, size, mode);
    return {nearest, nearest, 0};
  }
  // A texel's value is at its middle.
  const long position = (fixed - (1 << (kFraction - 1)) + (1 << (kDropped - 1))) >> kDropped;
  const int first = __addressed(position >> 8, size, mode);
  const int second = __addressed((position >> 8) + 1, size, mode);
  return {first, second, mode == cudaAddressModeClamp && first == second ? 0 : (int)position & 255};
}

// A channel's bits, widened as its kind asks. `texel` is null for the border.
__device__ inline unsigned __stored_channel(const __texture& texture, const char* texel,
                                            int channel) {
  if (channel >= texture.channels) return 0;
  if (!texel) return texture.border[channel];
  const bool is_signed = texture.kind == cudaChannelFormatKindSigned;
  if (texture.channel_bytes == 4) return ((const unsigned*)texel)[channel];
  if (texture.channel_bytes == 2) {
    return is_signed ? ((const short*)texel)[channel] : ((const unsigned short*)texel)[channel];
  }
  return is_signed ? texel[channel] : ((const unsigned char*)texel)[channel];
}

__device__ inline float __channel_number(const __texture& texture, unsigned bits) {
  if (texture.kind != cudaChannelFormatKindFloat) return (int)bits;
  return texture.channel_bytes == 2 ? __widen_float(10, bits) : *(float*)&bits;
}

// A channel of one texel, as a fetch gives it.
template <class Channel>
__device__ Channel __read_channel(const __texture& texture, const char* texel, int channel) {
  constexpr bool wants_float = __texel<Channel>::kind == cudaChannelFormatKindFloat;
  const bool holds_floats = texture.kind == cudaChannelFormatKindFloat;
  if (wants_float == holds_floats && texture.channel_bytes == sizeof(Channel) && texel &&
      channel < texture.channels && wants_float == texture.gives_floats) {
    return ((const Channel*)texel)[channel];
  }
  unsigned bits = __stored_channel(texture, texel, channel);
  if (texture.gives_floats) {
    float number = __channel_number(texture, bits);
    if (!holds_floats)
      number = number < -__full_scale(texture) ? -1 : number / __full_scale(texture);
    *(float*)&bits = number;
  }
  return *(Channel*)&bits;
}

// A blend is no more precise than a half if its texels are halves, or 16 bits if they are integers.
__device__ inline float __round_blend(const __texture& texture, double blend) {
  if (texture.kind == cudaChannelFormatKindFloat) {
    blend *= 1 + 0x1p-50;  // a tie goes away from zero, where an integer's goes up
    if (texture.channel_bytes == 4) return blend;
    return __widen_float(10, __narrow_float(10, 'n', blend, -0.0));
  }
  const int steps = texture.kind == cudaChannelFormatKindSigned ? 32767 : 65535;
  const int step = (int)(blend * steps / __full_scale(texture) + 65536.5) - 65536;
  return step < -steps ? -1 : (float)step / steps;
}

__device__ inline const char* __texel_at(const __texture& texture, int x, int y, int z) {
  return (x | y | z) < 0 ? nullptr : texture.texel(x, y, z);
}

// The eight weights are whole 256ths too: each axis in turn splits what the one before it left. A
// texel that gets none is not read.
template <class T>
__device__ T __blend(const __texture& texture, __straddle x, __straddle y, __straddle z) {
  constexpr int channels = __texel<T>::channels;
  double sums[channels] = {};
  for (int back = 0; back <= (z.weight != 0); ++back) {
    const int of_slice = back ? z.weight : 256 - z.weight;
    const int of_right = (of_slice * x.weight + 128) >> 8;
    for (int right = 0; right < 2; ++right) {
      const int of_column = right ? of_right : of_slice - of_right;
      const int of_lower = (of_column * y.weight + 127 + right) >> 8;
      for (int lower = 0; lower < 2; ++lower) {
        const int weight = lower ? of_lower : of_column - of_lower;
        if (weight == 0) continue;
        const char* texel = __texel_at(texture, right ? x.second : x.first,
                                       lower ? y.second : y.first, back ? z.second : z.first);
        for (int i = 0; i < channels; ++i) {
          sums[i] +=
              (double)weight * __channel_number(texture, __stored_channel(texture, texel, i));
        }
      }
    }
  }
  T value;
  for (int i = 0; i < channels; ++i) ((float*)&value)[i] = __round_blend(texture, sums[i] / 256);
  return value;
}

template <class T>
__device__ T __read_texel(const __texture& texture, const char* texel) {
  using Channel = typename __texel<T>::Channel;
  if constexpr (!__is_class(T)) {
    return __read_channel<T>(texture, texel, 0);
  } else {
    T value;
    for (int i = 0; i < __texel<T>::channels; ++i) {
      ((Channel*)&value)[i] = __read_channel<Channel>(texture, texel, i);
    }
    return value;
  }
}

// A GPU makes none of these checks, and gives nonsense.
template <class T>
__device__ bool __can_fetch(const __texture* texture, bool by_index) {
  static_assert(__texel<T>::channels != 0, "prelude-texel-type");
  if (!__is_usable(texture)) return false;
  if (texture->gives_floats != (__texel<T>::kind == cudaChannelFormatKindFloat)) {
    __report("format-mismatch",
             texture->gives_floats ? "prelude-fetch-floats" : "prelude-fetch-integers");
  }
  if (by_index == (texture->resource.resType == cudaResourceTypeLinear)) return true;
  __report("format-mismatch", by_index ? "prelude-fetch-by-place" : "prelude-fetch-by-index");
  return false;
}

// `layer` is negative if `z` is a coordinate.
template <class T>
__device__ T __sample(const __texture* texture, const __sampler& sampler, float x, float y, float z,
                      long layer) {
  if (!__can_fetch<T>(texture, false)) return {};
  constexpr bool can_blend = __texel<T>::kind == cudaChannelFormatKindFloat;
  const bool blends = can_blend && sampler.filterMode == cudaFilterModeLinear;
  const __straddle across = __locate(x, texture->size[0], sampler, 0, blends);
  const __straddle down = __locate(y, texture->size[1], sampler, 1, blends);
  const int slice = layer < texture->size[2] ? layer : texture->size[2] - 1;
  const __straddle deep =
      layer < 0 ? __locate(z, texture->size[2], sampler, 2, blends) : __straddle{slice, slice, 0};
  if constexpr (can_blend) {
    if (blends) return __blend<T>(*texture, across, down, deep);
  }
  return __read_texel<T>(*texture, __texel_at(*texture, across.first, down.first, deep.first));
}
