// A register: one value for each lane, and marks on the lanes whose value nothing wrote.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "machine/threads.h"

namespace warpwalk::machine {

// The halves are kept apart. Most values need only the low one, and for a pointer the high half
// names the allocation while the low half is the offset, so checks run on 32-bit vectors.
template <uint32_t Lanes>
struct Halves {
  std::array<uint32_t, Lanes> low;
  std::array<uint32_t, Lanes> high;

  template <class T>
  [[nodiscard]] T get(uint32_t lane) const {
    if constexpr (sizeof(T) == 8) {
      return std::bit_cast<T>(uint64_t{high[lane]} << 32 | low[lane]);
    } else {
      return std::bit_cast<T>(low[lane]);
    }
  }

  template <class T>
  void set(uint32_t lane, T value) {
    if constexpr (sizeof(T) == 8) {
      const auto bits = std::bit_cast<uint64_t>(value);
      low[lane] = static_cast<uint32_t>(bits);
      high[lane] = static_cast<uint32_t>(bits >> 32);
    } else {
      low[lane] = std::bit_cast<uint32_t>(value);
    }
  }
};

template <uint32_t Lanes>
struct alignas(16) Register {
  Halves<Lanes> value;
  LaneMask tainted;  // lanes whose value nothing wrote
  uint32_t taint;    // where that came from: an index for Taints, in taints.h
};

using Value = Halves<kWarpSize>;
using WarpRegister = Register<kWarpSize>;

// Of a value of 32 bits.
inline LaneMask nonzero_lanes(const Value& value) {
  LaneMask found = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) found |= value.low[lane] != 0 ? 1U << lane : 0;
  return found;
}

}  // namespace warpwalk::machine
