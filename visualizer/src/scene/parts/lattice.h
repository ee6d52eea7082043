// Where the items of a 1-, 2- or 3-dimensional collection lie: x runs across, y down, and slices
// stand side by side. Threads, blocks and array elements are all laid out by it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "machine/threads.h"
#include "scene/canvas.h"
#include "scene/view.h"

namespace warpwalk::scene {

struct Extent {
  uint64_t columns = 1;
  uint64_t rows = 1;
  uint64_t slices = 1;

  static Extent of(machine::Dim3 size) { return {size.x, size.y, size.z}; }
  [[nodiscard]] uint64_t volume() const { return columns * rows * slices; }
  [[nodiscard]] bool flat() const { return rows == 1 && slices == 1; }
};

// A tile is what gets drawn: one item, or a bin of neighbours when they are too many to see.
class Lattice {
 public:
  struct Spacing {
    Size pitch;
    float gap = 0;      // between tiles; part of the pitch
    uint64_t unit = 1;  // a flat collection wraps at a multiple of this, if it can
    uint64_t bin = 1;   // items a tile, along each axis that is long enough
  };

  static constexpr float kCaptionHeight = 15;  // above each slice, if there are several
  static constexpr float kTallest = 420;       // that labels are worth

  Lattice() = default;
  Lattice(Extent extent, Spacing spacing, float width);
  static Spacing square(float pitch, uint64_t unit = 1, uint64_t bin = 1);
  // The largest square tiles, up to `largest`, with which everything fits the room.
  static Lattice fitted(Extent extent, Size room, float largest, uint64_t unit = 1);
  // Square tiles of exactly this pitch, if they fit the width and are not absurdly tall.
  static std::optional<Lattice> at_pitch(Extent extent, float width, float pitch,
                                         uint64_t unit = 1);

  void place(Point corner) { corner_ = corner; }
  [[nodiscard]] Box bounds() const;
  [[nodiscard]] float pitch() const { return spacing_.pitch.w; }
  // The pitch of one item, which is less than a tile's when they are binned.
  [[nodiscard]] float scale() const {
    return pitch() / static_cast<float>(std::max(bin_.columns, bin_.rows));
  }
  [[nodiscard]] bool binned() const { return bin_.volume() > 1; }
  [[nodiscard]] uint64_t items_a_tile() const { return bin_.volume(); }
  [[nodiscard]] const Extent& shape() const { return shape_; }  // after wrapping

  [[nodiscard]] size_t tiles() const { return tile_of(count_ - 1) + 1; }
  [[nodiscard]] size_t tile_of(uint64_t item) const;
  [[nodiscard]] uint64_t first_in(size_t tile) const;
  [[nodiscard]] Box tile_box(size_t tile) const;
  [[nodiscard]] Box box(uint64_t item) const { return tile_box(tile_of(item)); }
  [[nodiscard]] std::optional<uint64_t> item_at(Point point) const;
  // The item that an arrow key leads to; nothing at an edge. Rows run on into the next slice.
  [[nodiscard]] std::optional<uint64_t> neighbour(uint64_t item, Move move) const;

  // Above each slice, if there are several: its name, or only its number if that is too long.
  void caption_slices(Canvas& canvas, Message (*name_of_slice)(uint64_t)) const;
  // The first so many columns and rows, from item `first` on; those of `marked` are in bold.
  void number_axes(Canvas& canvas, Extent numbered, const Font& font,
                   std::optional<uint64_t> marked = {}, uint64_t first = 0) const;
  void paint_tiles(Canvas& canvas, std::span<const Look> looks) const;
  // All at one size. A few that are too long become dots; if many are, none is drawn.
  void label_tiles(Canvas& canvas, std::span<const std::string> labels,
                   std::span<const Look> looks) const;
  // A line round the tiles that are marked.
  void outline_region(Canvas& canvas, std::span<const uint8_t> marked, Role role) const;

 private:
  [[nodiscard]] Size slice_pitch() const;
  [[nodiscard]] float caption() const { return tiles_.slices > 1 ? kCaptionHeight : 0; }

  Spacing spacing_;
  uint64_t count_ = 1;
  Extent shape_;
  Extent bin_;
  Extent tiles_;
  uint64_t slices_across_ = 1;
  Point corner_;
};

}  // namespace warpwalk::scene
