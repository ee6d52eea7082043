// Lays out a collection as tiles.
#include "scene/parts/lattice.h"

#include <bit>
#include <cmath>

namespace warpwalk::scene {
namespace {

constexpr float kSliceGap = 6;

constexpr uint64_t parts_of(uint64_t whole, uint64_t part) { return (whole + part - 1) / part; }
float times(uint64_t count, float length) { return static_cast<float>(count) * length; }
uint64_t how_many_fit(float room, float pitch) {
  return static_cast<uint64_t>(std::max(1.0F, room / pitch + 0.001F));
}

// Rows of a length that is easy to count in.
uint64_t wrap_length(uint64_t count, uint64_t fit, uint64_t unit) {
  if (count <= fit) return count;
  return unit > 1 && unit <= fit ? fit / unit * unit : std::bit_floor(fit);
}

}  // namespace

Lattice::Lattice(Extent extent, Spacing spacing, float width)
    : spacing_(spacing), count_(extent.volume()), shape_(extent) {
  if (extent.flat()) {
    bin_.columns = spacing.bin;
    const uint64_t fit = how_many_fit(width + spacing.gap, spacing.pitch.w);
    const uint64_t unit = spacing.bin == 1 ? spacing.unit : 1;
    shape_.columns = wrap_length(parts_of(count_, spacing.bin), fit, unit) * spacing.bin;
    shape_.rows = parts_of(count_, shape_.columns);
  } else {
    // A short axis keeps some tiles, so a thin matrix does not become a line.
    const auto along = [&](uint64_t length) {
      return std::clamp<uint64_t>(length / 4, 1, spacing.bin);
    };
    bin_ = {along(extent.columns), along(extent.rows), std::min(spacing.bin, extent.slices)};
  }
  tiles_ = {parts_of(shape_.columns, bin_.columns), parts_of(shape_.rows, bin_.rows),
            parts_of(shape_.slices, bin_.slices)};
  const uint64_t fit = how_many_fit(width + kSliceGap + spacing.gap, slice_pitch().w);
  slices_across_ = parts_of(tiles_.slices, parts_of(tiles_.slices, fit));
}

Lattice::Spacing Lattice::square(float pitch, uint64_t unit, uint64_t bin) {
  return {{pitch, pitch}, pitch >= 16 ? 2.0F : 1.0F, unit, bin};
}

Lattice Lattice::fitted(Extent extent, Size room, float largest, uint64_t unit) {
  constexpr int kLegible = 17;  // holds two digits
  constexpr int kSmallest = 3;
  constexpr int kSmallestBin = 5;
  constexpr size_t kMostTiles = 4608;
  if (extent.flat()) {
    const float in_one_row =
        std::min(largest, std::floor(room.w / static_cast<float>(extent.columns)));
    if (in_one_row >= kLegible) return {extent, square(in_one_row), room.w};
    largest = std::min<float>(largest, kLegible + 5);
  }
  for (uint64_t bin = 1;; bin *= 2) {
    const int smallest = bin == 1 ? kSmallest : kSmallestBin;
    const int start =
        std::max(smallest, static_cast<int>(bin == 1 ? largest : std::min(largest, 9.0F)));
    for (int pitch = start; pitch >= smallest; --pitch) {
      const Lattice lattice(extent, square(static_cast<float>(pitch), unit, bin), room.w);
      const Box bounds = lattice.bounds();
      const bool fits = bounds.w + (pitch < 5 ? 1 : 0) <= room.w && bounds.h <= room.h &&
                        lattice.tiles() <= kMostTiles;
      const bool last_try =
          pitch == smallest && bin >= std::max({extent.columns, extent.rows, extent.slices});
      if (fits || last_try) return lattice;
    }
  }
}

std::optional<Lattice> Lattice::at_pitch(Extent extent, float width, float pitch, uint64_t unit) {
  const Lattice lattice(extent, square(pitch, unit), width);
  const Box bounds = lattice.bounds();
  return bounds.w <= width && bounds.h <= kTallest ? std::optional(lattice) : std::nullopt;
}

Size Lattice::slice_pitch() const {
  return {times(tiles_.columns, spacing_.pitch.w) + kSliceGap,
          times(tiles_.rows, spacing_.pitch.h) + caption() + kSliceGap / 2};
}

Box Lattice::bounds() const {
  const Size slice = slice_pitch();
  return {corner_.x, corner_.y, times(slices_across_, slice.w) - kSliceGap - spacing_.gap,
          times(parts_of(tiles_.slices, slices_across_), slice.h) - kSliceGap / 2 - spacing_.gap};
}

size_t Lattice::tile_of(uint64_t item) const {
  if (!binned()) return item;
  const uint64_t column = item % shape_.columns / bin_.columns;
  const uint64_t row = item / shape_.columns % shape_.rows / bin_.rows;
  const uint64_t slice = item / shape_.columns / shape_.rows / bin_.slices;
  return (slice * tiles_.rows + row) * tiles_.columns + column;
}

uint64_t Lattice::first_in(size_t tile) const {
  if (!binned()) return tile;
  const uint64_t column = tile % tiles_.columns * bin_.columns;
  const uint64_t row = tile / tiles_.columns % tiles_.rows * bin_.rows;
  const uint64_t slice = tile / tiles_.columns / tiles_.rows * bin_.slices;
  return (slice * shape_.rows + row) * shape_.columns + column;
}

Box Lattice::tile_box(size_t tile) const {
  const uint64_t slice = tile / tiles_.columns / tiles_.rows;
  const Size pitch = spacing_.pitch;
  const Size step = slice_pitch();
  return {corner_.x + times(slice % slices_across_, step.w) + times(tile % tiles_.columns, pitch.w),
          corner_.y + times(slice / slices_across_, step.h) + caption() +
              times(tile / tiles_.columns % tiles_.rows, pitch.h),
          pitch.w - spacing_.gap, pitch.h - spacing_.gap};
}

std::optional<uint64_t> Lattice::item_at(Point point) const {
  if (!bounds().inset(-spacing_.gap / 2).contains(point)) return std::nullopt;
  const float x = point.x - corner_.x + spacing_.gap / 2;
  const float y = point.y - corner_.y + spacing_.gap / 2;
  const Size step = slice_pitch();
  const float down = std::fmod(y, step.h) - caption();
  if (down < 0) return std::nullopt;
  const auto column = static_cast<uint64_t>(std::fmod(x, step.w) / spacing_.pitch.w);
  const auto row = static_cast<uint64_t>(down / spacing_.pitch.h);
  const uint64_t slice =
      static_cast<uint64_t>(y / step.h) * slices_across_ + static_cast<uint64_t>(x / step.w);
  const uint64_t tile = (slice * tiles_.rows + row) * tiles_.columns + column;
  if (column >= tiles_.columns || row >= tiles_.rows || tile >= tiles()) return std::nullopt;
  return first_in(tile);
}

std::optional<uint64_t> Lattice::neighbour(uint64_t item, Move move) const {
  if (move == Move::In || move == Move::Out) return std::nullopt;
  const uint64_t distance = move == Move::Left || move == Move::Right ? 1 : shape_.columns;
  if (move == Move::Left || move == Move::Up) {
    return item >= distance ? std::optional(item - distance) : std::nullopt;
  }
  return item + distance < count_ ? std::optional(item + distance) : std::nullopt;
}

void Lattice::caption_slices(Canvas& canvas, Message (*name_of_slice)(uint64_t)) const {
  if (tiles_.slices == 1) return;
  for (uint64_t slice = 0; slice < tiles_.slices; ++slice) {
    const Box first = tile_box(slice * tiles_.rows * tiles_.columns);
    const uint64_t number = slice * bin_.slices;
    for (const std::string& text : {name_of_slice(number).str(), std::to_string(number)}) {
      if (text_width(text, kTick) > slice_pitch().w - kSliceGap) continue;
      canvas.text({first.x, first.y - 8}, text, kTick);
      break;
    }
  }
}

void Lattice::number_axes(Canvas& canvas, Extent numbered, const Font& font,
                          std::optional<uint64_t> marked, uint64_t first) const {
  if (marked && *marked < first) marked.reset();
  const uint64_t across = shape_.columns;
  for (const bool rows : {false, true}) {
    const uint64_t count = rows ? numbered.rows : numbered.columns;
    const auto draw = [&](uint64_t number, const Font& style) {
      const Point centre = box(first + number * (rows ? across : 1)).centre();
      canvas.text(rows ? Point{corner_.x - 5, centre.y} : Point{centre.x, corner_.y - 8},
                  std::to_string(number), rows ? style.end_aligned() : style.centred());
    };
    // Every 1st, 2nd, 4th... number, so that they do not touch.
    const float needed = rows ? 11 : text_width(std::to_string(count - 1), font) + 4;
    uint64_t step = 1;
    while (times(step / (rows ? bin_.rows : bin_.columns), pitch()) < needed) step *= 2;
    std::optional<uint64_t> bold;
    if (marked && !binned()) bold = rows ? (*marked - first) / across : *marked % across;
    for (uint64_t number = 0; number < count; number += step) {
      const bool sticks_out = !rows && binned() && number + step / 2 > count;
      if (!sticks_out && (!bold || std::max(number, *bold) - std::min(number, *bold) >= step))
        draw(number, font);
    }
    if (bold) draw(*bold, font.in(Role::Ink).bold());
  }
}

// Tiles too small to tell apart lose their gaps, so a run of like ones is a single shape.
void Lattice::paint_tiles(Canvas& canvas, std::span<const Look> looks) const {
  const bool merges = pitch() < 5;
  for (size_t tile = 0, end = 1; tile < looks.size(); tile = end++) {
    while (merges && end < looks.size() && end % tiles_.columns != 0 && looks[end] == looks[tile])
      ++end;
    Box box = tile_box(tile);
    if (merges) box = {box.x, box.y, times(end - tile, pitch()), spacing_.pitch.h};
    canvas.cell(box, looks[tile]);
  }
}

void Lattice::label_tiles(Canvas& canvas, std::span<const std::string> labels,
                          std::span<const Look> looks) const {
  const size_t room = label_room(tile_box(0));
  size_t longest = 0;
  size_t fitting = 0;
  size_t too_long = 0;
  for (const std::string& label : labels) {
    if (label.empty()) continue;
    const size_t length = label_length(label);
    ++(length <= room ? fitting : too_long);
    if (length <= room) longest = std::max(longest, length);
  }
  if (too_long > fitting / 2) return;
  for (size_t tile = 0; tile < labels.size(); ++tile) {
    canvas.label(tile_box(tile),
                 label_length(labels[tile]) <= room ? labels[tile]
                                                    : std::string(std::min<size_t>(room, 2), '.'),
                 looks[tile], longest);
  }
}

void Lattice::outline_region(Canvas& canvas, std::span<const uint8_t> marked, Role role) const {
  const size_t across = tiles_.columns;
  const float width = pitch() >= 10 ? 2 : 1.25F;
  const auto outside = [&](size_t tile) { return tile >= marked.size() || marked[tile] == 0; };
  for (size_t tile = 0; tile < marked.size(); ++tile) {
    if (outside(tile)) continue;
    const Box box = tile_box(tile).inset(-spacing_.gap / 2);
    const size_t column = tile % across;
    const size_t row = tile / across % tiles_.rows;
    const Point start{box.x, box.y};
    const Point end{box.right(), box.bottom()};
    if (column == 0 || outside(tile - 1)) canvas.line(start, {start.x, end.y}, role, width);
    if (row == 0 || outside(tile - across)) canvas.line(start, {end.x, start.y}, role, width);
    if (column + 1 == across || outside(tile + 1)) canvas.line({end.x, start.y}, end, role, width);
    if (row + 1 == tiles_.rows || outside(tile + across))
      canvas.line({start.x, end.y}, end, role, width);
  }
}

}  // namespace warpwalk::scene
