// How long the atomics of blocks that run together must queue for the same place in L2.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "machine/events.h"

namespace warpwalk::analysis::cost {

class Contention {
 public:
  // `lanes` are those that send an operation of their own.
  void add(const machine::Access& access, machine::LaneMask lanes, bool of_floats, double weight);
  void end_block(uint64_t wave);
  // For a block, on average.
  [[nodiscard]] double nanoseconds(uint64_t wave) const;

 private:
  struct Queue {
    double nanoseconds = 0;
    uint64_t blocks = 0;  // that joined it,
    uint64_t latest = 0;  // and 1 more than the last of them
  };

  void join(uint64_t key, double nanoseconds);
  [[nodiscard]] double longest_queue(uint64_t wave) const;

  std::unordered_map<uint64_t, Queue> queues_;  // of this wave
  Queue longest_;
  uint64_t blocks_in_wave_ = 0;
  uint64_t blocks_ = 0;
  double earlier_waves_ = 0;
  double turns_ = 0;  // of any sector at any slice
};

}  // namespace warpwalk::analysis::cost
