// The thread hierarchy as observers see it: a launch, its blocks, their warps and lanes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "device/gpus.h"
#include "lang/bytecode.h"

namespace warpwalk::machine {

using device::kWarpSize;
using lang::Address;
using lang::Pc;

constexpr uint32_t kMaxWarps = device::kThreadsPerBlock / kWarpSize;  // in a block

using LaneMask = uint32_t;
constexpr LaneMask kAllLanes = UINT32_MAX;
template <class T>
using PerLane = std::array<T, kWarpSize>;

constexpr uint32_t first_lane(LaneMask lanes) { return std::countr_zero(lanes); }
constexpr uint32_t lane_count(LaneMask lanes) { return std::popcount(lanes); }
constexpr bool has_lane(LaneMask lanes, uint32_t lane) { return ((lanes >> lane) & 1) != 0; }

template <class Visit>
constexpr void for_each_lane(LaneMask lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(first_lane(lanes));
}

struct Dim3 {
  uint32_t x = 1;
  uint32_t y = 1;
  uint32_t z = 1;

  [[nodiscard]] uint64_t volume() const { return uint64_t{x} * y * z; }
  // The position with this linear number: x varies fastest.
  [[nodiscard]] Dim3 at(uint64_t linear) const {
    return {static_cast<uint32_t>(linear % x), static_cast<uint32_t>(linear / x % y),
            static_cast<uint32_t>(linear / x / y)};
  }
  bool operator==(const Dim3&) const = default;
};

using WorkId = uint32_t;  // see work.h

struct Launch {
  uint32_t index = 0;   // counts the launches that ran, from 0
  uint32_t kernel = 0;  // in Program::functions
  Dim3 grid;
  Dim3 block;
  uint64_t dynamic_shared = 0;
  std::vector<uint64_t> arguments;
  std::vector<Pc> unwritten;  // for each argument: where it came from if nothing wrote it, or kNone
  Pc site = 0;
  WorkId work = 0;
  bool cooperative = false;
  uint32_t parent = lang::kNone;  // the index of the launch whose thread made this one
  uint32_t first_slot = 0;        // the earlier ones belong to ancestors that wait for it

  [[nodiscard]] bool is_child() const { return parent != lang::kNone; }
  [[nodiscard]] uint32_t warps_in_block() const {
    return static_cast<uint32_t>((block.volume() + kWarpSize - 1) / kWarpSize);
  }
};

struct Block {
  const Launch* launch = nullptr;
  uint64_t linear = 0;
  Dim3 index;
  // Blocks in flight together have different slots, which count from 0 and are used again.
  // The default schedule admits a second block only when the first one waits for it.
  uint32_t slot = 0;
};

struct Warp {
  const Block* block = nullptr;
  uint32_t index = 0;    // in its block
  LaneMask present = 0;  // the last warp of a block may be short
  // For each loop that accesses are hoisted out of: the lanes that are past its first round.
  std::vector<LaneMask> repeating;

  [[nodiscard]] uint32_t thread(uint32_t lane) const { return index * kWarpSize + lane; }
};

// Who did something, and where.
struct Actor {
  const Warp* warp = nullptr;  // null for the host
  LaneMask lanes = 1;
  Pc site = 0;  // the innermost instruction that the learner wrote: never inside the prelude
};

}  // namespace warpwalk::machine
