// One step of Marsaglia's xorshift on 160 bits.
#pragma once

#include <array>
#include <cstdint>

namespace warpwalk::machine::routines {

using Xorshift = std::array<uint32_t, 5>;

inline Xorshift step(const Xorshift& v) {
  const uint32_t t = v[0] ^ (v[0] >> 2U);
  return {v[1], v[2], v[3], v[4], v[4] ^ (v[4] << 4U) ^ t ^ (t << 1U)};
}

}  // namespace warpwalk::machine::routines
