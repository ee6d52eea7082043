// A warp in flight. Lanes that are at the same place move together as a path; paths part at a
// branch, wait for each other, and join when they come to the same place again.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "machine/datapath.h"
#include "machine/spin_watch.h"
#include "machine/threads.h"
#include "machine/warp/frame.h"

namespace warpwalk::machine {

struct Path {
  enum class State : uint8_t {
    Ready,
    AtBarrier,   // `pc` is at the call
    AtExchange,  // likewise: __syncwarp, a shuffle or a vote
    Yielded,     // goes on at the warp's next turn
    Stuck,       // goes on once memory has changed
  };

  Pc pc = 0;
  LaneMask lanes = 0;
  uint32_t base = 0;
  State state = State::Ready;
  uint64_t stuck_since = 0;  // World::changes
  Pc loop = 0;               // the site of the loop that it waits in
  std::vector<CallRecord> calls;
};

// Orders paths by how far they have come, through their calls.
std::strong_ordering compare_progress(const Path& a, const Path& b);

struct WarpState : Warp {
  // The local variables of one function at one depth of calls.
  struct Locals {
    uint32_t function = 0;
    std::vector<Allocation*> slots;
    LaneMask users = 0;  // while there are none, the slots are dead

    void set_users(LaneMask lanes, lang::Span where);
  };

  struct Exit {
    Pc pc = 0;  // of a Return in the kernel itself
    LaneMask lanes = 0;
  };

  // Joins the ready paths that are furthest behind and returns them, or null if none is ready.
  // Lanes that are `ahead` come before all others, and never join them.
  Path* next_path();
  // Where `path` would catch up with another ready path in the same call.
  [[nodiscard]] Pc meeting_point(const Path& path) const;
  [[nodiscard]] Locals& locals_of(size_t depth, uint32_t function, size_t slots);
  [[nodiscard]] LaneMask lanes_in(Path::State state) const;
  [[nodiscard]] Value& further_result(size_t index);  // from 1
  [[nodiscard]] LaneMask gone() const { return ~present | exited; }

  std::vector<Path> paths;
  LaneMask ahead = 0;
  // Paths in different functions may use the same register: each keeps to its own lanes.
  std::vector<WarpRegister> registers;
  std::vector<Shape> shapes;                // one for each register
  std::vector<std::vector<Locals>> locals;  // by depth
  std::array<PerLane<uint32_t>, 3> thread_index{};
  std::array<const Pattern*, 3> thread_patterns{};  // of those, once they have been read
  std::vector<Value> further_results;  // of a built-in that has several: see WarpCall::give
  std::vector<Exit> exits;
  LaneMask exited = 0;  // the lanes of all of those
  SpinWatch spin;
  // The most that it has done to let others run, since the grid last asked.
  SpinWatch::Verdict gave_way = SpinWatch::Verdict::Busy;
  uint64_t cycles = 0;  // what clock64() last gave
};

}  // namespace warpwalk::machine
