// CUDA's intrinsics on bit patterns.
#include <array>
#include <bit>

#include "machine/library/library.h"

namespace warpwalk::machine::library {
namespace {

template <class T>
void count_ones(NativeCall& call) {
  call.give(std::popcount(call.get<T>(0)));
}

template <class T>
void count_leading_zeros(NativeCall& call) {
  call.give(std::countl_zero(call.get<T>(0)));
}

template <class T>
void find_first_set(NativeCall& call) {
  call.give(call.get<T>(0) == 0 ? 0 : std::countr_zero(call.get<T>(0)) + 1);
}

template <class T>
void reverse_bits(NativeCall& call) {
  T reversed = 0;
  for (unsigned bit = 0; bit < 8 * sizeof(T); ++bit) {
    reversed = (reversed << 1U) | ((call.get<T>(0) >> bit) & 1U);
  }
  call.give(reversed);
}

void permute_bytes(NativeCall& call) {
  const uint64_t pool = (uint64_t{call.get<uint32_t>(1)} << 32U) | call.get<uint32_t>(0);
  uint64_t result = 0;
  for (unsigned byte = 0; byte < 4; ++byte) {
    const unsigned chosen = (call.get<uint32_t>(2) >> (4 * byte)) & 7U;
    result |= ((pool >> (8 * chosen)) & 0xFFU) << (8 * byte);
  }
  call.give(result);
}

void multiply_high(NativeCall& call) {
  call.give(
      static_cast<uint64_t>(__uint128_t{call.get<uint64_t>(0)} * call.get<uint64_t>(1) >> 64U));
}

template <class T>
void same_bits(NativeCall& call) {
  call.give(call.get<T>(0));
}

constexpr auto kBitNatives = std::to_array<Native>({
    {"__popc", count_ones<uint32_t>},
    {"__popcll", count_ones<uint64_t>},
    {"__clz", count_leading_zeros<uint32_t>},
    {"__clzll", count_leading_zeros<uint64_t>},
    {"__ffs", find_first_set<uint32_t>},
    {"__ffsll", find_first_set<uint64_t>},
    {"__brev", reverse_bits<uint32_t>},
    {"__brevll", reverse_bits<uint64_t>},
    {"__byte_perm", permute_bytes},
    {"__umul64hi", multiply_high},
    {"__builtin_popcount", count_ones<uint32_t>},
    {"__builtin_popcountll", count_ones<uint64_t>},
    {"__builtin_popcountl", count_ones<uint64_t>},
    {"__builtin_ffs", find_first_set<uint32_t>},
    {"__builtin_clzl", count_leading_zeros<uint64_t>},
    {"__builtin_clz", count_leading_zeros<uint32_t>},
    {"__builtin_clzll", count_leading_zeros<uint64_t>},
    {"__builtin_ctz", [](NativeCall& c) { c.give(std::countr_zero(c.get<uint32_t>(0))); }},
    {"__builtin_ctzll", [](NativeCall& c) { c.give(std::countr_zero(c.get<uint64_t>(0))); }},
    {"__float_as_int", same_bits<int32_t>},
    {"__float_as_uint", same_bits<uint32_t>},
    {"__int_as_float", same_bits<uint32_t>},
    {"__uint_as_float", same_bits<uint32_t>},
    {"__double_as_longlong", same_bits<uint64_t>},
    {"__longlong_as_double", same_bits<uint64_t>},
});

}  // namespace

Table bit_natives() { return kBitNatives; }

}  // namespace warpwalk::machine::library
