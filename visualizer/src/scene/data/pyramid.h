// A field in colour, at every scale. Level k has a texel for each square of 2^k cells, so a frame
// reads about as many texels as it has pixels, however large the array is.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/data/colouring.h"

namespace warpwalk::scene::data {

class Pyramid {
 public:
  explicit Pyramid(Field field) : field_(std::move(field)) {}

  // The two stages, each of which returns whether it has more to do. They take from `budget` what
  // they spend, in cells.
  bool survey(const Paint& paint, int64_t& budget);
  bool build(const Colouring& colouring, int64_t& budget);

  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const Survey& found() const { return survey_; }

  // Part of one row of a level. Level 0 is not kept, and is shaded here.
  void read(const Colouring& colouring, int level, Spot start, std::span<Texel> into) const;

 private:
  struct Level {
    int64_t width = 0;
    int64_t height = 0;
    std::vector<Texel> texels;
  };

  Field field_;
  Survey survey_;
  Spot surveyed_;              // where it goes on
  std::vector<Level> levels_;  // from level 1, down to one texel
  Spot built_;                 // in the level below the last
};

}  // namespace warpwalk::scene::data
