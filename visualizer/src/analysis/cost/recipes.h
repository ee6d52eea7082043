// What the GPU's own instructions for one operation of the source come to.
#pragma once

#include <cstdint>
#include <string_view>

#include "device/performance.h"
#include "lang/instruction.h"

namespace warpwalk::analysis::cost {

struct Recipe {
  // What a learner could do about it.
  enum class Kind : uint8_t { Other, Division, Maths, Widening };

  float instructions = 1;  // all of them, and those among them for each of the slower pipes
  float integer = 0;
  float multiplies = 0;
  float doubles = 0;
  float special = 0;
  float latency = device::performance::kArithmeticLatency;
  Kind kind = Kind::Other;
  bool branches = false;  // to a slow way for rare operands, so nothing else runs beside it
};

// A long sequence is mostly one chain, each instruction of which waits for the last.
constexpr Recipe sequence(Recipe::Kind kind, float instructions, float special, float doubles = 0) {
  using namespace device::performance;
  constexpr float kShareInChain = 0.7F;
  const float plain = instructions - special - doubles;
  return {.instructions = instructions,
          .integer = plain / 3,
          .doubles = doubles,
          .special = special,
          .latency = special * kSpecialLatency +
                     kShareInChain * (plain * kArithmeticLatency + doubles * kDoubleLatency),
          .kind = kind};
}

constexpr Recipe branching(Recipe recipe) {
  recipe.branches = true;
  return recipe;
}

inline constexpr Recipe kFree{.instructions = 0, .latency = 0};
inline constexpr Recipe kPlain{};  // for a pipe that is counted by other means
inline constexpr Recipe kFloat{};
inline constexpr Recipe kDouble{.doubles = 1, .latency = device::performance::kDoubleLatency};
inline constexpr Recipe kInteger{.integer = 1};
inline constexpr Recipe kWideInteger{.instructions = 2, .integer = 2, .latency = 8};
inline constexpr Recipe kMultiply{.multiplies = 1};
inline constexpr Recipe kWideMultiply{.instructions = 3, .multiplies = 3, .latency = 12};
inline constexpr Recipe kSpecial{.special = 1, .latency = device::performance::kSpecialLatency};
inline constexpr Recipe kWidening{
    .special = 1, .latency = device::performance::kSpecialLatency, .kind = Recipe::Kind::Widening};
inline constexpr Recipe kThreadIndex{.latency = device::performance::kSpecialLatency};
// Numba's `range` keeps three wide counters, and tests and selects each in every lap.
inline constexpr Recipe kRangeStep{.instructions = 10, .integer = 10, .latency = 12};
inline constexpr Recipe kShuffle{.latency = device::performance::kShuffleLatency};

// There is no instruction for division. One of whole numbers has two parts, and the first depends
// only on the divisor.
inline constexpr Recipe kReciprocal = sequence(Recipe::Kind::Division, 9, 3);
inline constexpr Recipe kQuotient{.instructions = 12,
                                  .integer = 6,
                                  .multiplies = 3,
                                  .latency = 36,
                                  .kind = Recipe::Kind::Division};
inline constexpr Recipe kWideQuotient = branching(sequence(Recipe::Kind::Division, 24, 3));
// Where an operand needs more than 32 bits.
inline constexpr Recipe kLargeQuotient{.instructions = 95,
                                       .integer = 48,
                                       .multiplies = 70,
                                       .special = 3,
                                       .latency = 320,
                                       .kind = Recipe::Kind::Division,
                                       .branches = true};
inline constexpr Recipe kWideQuotientByConstant{
    .instructions = 15, .integer = 9, .multiplies = 12, .latency = 40};
inline constexpr Recipe kQuotientByConstant{
    .instructions = 3, .integer = 2, .multiplies = 2, .latency = 12};

// For a division of floats, or a call of a native function whose first argument has this type.
// `within` is the prelude's inlined function that has it, if any.
const Recipe& recipe_of_division(lang::Scalar type, std::string_view within);
const Recipe& recipe_of_call(std::string_view native, lang::Scalar type, std::string_view within);

}  // namespace warpwalk::analysis::cost
