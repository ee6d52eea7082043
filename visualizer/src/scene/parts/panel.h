// A titled grid of cells that can be drawn at any scale, and the arranging of several in rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "scene/shape.h"

namespace warpwalk::scene {

inline constexpr float kTitleHeight = 22;
inline constexpr float kCardPadding = 12;
inline constexpr float kNarrowWidth = 560;  // below this, nothing stands beside the main picture
inline constexpr uint64_t kMostLegibleCells = 160;

class Panel {
 public:
  Panel() = default;
  Panel(const Panel&) = default;
  Panel& operator=(const Panel&) = default;
  virtual ~Panel() = default;

  // Takes the largest cells, up to a pitch of `largest`, that fit the room. Returns their pitch.
  // It grows taller than the room rather than go below least_pitch().
  virtual float fit(Size room, float largest) = 0;
  [[nodiscard]] virtual Size size() const = 0;
  // A strip starts at the left of its slot, and any other panel stands in the middle.
  virtual void place(Box slot) = 0;
  // Whether it is one long row, which wants the full width.
  [[nodiscard]] virtual bool strip() const = 0;
  // That its title needs, so as not to be cut.
  [[nodiscard]] virtual float title_width() const { return 0; }
  // At which its labels can be read; 0 if it has too many cells to promise that.
  [[nodiscard]] float least_pitch() const { return least_pitch_; }

 protected:
  void keep_pitch(uint64_t cells, float least) {
    least_pitch_ = cells <= kMostLegibleCells ? least : 0;
  }
  [[nodiscard]] float left_in(Box slot) const {
    return slot.x + (strip() ? 0 : std::max(0, static_cast<int>(slot.w - size().w) / 2));
  }

 private:
  float least_pitch_ = 0;
};

enum class Strips : uint8_t { Centred, Left };

// Fits the panels, in order, into as few rows as keep their cells legible, and places them. Cells
// of nearly the same size become the same. Returns the height used, which exceeds the room's when
// labels would otherwise be lost.
float arrange(std::span<Panel* const> panels, Box room, float largest,
              Strips strips = Strips::Centred);

}  // namespace warpwalk::scene
