// The arrays that a kernel works on, under the kernel's own names and cut into elements.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lang/bytecode.h"
#include "machine/memory.h"

namespace warpwalk::analysis {

using ArrayId = uint32_t;  // an index into Trace::arrays

// A thread of a launch. Both numbers are linear; Dim3::at gives the coordinates.
struct ThreadId {
  uint64_t block = 0;
  uint32_t thread = 0;

  [[nodiscard]] uint32_t warp() const { return thread / machine::kWarpSize; }
  [[nodiscard]] uint32_t lane() const { return thread % machine::kWarpSize; }
  auto operator<=>(const ThreadId&) const = default;
};

// One element. An index outside [0, Array::elements) is out of bounds.
struct Cell {
  ArrayId array = 0;
  int64_t index = 0;
  uint64_t block = 0;  // whose copy of a shared array; otherwise 0

  auto operator<=>(const Cell&) const = default;
};

// Element (slice, row, column) is at (slice * rows + row) * stride + column.
struct ArrayShape {
  enum class Basis : uint8_t { Flat, Declared, Pitch, Inferred, Given };

  uint64_t columns = 0;
  uint64_t rows = 1;  // in a slice
  uint64_t slices = 1;
  uint64_t stride = 0;  // more than `columns` when rows are padded
  Basis basis = Basis::Flat;
  uint32_t channels = 1;  // so many neighbours in a row make one pixel, and `columns` counts all

  bool operator==(const ArrayShape&) const = default;
};

struct Array {
  std::string name;       // as the kernel calls it: `a`
  std::string host_name;  // as the host does: `d_a`; may be empty
  machine::Space space = machine::Space::Global;
  uint32_t allocation = 0;
  uint32_t shared_offset = 0;       // Shared: where it starts in the block's shared memory
  lang::TypeId type = lang::kNone;  // of an element, which may be a struct
  Message type_name;
  uint32_t element_size = 1;
  uint64_t elements = 0;
  ArrayShape shape;
  std::vector<uint64_t> axes;  // their lengths, if it is a script's array with several
  uint64_t reads = 0;  // elements, by every thread of the launch; an atomic counts as a write
  uint64_t writes = 0;
  uint64_t loads = 0;  // those of the reads that nvcc keeps

  [[nodiscard]] bool shared() const { return space == machine::Space::Shared; }
  [[nodiscard]] bool holds(int64_t index) const {
    return index >= 0 && static_cast<uint64_t>(index) < elements;
  }
  // Rounds down, also before the start.
  [[nodiscard]] int64_t index_at(int64_t offset) const {
    const int64_t size = element_size;
    return (offset < 0 ? offset - size + 1 : offset) / size;
  }
};

}  // namespace warpwalk::analysis
