// The colours that stand for values. Unlike a role's, they are the same in every theme.
#pragma once

#include <array>
#include <cstdint>

#include "scene/shape.h"

namespace warpwalk::scene::data {

// From the lowest value to the highest. A diverging one has 0 at kMiddleLevel.
using Palette = std::array<Pixel, 256>;
inline constexpr int kMiddleLevel = 128;

const Palette& heat_palette();       // dark violet to yellow, evenly lighter at each step
const Palette& grey_palette();       // as an image's bytes are meant
const Palette& diverging_palette();  // blue, nearly white and brown, evenly darker away from 0

// None of the palettes comes near these.
inline constexpr Pixel kNanColour{255, 0, 212, 255};
inline constexpr Pixel kInfinityColour{255, 24, 24, 255};

// What is unwritten lets the page through, and is striped, so as to differ from any grey.
inline constexpr Pixel kUnwrittenColour{128, 134, 148, 36};
inline constexpr Pixel kStripeColour{128, 134, 148, 120};

}  // namespace warpwalk::scene::data
