// What libcu++'s and cooperative groups' `memcpy_async` share. As with the pipeline's primitives,
// a copy happens at once, and counts as unfinished until its thread waits for it.
#pragma once

#include <cuda_pipeline.h>

namespace cuda {

// A size, with the promise that it and both addresses are multiples of `alignment`.
template <size_t alignment>
struct aligned_size_t {
  static constexpr size_t align = alignment;
  size_t value;

  constexpr explicit aligned_size_t(size_t value) : value(value) {}
  constexpr operator size_t() const { return value; }
};

template <class Size>
constexpr size_t __promised_alignment = 1;
template <size_t alignment>
constexpr size_t __promised_alignment<aligned_size_t<alignment>> = alignment;

// Does one thread's share. The pieces are as wide as the promise, so that a broken one is a
// misaligned access, or else as wide as the addresses allow.
template <class Size>
__device__ void __start_copy(void* to, const void* from, Size size, size_t rank, size_t threads) {
  const size_t bytes = size, given = (size_t)to | (size_t)from | bytes | 16;
  size_t piece = given & -given;
  if (piece < __promised_alignment<Size>) piece = min(__promised_alignment<Size>, (size_t)16);
  for (size_t at = rank * piece; at < bytes; at += threads * piece) {
    if (piece >= 4) {
      __pipeline_memcpy_async((char*)to + at, (const char*)from + at, piece);
    } else if (piece == 2) {
      *(short*)((char*)to + at) = *(const short*)((const char*)from + at);
    } else {
      ((char*)to)[at] = ((const char*)from)[at];
    }
  }
}

__device__ inline void __finish_copies() {
  __pipeline_commit();
  __pipeline_wait_prior(0);
}

}  // namespace cuda
