// Histograms of samples, or of some channels of a region of an image. N levels bound N - 1 bins.
#pragma once

#include <cub/parts/two_calls.h>

namespace cub {
namespace detail {

// These give a sample's bin, or -1.
template <class Level>
struct even_bins {
  int count;
  Level lower, upper;

  template <class Sample>
  int operator()(Sample given) const {
    using Common = std::common_type_t<Level, Sample>;
    const Common sample = given, low = lower, high = upper;
    if (!(sample >= low && sample < high)) return -1;
    if constexpr (std::is_integral_v<Common>) {
      return ((size_t)sample - low) * count / ((size_t)high - low);
    } else {
      return min((int)((sample - low) * (count / (high - low))), count - 1);
    }
  }
};

template <class Level>
struct listed_bins {
  int count;
  const Level* levels;

  template <class Sample>
  int operator()(Sample sample) const {
    const long above =
        thrust::detail::bisect(0, count + 1, [&](long i) { return !((Level)sample < levels[i]); });
    return above > count ? -1 : above - 1;
  }
};

struct region {
  long row_pixels, rows;
  size_t row_bytes;
};

template <int channels, class Samples, class Counter, class Bins>
void count_channel(parallel& run, Samples samples, int channel, region area, Counter* histogram,
                   Bins bins) {
  const long width = area.row_pixels, stride = area.row_bytes / sizeof(value_t<Samples>);
  run.each(bins.count, [=](long bin) { histogram[bin] = 0; });
  run.each(width * area.rows, [=] __device__(long pixel) mutable {
    const int bin = bins((value_t<Samples>)detail::at(
        samples, pixel / width * stride + pixel % width * channels + channel));
    if (bin >= 0) atomicAdd(histogram + bin, (Counter)1);
  });
}

}  // namespace detail

// Each takes either a number of samples, or the pixels in a row, the rows, and the bytes between.
struct DeviceHistogram {
#define __CUB_HISTOGRAMS(parameters, ...)                                                          \
  template <int channels, int active, class Samples, class Histograms, class Levels, class Bounds> \
  __CUB_ALGORITHM(MultiHistogramEven, Samples samples, Histograms histograms, Levels levels,       \
                  Bounds lower, Bounds upper, __CUB_LIST parameters) {                             \
    using Bins = detail::even_bins<std::decay_t<decltype(lower[0])>>;                              \
    return __CUB_STEPS(DeviceHistogram) {                                                          \
      for (int i = 0; i < active; ++i) {                                                           \
        detail::count_channel<channels>(run, samples, i, {__VA_ARGS__}, histograms[i],             \
                                        Bins{levels[i] - 1, lower[i], upper[i]});                  \
      }                                                                                            \
    };                                                                                             \
  }                                                                                                \
  template <int channels, int active, class Samples, class Histograms, class Levels, class Bounds> \
  __CUB_ALGORITHM(MultiHistogramRange, Samples samples, Histograms histograms, Levels levels,      \
                  Bounds bounds, __CUB_LIST parameters) {                                          \
    using Bins = detail::listed_bins<std::decay_t<decltype(*bounds[0])>>;                          \
    return __CUB_STEPS(DeviceHistogram) {                                                          \
      for (int i = 0; i < active; ++i) {                                                           \
        detail::count_channel<channels>(run, samples, i, {__VA_ARGS__}, histograms[i],             \
                                        Bins{levels[i] - 1, bounds[i]});                           \
      }                                                                                            \
    };                                                                                             \
  }                                                                                                \
  template <class Samples, class Counter, class Level>                                             \
  __CUB_ALGORITHM(HistogramEven, Samples samples, Counter* histogram, int levels, Level lower,     \
                  Level upper, __CUB_LIST parameters) {                                            \
    return __CUB_STEPS(DeviceHistogram) {                                                          \
      detail::count_channel<1>(run, samples, 0, {__VA_ARGS__}, histogram,                          \
                               detail::even_bins<Level>{levels - 1, lower, upper});                \
    };                                                                                             \
  }                                                                                                \
  template <class Samples, class Counter, class Level>                                             \
  __CUB_ALGORITHM(HistogramRange, Samples samples, Counter* histogram, int levels,                 \
                  const Level* bounds, __CUB_LIST parameters) {                                    \
    return __CUB_STEPS(DeviceHistogram) {                                                          \
      detail::count_channel<1>(run, samples, 0, {__VA_ARGS__}, histogram,                          \
                               detail::listed_bins<Level>{levels - 1, bounds});                    \
    };                                                                                             \
  }
  __CUB_HISTOGRAMS((long count), count, 1, 0)
  __CUB_HISTOGRAMS((long row_pixels, long rows, size_t row_bytes), row_pixels, rows, row_bytes)
#undef __CUB_HISTOGRAMS
};

}  // namespace cub
