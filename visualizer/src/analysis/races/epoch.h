// An epoch, as FastTrack has it: which thread touched a piece of memory, and at what logical time.
// Its eight bytes also say from where in the program.
#pragma once

#include <cstdint>

#include "machine/threads.h"

namespace warpwalk::analysis {

// Logical time. It moves only when threads synchronise, and rises within each block and from each
// launch to the next. Its upper bits are a segment, which belongs to one block: see ordering.h.
using Time = uint64_t;
constexpr int kTickBits = 10;
constexpr int kSegmentBits = 28;
constexpr Time kEndOfTime = (Time{1} << (kTickBits + kSegmentBits)) - 1;

using SiteId = uint16_t;  // see sites.h
constexpr int kSiteBits = 15;

class Epoch {
 public:
  constexpr Epoch() = default;  // no access, and before all time
  constexpr Epoch(Time time, SiteId site, uint32_t thread)
      : bits_(time << kTimeShift | uint64_t{site} << kSiteShift | thread) {}

  [[nodiscard]] constexpr Time time() const { return bits_ >> kTimeShift; }
  [[nodiscard]] constexpr SiteId site() const { return (bits_ >> kSiteShift) % (1U << kSiteBits); }
  [[nodiscard]] constexpr uint32_t thread() const { return bits_ % kMark; }
  [[nodiscard]] constexpr uint32_t warp() const { return thread() / machine::kWarpSize; }
  [[nodiscard]] constexpr uint32_t lane() const { return thread() % machine::kWarpSize; }
  // A spare bit, whose meaning depends on where the epoch is kept: see shadow.h.
  [[nodiscard]] constexpr bool marked() const { return (bits_ & kMark) != 0; }

  constexpr bool operator==(const Epoch&) const = default;

  // Of an epoch for a warp's lane 0, or for the first of the lanes that are counted from.
  [[nodiscard]] constexpr Epoch for_lane(uint32_t lane) const { return Epoch(bits_ + lane); }
  [[nodiscard]] constexpr Epoch with_mark(bool mark) const {
    return Epoch(bits_ | (mark ? kMark : 0));
  }

 private:
  static constexpr int kThreadBits = 10;
  static constexpr uint64_t kMark = 1U << kThreadBits;
  static constexpr int kSiteShift = kThreadBits + 1;
  static constexpr int kTimeShift = kSiteShift + kSiteBits;
  static_assert(kTimeShift + kTickBits + kSegmentBits == 64);

  explicit constexpr Epoch(uint64_t bits) : bits_(bits) {}

  uint64_t bits_ = 0;
};

}  // namespace warpwalk::analysis
