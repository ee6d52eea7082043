// Where an array's cells lie in a picture of it. A matrix keeps its rows, a flat array is wrapped
// into rows, and slices stand side by side. A cell is an element, or the channels of one pixel.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/trace/members.h"
#include "analysis/trace/trace.h"

namespace warpwalk::scene::data {

// A place on a sheet, in cells.
struct Spot {
  int64_t x = 0;
  int64_t y = 0;

  auto operator<=>(const Spot&) const = default;
};

class Sheet {
 public:
  static constexpr int64_t kMostCells = int64_t{1} << 26;  // the rows after them are left out

  // Places that follow each other in a row, and are all cells or all empty.
  struct Run {
    int64_t length = 0;
    std::optional<int64_t> index;  // of the first cell's first element
  };
  struct Coordinates {
    int64_t slice = 0;
    int64_t row = 0;
    int64_t column = 0;
  };

  Sheet(const analysis::Trace& trace, analysis::ArrayId id);

  [[nodiscard]] int64_t width() const { return across_ * (columns + gap_) - gap_; }
  [[nodiscard]] int64_t height() const {
    return (slices + across_ - 1) / across_ * (rows + gap_) - gap_;
  }
  [[nodiscard]] Spot period() const { return {columns + gap_, rows + gap_}; }  // of its slices
  [[nodiscard]] bool contains(Spot spot) const {
    return spot.x >= 0 && spot.x < width() && spot.y >= 0 && spot.y < height();
  }
  [[nodiscard]] Run run_from(Spot spot) const;  // one that it contains
  [[nodiscard]] std::optional<int64_t> index_at(Spot spot) const;
  [[nodiscard]] std::optional<Spot> spot_of(int64_t index) const;  // nothing for padding
  [[nodiscard]] Coordinates coordinates(Spot spot) const;

  // Whether a place means the same on both.
  [[nodiscard]] bool matches(const Sheet& other) const;
  // Whether its cells have three or four members of one type, which can be read as a colour.
  [[nodiscard]] bool has_colours() const;
  [[nodiscard]] bool has_bytes() const;

  bool operator==(const Sheet&) const = default;

  analysis::ArrayId array;
  int64_t columns = 1;
  int64_t rows = 1;
  int64_t slices = 1;
  int64_t cells = 0;
  int64_t channels = 1;  // elements to a cell
  int64_t element_size;
  std::vector<analysis::Member> members;  // of a cell
  bool wrapped = false;                   // its rows are ours, and not the array's
  bool cut_short = false;

 private:
  void take_shape(analysis::ArrayShape shape);
  void wrap();

  int64_t stride_ = 1;  // elements from one row to the next
  int64_t across_ = 1;  // slices
  int64_t gap_ = 0;     // between them
};

}  // namespace warpwalk::scene::data
