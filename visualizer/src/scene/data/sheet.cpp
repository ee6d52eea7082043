// Lays an array's cells out on a plane.
#include "scene/data/sheet.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

namespace warpwalk::scene::data {
namespace {

using analysis::ArrayShape;

constexpr uint64_t kMostChannels = 4;

// Reads a short last axis as channels, as image libraries do: 480 x 640 x 3, or 307200 x 3.
ArrayShape with_channels(ArrayShape shape) {
  constexpr uint64_t kMostRowsOfATable = 64;
  const uint64_t channels = shape.columns;
  if (channels < 2 || channels > kMostChannels || shape.stride != channels) return shape;
  const uint64_t row = shape.rows * channels;
  if (shape.rows > (shape.slices > 1 ? kMostChannels : kMostRowsOfATable))
    shape = {row, shape.slices, 1, row, shape.basis, static_cast<uint32_t>(channels)};
  return shape;
}

// A flat array takes the shape that the reader has given to another with as many pixels.
ArrayShape shape_in(const analysis::Trace& trace, const analysis::Array& array) {
  const ArrayShape own = with_channels(array.shape);
  if (own.rows * own.slices > 1 || own.basis == ArrayShape::Basis::Given) return own;
  for (const analysis::Array& other : trace.arrays) {
    const ArrayShape given = with_channels(other.shape);
    if (given.basis != ArrayShape::Basis::Given || given.rows == 1) continue;
    const uint64_t width = given.columns / given.channels;
    const uint64_t pixels = width * given.rows * given.slices;
    const uint64_t channels = array.elements / pixels;
    if (array.elements % pixels != 0 || channels == 0 || channels > kMostChannels) continue;
    return {width * channels, given.rows,  given.slices,
            width * channels, given.basis, static_cast<uint32_t>(channels)};
  }
  return own;
}

}  // namespace

Sheet::Sheet(const analysis::Trace& trace, analysis::ArrayId id)
    : array(id), element_size(trace.arrays[id].element_size) {
  const analysis::Array& laid_out = trace.arrays[id];
  take_shape(shape_in(trace, laid_out));
  if (rows * slices == 1 || columns > kMostCells) {
    cells = static_cast<int64_t>(laid_out.elements) / channels;
    wrap();
  }
  if (columns * rows * slices > kMostCells) {
    cut_short = true;
    slices = std::max<int64_t>(1, kMostCells / (columns * rows));
    rows = std::min(rows, kMostCells / columns);
    cells = columns * rows * slices;
  }
  if (slices > 1) {
    gap_ = 1 + std::max(columns, rows) / 32;
    const double square = std::sqrt(static_cast<double>(slices * (rows + gap_)) /
                                    static_cast<double>(columns + gap_));
    across_ = std::clamp<int64_t>(std::llround(square), 1, slices);
  }
  for (int64_t channel = 0; channel < channels; ++channel) {
    for (analysis::Member member : members_of(*trace.program, laid_out)) {
      if (channels > 1) member.path.insert(0, "[" + std::to_string(channel) + "]");
      member.offset += channel * element_size;
      if (members.size() < analysis::kMostMembers) members.push_back(std::move(member));
    }
  }
}

void Sheet::take_shape(ArrayShape shape) {
  channels = shape.channels;
  columns = std::max<int64_t>(1, static_cast<int64_t>(shape.columns) / channels);
  rows = static_cast<int64_t>(shape.rows);
  slices = static_cast<int64_t>(shape.slices);
  stride_ = static_cast<int64_t>(shape.stride);
  cells = columns * rows * slices;
}

// In rows of a power of two, so that the blocks of most launches line up.
void Sheet::wrap() {
  constexpr int64_t kShortestRow = 16;
  const auto side =
      static_cast<uint64_t>(std::sqrt(static_cast<double>(std::min(cells, kMostCells))));
  columns = std::max<int64_t>(static_cast<int64_t>(std::bit_ceil(side)),
                              std::clamp<int64_t>(cells, 1, kShortestRow));
  rows = std::max<int64_t>(1, (cells + columns - 1) / columns);
  slices = 1;
  stride_ = columns * channels;
  wrapped = true;
}

Sheet::Coordinates Sheet::coordinates(Spot spot) const {
  return {spot.y / (rows + gap_) * across_ + spot.x / (columns + gap_), spot.y % (rows + gap_),
          spot.x % (columns + gap_)};
}

Sheet::Run Sheet::run_from(Spot spot) const {
  const auto [slice, row, column] = coordinates(spot);
  const int64_t line = slice * rows + row;
  const int64_t length = std::min(columns, cells - line * columns) - column;
  if (row >= rows || length <= 0)
    return {std::min(columns + gap_ - column, width() - spot.x), std::nullopt};
  return {length, line * stride_ + column * channels};
}

std::optional<int64_t> Sheet::index_at(Spot spot) const {
  return contains(spot) ? run_from(spot).index : std::nullopt;
}

std::optional<Spot> Sheet::spot_of(int64_t index) const {
  const int64_t line = index / stride_;
  const int64_t column = index % stride_ / channels;
  if (index < 0 || column >= columns || line * columns + column >= cells) return std::nullopt;
  const int64_t slice = line / rows;
  return Spot{slice % across_ * (columns + gap_) + column,
              slice / across_ * (rows + gap_) + line % rows};
}

bool Sheet::matches(const Sheet& other) const {
  return columns == other.columns && rows == other.rows && cells == other.cells;
}

bool Sheet::has_colours() const {
  return (members.size() == 3 || members.size() == 4) &&
         std::ranges::count(members, members[0].stored, &analysis::Member::stored) ==
             std::ssize(members);
}

bool Sheet::has_bytes() const { return !members.empty() && members[0].stored == lang::Scalar::U8; }

}  // namespace warpwalk::scene::data
