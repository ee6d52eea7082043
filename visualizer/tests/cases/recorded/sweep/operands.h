// Operands at the edges of each type. They are read from memory, so that nvcc folds nothing.
#pragma once

#include "sweep.h"

constexpr int kEdges = 32;

// clang-format off
__device__ uint32_t float_edges[kEdges] = {
    0x00000000, 0x80000000, 0x00000001, 0x7f800000, 0xff800000, 0x7fffffff,  // 0 -0 tiny inf -inf NaN
    0x7f7fffff, 0xbf800000, 0x40200000, 0xc396599a, 0x3dcccccd, 0x3f800000,  // max -1 2.5 -300.7 0.1 1
    0x3f000000, 0xbf000000, 0x3fc00000, 0xc0200000, 0x40400000, 0x4396599a,  // 0.5 -0.5 1.5 -2.5 3 300.7
    0x800116c2, 0x00800000, 0xff7fffff, 0xffc12345, 0x4f000000, 0xcf000001,  // -1e-40 min -max -NaN 2^31 below
    0x4f800000, 0x5f000000, 0x5f800000, 0x477ff000, 0x7f167699, 0xc2c80000,  // 2^32 2^63 2^64 65520 2e38 -100
    0x3300d959, 0x40000000};                                                 // 3e-8 2
// Which of two NaNs a double operation passes on depends on the compiler, so there is only one.
__device__ uint64_t double_edges[kEdges] = {
    0x0000000000000000, 0x8000000000000000, 0x0000000000000001, 0x7ff0000000000000,  // 0 -0 tiny inf
    0xfff0000000000000, 0x7ff8000000000000, 0x7fefffffffffffff, 0xbff0000000000000,  // -inf NaN max -1
    0x4004000000000000, 0xc072cb3333333333, 0x3fb999999999999a, 0x3ff0000000000000,  // 2.5 -300.7 0.1 1
    0x3fe0000000000000, 0xbfe0000000000000, 0x3ff8000000000000, 0xc004000000000000,  // 0.5 -0.5 1.5 -2.5
    0x4008000000000000, 0x4072cb3333333333, 0x800012688b70e62b, 0x0010000000000000,  // 3 300.7 -1e-310 min
    0xffefffffffffffff, 0x3fe8000000000000, 0x41dfffffffe00000, 0xc1e0000000100000,  // -max 0.75, by 2^31
    0x41f0000000000000, 0x43e0000000000000, 0x43f0000000000000, 0x40effdffffffffff,  // 2^32 2^63 2^64 65520-
    0x47efffffffffffff, 0xc087200000000000, 0x3696d601ad376ab9, 0x4000000000000000}; // 2^128- -740 1e-45 2
__device__ uint32_t int_edges[kEdges] = {
    0, 1, 0xffffffff, 0x7fffffff, 0x80000000, 31, 32, 33, 0x12345678, 0xfedcba98, 0x01000001, 7,
    2, 3, 5, 16, 63, 64, 255, 256, 0xfffffffe, 0xffffffe0, 0x00800000, 0x00ffffff, 0x80808080,
    0x7f7f7f7f, 0x8000, 0xffff, 65519, 0xfeffffff, 0x01010001, 2049};
__device__ uint64_t long_edges[kEdges] = {
    0, 1, ~0ULL, 0x7fffffffffffffff, 0x8000000000000000, 63, 64, 65, 0x123456789abcdef1,
    0xfedcba9876543211, 0x0020000000000001, 7, 2, 3, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff,
    0x100000000, ~1ULL, 0xffffffff00000000, 0xffdfffffffffffff, 0x1000001, 0x4000004000000001,
    0x8000008000000001, 0x4040000000000001, 0x8000000000000401, 65519, 0xffffffff7fffffff, 256, 2049};
__device__ uint16_t half_edges[kEdges] = {
    0x0000, 0x8000, 0x0001, 0x7c00, 0xfc00, 0x7fff, 0x7bff, 0xbc00, 0x4100, 0xdcb3, 0x2e66, 0x3c00,
    0x3800, 0xb800, 0x3e00, 0xc100, 0x4200, 0x5cb3, 0x8123, 0x0400, 0xfbff, 0xfe01, 0x7800, 0xf801,
    0x5bfc, 0xd804, 0x3c01, 0x3bff, 0x1000, 0xcc00, 0x498a, 0x4000};
__device__ uint16_t bfloat16_edges[kEdges] = {
    0x0000, 0x8000, 0x0001, 0x7f80, 0xff80, 0x7fff, 0x7f7f, 0xbf80, 0x4020, 0xc396, 0x3dcd, 0x3f80,
    0x3f00, 0xbf00, 0x3fc0, 0xc020, 0x4040, 0x4396, 0x8023, 0x0080, 0xff7f, 0xffc1, 0x4f00, 0xcf01,
    0x5f00, 0x5f80, 0x3f81, 0x3f7f, 0x3b80, 0xc2b8, 0x4780, 0x4000};
// clang-format on

// Over all the cases, operands 0 and 1 meet in every pair. The first cases take operand 0 in order.
template <class T, class Bits>
__device__ T operand(const Bits* edges, int which) {
  const int a = threadIdx.x, b = blockIdx.x;
  const Bits bits = edges[(which == 0 ? a : which == 1 ? a + b + 7 : 3 * a + 5 * b + 11) % kEdges];
  T value;
  memcpy((void*)&value, &bits, sizeof value);
  return value;
}

// A kernel of one operand needs only the first block.
inline void sweep_operands(void (*kernel)(Table), int operands, bool all) {
  const int blocks = operands == 1 ? 1 : kEdges;
  sweep(blocks * kEdges, all ? blocks * kEdges : 10,
        [&](Table table) { kernel<<<blocks, kEdges>>>(table); });
}
