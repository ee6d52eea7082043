// An integer that moves by the same stride in each lap, and how many laps something holds of it.
#pragma once

#include <cstdint>

#include "lang/instruction.h"

namespace warpwalk::machine::loops {

constexpr uint64_t kEveryLap = UINT64_MAX;

struct Progression {
  uint64_t first = 0;
  int64_t stride = 0;

  [[nodiscard]] uint64_t at(uint64_t lap) const {
    return first + lap * static_cast<uint64_t>(stride);
  }
  [[nodiscard]] uint64_t pace() const {
    return stride < 0 ? -static_cast<uint64_t>(stride) : stride;
  }
  // `first` is from 0 to `last`.
  [[nodiscard]] uint64_t laps_from_zero_to(uint64_t last) const {
    return stride == 0 ? kEveryLap : (stride > 0 ? last - first : first) / pace() + 1;
  }
  // Until its top bit changes, it wraps round neither as a signed number nor as an unsigned one.
  [[nodiscard]] uint64_t laps_without_wrapping(bool wide) const {
    const uint64_t low_bits = wide ? INT64_MAX : INT32_MAX;
    return Progression{first & low_bits, stride}.laps_from_zero_to(low_bits);
  }
};

// For a Branch that is taken in the first lap, on operands that do not wrap round.
uint64_t laps_taken(const lang::Instruction& branch, Progression a, Progression b);

}  // namespace warpwalk::machine::loops
