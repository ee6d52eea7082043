// The values on a sheet at one moment: those of an array, or its difference from another.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "machine/memory.h"
#include "scene/data/sheet.h"

namespace warpwalk::scene::data {

// What is at a place. Where several places share a pixel, it shows the last of these among them.
enum class Holds : uint8_t { NoCell, Number, Unwritten, Infinity, NaN };

struct Sample {
  double value = 0;
  Holds holds = Holds::NoCell;
};

struct Operand {
  Sheet sheet;
  std::shared_ptr<const machine::Allocation> memory;  // null if the array did not exist
};

class Field {
 public:
  // The two sheets must match, and have as many members.
  explicit Field(Operand values, std::optional<Operand> subtracted = std::nullopt)
      : values_(std::move(values)), subtracted_(std::move(subtracted)) {}

  [[nodiscard]] const Sheet& sheet() const { return values_.sheet; }
  [[nodiscard]] bool is_difference() const { return subtracted_.has_value(); }

  // One member of the cells from `start` on, all in one row of the sheet.
  void read(Spot start, size_t member, std::span<Sample> into) const;
  // To be written out; nothing if it is unwritten.
  [[nodiscard]] std::optional<analysis::Number> number(Spot spot, size_t member) const;

 private:
  Operand values_;
  std::optional<Operand> subtracted_;
};

}  // namespace warpwalk::scene::data
