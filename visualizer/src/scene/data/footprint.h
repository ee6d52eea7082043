// The cells of a sheet that a block or a thread touches, as the lines round them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/data/sheet.h"

namespace warpwalk::scene::data {

// From a corner of a cell to a corner further right, further down, or both.
struct Stretch {
  Spot from;
  Spot to;

  [[nodiscard]] int64_t width() const { return to.x - from.x; }
  [[nodiscard]] int64_t height() const { return to.y - from.y; }
  [[nodiscard]] bool contains(const Stretch& other) const {
    return other.from.x >= from.x && other.from.y >= from.y && other.to.x <= to.x &&
           other.to.y <= to.y;
  }
  auto operator<=>(const Stretch&) const = default;
};

struct Footprint {
  Footprint() = default;
  explicit Footprint(std::vector<Spot> spots);  // in any order, and with repeats

  [[nodiscard]] bool empty() const { return cells == 0; }
  [[nodiscard]] bool is_rectangle() const { return cells == bounds.width() * bounds.height(); }

  int64_t cells = 0;
  Stretch bounds;
  std::vector<Stretch> edges;
};

struct Footprints {
  Footprint block_writes;
  Footprint block_reads;
  Footprint thread_reads;
};

// All are empty if the block was not recorded.
Footprints footprints_on(const Sheet& sheet, const analysis::Trace& trace, uint64_t block,
                         std::optional<uint32_t> thread);

}  // namespace warpwalk::scene::data
