// Runs one launch: admits its blocks, gives their warps turns, and opens their barriers.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "machine/schedule.h"
#include "machine/warp/runner.h"
#include "machine/world.h"

namespace warpwalk::machine {

class Grid {
 public:
  Grid(World& world, WarpRunner& runner, Launch launch);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid() = default;

  // Returns true when the launch is over, and false when the slice is.
  bool run();
  // Announces the end, whether or not every block ran.
  void close();

  [[nodiscard]] const Launch& launch() const { return launch_; }
  [[nodiscard]] uint64_t blocks_done() const { return blocks_done_; }

 private:
  // Room for one block in flight.
  struct BlockSlot {
    Block block;
    bool taken = false;
    std::vector<WarpState> warps;
    std::vector<uint32_t> order;   // in which its warps have their turns
    std::vector<Contents> shared;  // swapped with the allocations' own while the block runs
    Audience audience;
  };

  bool run_slots();
  bool give_turns(BlockSlot& slot);
  void settle(BlockSlot& slot);
  void end_round();
  void add_slots(size_t count);
  void admit(BlockSlot& slot);
  void activate(BlockSlot* slot);
  [[nodiscard]] bool can_go_on(const Path& path) const;

  World& world_;
  WarpRunner& runner_;
  Launch launch_;
  Schedule schedule_;
  std::vector<Allocation*> shared_;
  std::deque<BlockSlot> slots_;
  BlockSlot* active_ = nullptr;

  size_t slot_ = 0;        // whose round it is,
  size_t turn_ = 0;        // which of its warps runs,
  bool in_turn_ = false;   // and whether that has begun
  uint64_t requests_ = 0;  // left in the turn

  uint64_t blocks_started_ = 0;
  uint64_t blocks_done_ = 0;
  uint64_t first_step_;
  uint64_t longest_wait_ = 0;  // the most cycles that one warp has slept or read off the clock
};

}  // namespace warpwalk::machine
