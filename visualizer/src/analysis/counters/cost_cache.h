// What requests with a known pattern cost. That depends only on the pattern, the lanes, the width
// and where in a sector lane 0 falls, and a program has few such combinations.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/counters/pattern_memo.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class CostCache {
 public:
  // The cost's place in the cache, for the access as it is compiled: by these lanes, at this width.
  PatternMemo::Cost& recall(const machine::Access& access, machine::LaneMask lanes,
                            uint32_t width) {
    const bool shared = access.allocation->space == machine::Space::Shared;
    const uint32_t kind = shared ? 1 + static_cast<uint32_t>(access.kind) : 0;
    const uint64_t key =
        lanes | uint64_t{access.offsets[0] % kSectorBytes | width << 8 | kind << 16} << 32;
    const uint64_t hash = (key + reinterpret_cast<uintptr_t>(access.pattern)) * 0x9E3779B97F4A7C15;
    Entry& entry = entries_[hash >> (64 - kIndexBits)];
    if (entry.pattern != access.pattern || entry.key != key) entry = {access.pattern, key, {}};
    return entry.cost;
  }

 private:
  static constexpr int kIndexBits = 10;

  struct Entry {
    const machine::Pattern* pattern = nullptr;
    uint64_t key = 0;
    PatternMemo::Cost cost;
  };

  std::vector<Entry> entries_{1 << kIndexBits};
};

}  // namespace warpwalk::analysis
