// The choices that CUDA leaves open: which block starts next, which warp runs, and for how long.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

namespace warpwalk::machine {

class Schedule {
 public:
  // Depends on nothing that came before the launch, so a replay makes the same choices.
  Schedule(uint64_t seed, uint32_t launch, uint64_t blocks)
      : shuffled_(seed != 0), state_(seed * 0x2545F4914F6CDD1D + launch), blocks_(blocks) {
    if (!shuffled_) return;
    block_ = below(blocks);
    // Any stride that shares no factor with the count visits every block once.
    do stride_ = 1 + below(blocks);
    while (std::gcd(stride_, blocks) != 1);
  }

  [[nodiscard]] size_t blocks_at_once() const { return shuffled_ ? kShuffledBlocksAtOnce : 1; }

  uint64_t next_block() { return std::exchange(block_, (block_ + stride_) % blocks_); }

  void skip_blocks(uint64_t count) {
    if (!shuffled_) block_ = (block_ + count) % blocks_;
  }

  void order_warps(std::span<uint32_t> order) {
    std::iota(order.begin(), order.end(), 0);
    for (size_t left = order.size(); shuffled_ && left > 1; --left) {
      std::swap(order[left - 1], order[below(left)]);
    }
  }

  // How many memory requests a warp may make before the next has its turn. Short turns show lost
  // updates, and long ones let a warp get far ahead of the others.
  uint64_t next_turn() { return shuffled_ ? 1 + below(uint64_t{1} << (2 * below(4))) : UINT64_MAX; }

 private:
  static constexpr size_t kShuffledBlocksAtOnce = 4;

  // SplitMix64. The standard distributions differ between C++ libraries.
  uint64_t below(uint64_t bound) {
    uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return (mixed ^ (mixed >> 31)) % bound;
  }

  bool shuffled_;
  uint64_t state_;
  uint64_t blocks_;
  uint64_t block_ = 0;
  uint64_t stride_ = 1;
};

}  // namespace warpwalk::machine
