// Vectors of four 64-bit values, which CUDA 13 names for their alignment.
#pragma once

#define __ALIGNED_VECTOR(name, T, bytes)                      \
  struct alignas(bytes) name##4_##bytes##a { T x, y, z, w; }; \
  inline name##4_##bytes##a make_##name##4_##bytes##a(T x, T y, T z, T w) { return {x, y, z, w}; }
#define __ALIGNED_VECTORS(name, T) __ALIGNED_VECTOR(name, T, 16) __ALIGNED_VECTOR(name, T, 32)

__ALIGNED_VECTORS(long, long)
__ALIGNED_VECTORS(ulong, unsigned long)
__ALIGNED_VECTORS(longlong, long long)
__ALIGNED_VECTORS(ulonglong, unsigned long long)
__ALIGNED_VECTORS(double, double)
