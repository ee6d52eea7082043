// The way from DRAM through the caches and shared memory to the lanes. Each link is two pipes, as
// wide as their bytes: a launch's reads and its writes, or else the whole traffic of two launches.
#pragma once

#include <array>

#include "scene/canvas.h"
#include "scene/profile/part.h"
#include "scene/profile/subject.h"

namespace warpwalk::scene::profile {

class MemoryPath {
 public:
  static constexpr float kLeastHeight = 234;
  static constexpr float kBestHeight = 262;

  // The subject must outlive it.
  MemoryPath(const Subject& subject, Box card);

  void draw(Canvas& canvas) const;
  void list_parts(Parts& parts) const;

 private:
  enum Level : uint8_t { Dram, L2, L1, Shared, Lanes };

  [[nodiscard]] std::array<double, 2> pipes_below(Level level) const;
  [[nodiscard]] bool limits(Level level) const;
  [[nodiscard]] Message remark_on(Level level) const;
  [[nodiscard]] Message explain(Level level) const;
  [[nodiscard]] Message pipe_label(Level level, size_t side) const;
  void draw_level(Canvas& canvas, Level level) const;
  void draw_link(Canvas& canvas, Level level) const;

  const Subject& subject_;
  Box card_;
  std::array<Box, Lanes + 1> levels_;
  float gap_ = 0;
  double widest_ = 0;  // the bytes of the widest pipe
};

}  // namespace warpwalk::scene::profile
