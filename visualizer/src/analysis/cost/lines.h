// The cache lines that one request touches.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "analysis/counters/traffic.h"

namespace warpwalk::analysis::cost {

constexpr uint32_t kLineBytes = 128;
constexpr uint32_t kSectorsInLine = kLineBytes / kSectorBytes;

struct Line {
  uint32_t number = 0;  // in its allocation
  uint32_t words = 0;   // a bit for each that a lane starts in
  uint8_t sectors = 0;  // likewise
  uint16_t bytes = 0;

  [[nodiscard]] int sector_count() const { return std::popcount(sectors); }
  [[nodiscard]] uint64_t key(uint32_t allocation) const {
    return uint64_t{allocation} << 32 | number;
  }
};

class Lines {
 public:
  Lines(const Offsets& offsets, machine::LaneMask lanes, uint32_t width) {
    uint32_t previous = UINT32_MAX;
    machine::for_each_lane(lanes, [&](uint32_t lane) {
      if (offsets[lane] == previous) return;
      previous = offsets[lane];
      const uint32_t offset = offsets[lane] % kLineBytes;
      Line& line = find(offsets[lane] / kLineBytes);
      const uint32_t word = 1U << (offset / kBankBytes);
      if (width < kBankBytes || (line.words & word) == 0) line.bytes += width;
      line.words |= word;
      line.sectors |= 1U << sector_of(offset);
    });
  }

  [[nodiscard]] const Line* begin() const { return lines_.data(); }
  [[nodiscard]] const Line* end() const { return lines_.data() + size_; }
  [[nodiscard]] uint32_t size() const { return size_; }

 private:
  // Lanes mostly go up, and then only the last line can be the one.
  Line& find(uint32_t number) {
    for (uint32_t index = number <= highest_ ? size_ : 0; index-- > 0;) {
      if (lines_[index].number == number) return lines_[index];
    }
    highest_ = std::max(highest_, number);
    return lines_[size_++] = {.number = number};
  }

  std::array<Line, machine::kWarpSize> lines_;
  uint32_t size_ = 0;
  uint32_t highest_ = 0;
};

}  // namespace warpwalk::analysis::cost
