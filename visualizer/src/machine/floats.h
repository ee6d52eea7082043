// What IEEE 754 and C++ leave open about floats, answered as a GPU and an x86-64 host answer it.
// Nothing here depends on the processor that runs the simulator.
#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace warpwalk::machine {

// Whatever its operands, a float operation on the device has this one NaN.
inline constexpr auto kDeviceNan = std::bit_cast<float>(0x7FFFFFFFU);

// Every other operation passes on its first NaN operand, or makes a NaN with the sign bit set.
template <std::floating_point T>
T nan_from(bool on_device, T a, T b) {
  if (on_device && std::is_same_v<T, float>) return kDeviceNan;
  const T made = -std::numeric_limits<T>::quiet_NaN();
  const T second = std::isnan(b) ? b : made;
  return std::isnan(a) ? a : second;
}

// The device clamps. NaN gives the top bit alone, but 0 from a float to 32 bits.
template <std::integral To, std::floating_point From>
To truncate_on_device(From value) {
  if constexpr (sizeof(To) < 4) {
    using Word = std::conditional_t<std::is_signed_v<To>, int32_t, uint32_t>;
    return static_cast<To>(truncate_on_device<Word>(value));
  } else {
    using Bounds = std::numeric_limits<To>;
    constexpr auto kTopBit = static_cast<To>(std::numeric_limits<std::make_signed_t<To>>::min());
    if (std::isnan(value)) return sizeof(To) == 4 && sizeof(From) == 4 ? 0 : kTopBit;
    if (value <= static_cast<From>(Bounds::min())) return Bounds::min();
    if (value >= static_cast<From>(Bounds::max())) return Bounds::max();
    return static_cast<To>(value);
  }
}

// The host converts only to int and long, and gives the top bit alone for what does not fit.
// Compilers build the other types from those two.
template <std::integral To, std::floating_point From>
To truncate_on_host(From value) {
  if constexpr (std::is_same_v<To, uint64_t>) {
    constexpr From kHalfway = 0x1p63;
    return value >= kHalfway ? truncate_on_host<int64_t>(value - kHalfway) ^ (To{1} << 63U)
                             : truncate_on_host<int64_t>(value);
  } else {
    using Word =
        std::conditional_t<(sizeof(To) < 4 || std::is_same_v<To, int32_t>), int32_t, int64_t>;
    constexpr Word kLeast = std::numeric_limits<Word>::min();
    const bool fits = std::fabs(value) < -static_cast<From>(kLeast);
    return static_cast<To>(fits ? static_cast<Word>(value) : kLeast);
  }
}

}  // namespace warpwalk::machine
