// Calls a function of <math.h> for a warp's lanes at once, with no NativeCall for each.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "machine/alu.h"

namespace warpwalk::machine {

// The arguments, which were all floats or all doubles. Results take the place of the first.
struct Reals {
  static constexpr size_t kMostArguments = 3;

  [[nodiscard]] std::span<double> first() { return {values[0].data(), count}; }

  std::array<PerLane<double>, kMostArguments> values;
  uint32_t count = 0;
  bool single = false;
};

using RealFunction = void (*)(Reals& reals);

// Returns false, and writes nothing, unless every lane's result is finite.
bool call_on_reals(RealFunction function, lang::Scalar type,
                   std::span<const Value* const> arguments, const Active<kWarpSize>& active,
                   Value& dst);

}  // namespace warpwalk::machine
