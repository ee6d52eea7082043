// A strided view of numbers in simulated memory: a matrix, a band or a triangle of one, or a
// vector.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "machine/native.h"

namespace warpwalk::machine::routines {

// A Tf32 is stored as a float, and read as tensor cores read it.
enum class Number : uint8_t { Half, Bfloat16, Float, Tf32, Double, Int8, Int32 };

// The start of the prelude's `Matrix`, member for member.
struct Layout {
  struct Rows {
    int64_t begin = 0;
    int64_t end = 0;
  };
  // All the elements lie in these bytes. A view with none has no bytes.
  struct Extent {
    Address first = 0;
    uint64_t bytes = 0;
  };

  [[nodiscard]] Rows rows_of(int64_t column) const {
    return {std::max<int64_t>(column - above, 0), std::min(column + below + 1, rows)};
  }
  [[nodiscard]] int64_t offset_of(int64_t row, int64_t column) const {
    return row * row_step + column * column_step;
  }
  [[nodiscard]] Extent extent() const;
  void transpose() {
    std::swap(rows, columns);
    std::swap(row_step, column_step);
    std::swap(below, above);
  }

  Address data = 0;
  int64_t rows = 0;
  int64_t columns = 0;
  int64_t row_step = 0;  // in bytes
  int64_t column_step = 0;
  int64_t below = 0;  // how many diagonals it has on each side of the main one
  int64_t above = 0;
  Number number = Number::Float;
  bool complex = false;
  uint8_t bytes = 0;  // of an element
  bool conjugate = false;
  int32_t member = 0;  // its place in a batch, or -1
};

// The elements themselves, as real numbers. Their checks are over by now: a view that failed them
// is left with no elements.
class Matrix : public Layout {
 public:
  static constexpr size_t kRun = 256;  // elements that are converted at a time

  Matrix(NativeCall& call, size_t argument);

  [[nodiscard]] uint8_t* at(int64_t row, int64_t column) const {
    return origin_ + offset_of(row, column);
  }
  // Each goes down a column, from the given row.
  void load(int64_t row, int64_t column, std::span<double> values) const;
  void store(int64_t row, int64_t column, std::span<const double> values) const;

 private:
  uint8_t* origin_ = nullptr;
};

}  // namespace warpwalk::machine::routines
