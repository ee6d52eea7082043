// Finds how much of what a block touches its neighbours have touched before it, and how long
// before.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>

#include "analysis/cost/lines.h"

namespace warpwalk::analysis::cost {

constexpr uint32_t kPieceBytes = 64;  // DRAM is read in these, and written in sectors

// The reads of one array, or its writes.
struct Flow {
  uint32_t allocation = 0;
  bool writes = false;
  auto operator<=>(const Flow&) const = default;
};

// Sums over the judged blocks. Each counts a byte once.
struct Reuse {
  static constexpr int kDistances = 40;

  double fresh = 0;                         // bytes that no earlier block touched
  std::array<double, kDistances> shared{};  // [d]: that one did, about 2^d blocks before
  double lone_lines = 0;  // fresh or distant, and with no neighbour in use at the time
  double reach = 0;       // from the lowest address of two blocks in a row to their highest
};

class Sharing {
 public:
  struct Visitor {
    uint64_t block = 0;
    double weight = 0;  // 0 if it only warms the cache
  };

  void touch(const Visitor& visitor, Flow flow, const Lines& lines);
  void end_block(bool judged);
  void forget_sums();

  [[nodiscard]] const std::map<Flow, Reuse>& sums() const { return sums_; }
  [[nodiscard]] uint64_t blocks_judged() const { return blocks_judged_; }

  uint64_t wave = 0;  // blocks that run at once

 private:
  // For each sector, 1 more than the latest block to touch it.
  using Visits = std::array<uint32_t, kSectorsInLine>;
  struct Extent {
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
  };

  [[nodiscard]] bool in_use(const Visits& visits, uint32_t block) const;

  std::array<std::unordered_map<uint64_t, Visits>, 2> lines_;  // read, and written
  std::map<Flow, std::array<Extent, 2>> extents_;              // of this block, and the one before
  std::map<Flow, Reuse> sums_;
  uint64_t blocks_judged_ = 0;
};

}  // namespace warpwalk::analysis::cost
