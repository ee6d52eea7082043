// How a field's values become colours, and the survey of them that sets the scale.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "scene/data/field.h"
#include "scene/data/palette.h"

namespace warpwalk::scene::data {

struct Paint {
  enum class Style : uint8_t { Heat, Grey, Colour, ColourWithAlpha };

  Style style = Style::Heat;
  size_t member = 0;  // Heat and Grey

  [[nodiscard]] bool in_colour() const { return style >= Style::Colour; }
  bool operator==(const Paint&) const = default;
};

struct Range {
  double low = INFINITY;
  double high = -INFINITY;

  [[nodiscard]] bool empty() const { return low > high; }
  void include(const Range& other);
  bool operator==(const Range&) const = default;
};

// What is in the members that a paint shows.
struct Survey {
  struct Count {
    uint64_t cells = 0;
    Spot first;
  };

  // Takes in so many places of one row.
  void add(const Field& field, const Paint& paint, Spot start, int64_t count);
  [[nodiscard]] const Count& of(Holds holds) const { return counts[static_cast<size_t>(holds)]; }

  Range range;  // of the finite values
  std::array<Count, 5> counts;
  uint64_t nonzero = 0;
};

// A cell's colour or, with a palette, its level there in `red`. Texels can be averaged.
struct Texel {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;
  Holds holds = Holds::NoCell;
};

class Colouring {
 public:
  // The scale suits the values that were `found`, unless another is given.
  Colouring(const Field& field, Paint paint, Range found, std::optional<Range> given);

  [[nodiscard]] const Range& scale() const { return scale_; }
  [[nodiscard]] const Palette* palette() const { return palette_; }  // null in colour
  [[nodiscard]] bool diverges() const { return palette_ == &diverging_palette(); }

  void shade(const Field& field, Spot start, std::span<Texel> into) const;

 private:
  [[nodiscard]] uint8_t level_of(double value) const;

  Paint paint_;
  Range scale_;
  const Palette* palette_ = nullptr;
  double levels_a_unit_ = 0;
};

// The most places of a row that one call should take.
inline constexpr int64_t kLongestRun = 4096;

}  // namespace warpwalk::scene::data
