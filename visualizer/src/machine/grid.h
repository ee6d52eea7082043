// Runs one launch: admits its blocks, gives their warps turns, and opens their barriers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "machine/poll_watch.h"
#include "machine/schedule.h"
#include "machine/warp/runner.h"
#include "machine/world.h"

namespace warpwalk::machine {

class Grid {
 public:
  enum class State : uint8_t {
    Running,     // the slice ran out
    Polling,     // every warp keeps looking at memory, but may yet go on by itself
    Stuck,       // nothing can go on until memory changes
    Deadlocked,  // nor then
    Over,
  };

  Grid(World& world, WarpRunner& runner, Launch launch);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid() = default;

  State run();
  // Hands the machine to the host. Returns the steps that the launch has taken since it last had
  // it.
  uint64_t suspend();
  void resume(bool memory_changed);
  // Likewise, to its children.
  void stand_aside();
  void take_up();
  // It goes on because of something that happens at this time, and so cannot end before.
  void delay_end(double time) { released_at_ = std::max(released_at_, time); }
  // Announces the end, whether or not every block ran.
  void close();

  [[nodiscard]] const Launch& launch() const { return launch_; }
  [[nodiscard]] uint64_t blocks_done() const { return blocks_done_; }
  [[nodiscard]] bool has_unstarted_blocks() const {
    return blocks_started_ < launch_.grid.volume();
  }
  [[nodiscard]] uint32_t end_of_slots() const {
    return launch_.first_slot + static_cast<uint32_t>(slots_.size());
  }
  [[nodiscard]] Pc stuck_loop() const { return stuck_loop_; }
  // Whether a change to these bytes might end its wait.
  [[nodiscard]] bool may_wait_on(Address begin, uint64_t bytes) const {
    return !watching_ || watch_.may_have_polled(begin, bytes);
  }

 private:
  // Room for one block in flight.
  struct BlockSlot {
    Block block;
    bool taken = false;
    bool at_grid_barrier = false;
    std::vector<WarpState> warps;
    std::vector<uint32_t> order;   // in which its warps have their turns
    std::vector<Contents> shared;  // swapped with the allocations' own while the block runs
    Subscribers subscribers;
  };

  State run_slots();
  bool give_turns(BlockSlot& slot);
  void settle(BlockSlot& slot);
  bool arrive_at_grid_barrier(BlockSlot& slot);
  void open_grid_barrier();
  State end_round();
  State judge_polling();
  void set_watching(bool watching);
  uint64_t leave_device();
  void collect_counts();
  void add_slots(size_t count);
  void skip_blocks();
  void admit(BlockSlot& slot);
  [[nodiscard]] double seconds_taken();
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
  uint64_t blocks_done_ = 0;        // or skipped
  uint64_t blocks_at_barrier_ = 0;  // the grid's
  Actor first_arrival_;
  std::vector<SiteCounts> counts_;  // by site
  uint64_t first_step_;             // since it last resumed
  uint64_t longest_wait_ = 0;       // the most cycles that one warp has slept or read off the clock
  double released_at_ = 0;

  // Each side keeps its own World::changes, so that a turn of the host's is not itself a change.
  uint64_t other_changes_;
  Pc stuck_loop_ = 0;
  PollWatch watch_;
  bool watching_ = false;
  uint32_t rest_ = 0;        // how often to let polling pass before watching it,
  uint32_t rests_left_ = 0;  // since the watch slows a loop that is only long
};

}  // namespace warpwalk::machine
