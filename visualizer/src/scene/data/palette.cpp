// The palettes are paths through Oklab, a colour space in which equal steps look equal.
#include "scene/data/palette.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "machine/library/maths/functions.h"

namespace warpwalk::scene::data {
namespace {

// The C library's would add their tables to every page's download.
namespace maths = machine::maths;

uint8_t srgb_byte(double linear) {
  linear = std::clamp(linear, 0.0, 1.0);
  const double encoded =
      linear <= 0.0031308 ? 12.92 * linear : 1.055 * maths::pow(linear, 1 / 2.4) - 0.055;
  return static_cast<uint8_t>(std::lround(255 * encoded));
}

Pixel from_oklch(double lightness, double chroma, double degrees) {
  const double a = chroma * maths::cos(degrees * std::numbers::pi / 180);
  const double b = chroma * maths::sin(degrees * std::numbers::pi / 180);
  const auto cone = [&](double of_a, double of_b) {
    const double root = lightness + of_a * a + of_b * b;
    return root * root * root;
  };
  const double l = cone(0.3963378, 0.2158038);
  const double m = cone(-0.1055613, -0.0638542);
  const double s = cone(-0.0894842, -1.2914855);
  return {srgb_byte(4.0767417 * l - 3.3077116 * m + 0.2309699 * s),
          srgb_byte(-1.2684380 * l + 2.6097574 * m - 0.3413194 * s),
          srgb_byte(-0.0041961 * l - 0.7034186 * m + 1.7076147 * s), 255};
}

template <class Colour>
Palette palette_of(Colour colour_at) {
  Palette palette;
  for (int level = 0; level < std::ssize(palette); ++level) palette[level] = colour_at(level);
  return palette;
}

}  // namespace

const Palette& heat_palette() {
  static const Palette kPalette = palette_of([](int level) {
    const double t = level / 255.0;
    // A screen has no strong blue-greens, so the chroma dips on the way.
    const double chroma = 0.092 + 0.27 * (t - 0.4) * (t - 0.4);
    return from_oklch(0.27 + 0.66 * t, chroma, 305 - 203 * t);
  });
  return kPalette;
}

const Palette& grey_palette() {
  static const Palette kPalette = palette_of([](int level) {
    const auto grey = static_cast<uint8_t>(level);
    return Pixel{grey, grey, grey, 255};
  });
  return kPalette;
}

const Palette& diverging_palette() {
  static const Palette kPalette = palette_of([](int level) {
    const double away = std::min(1.0, std::abs(level - kMiddleLevel) / 127.0);
    return from_oklch(0.96 - 0.5 * away, 0.125 * maths::sin(away * 2),
                      level < kMiddleLevel ? 255 : 62);
  });
  return kPalette;
}

}  // namespace warpwalk::scene::data
