// What a warp built-in sees: one call, by all the lanes that take part in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "machine/warp/memory_unit.h"
#include "machine/warp/paths.h"
#include "machine/world.h"

namespace warpwalk::machine {

class WarpCall {
 public:
  // How a block's threads stood at a barrier.
  struct Vote {
    uint32_t threads = 0;
    uint32_t ayes = 0;
  };

  // `arguments` has a register for each of the call's.
  WarpCall(World& world, MemoryUnit& memory, WarpState& warp, const Actor& actor, Pc pc,
           std::span<const WarpRegister* const> arguments)
      : world_(world),
        memory_(memory),
        warp_(warp),
        actor_(actor),
        pc_(pc),
        arguments_(arguments) {}

  [[nodiscard]] World& world() const { return world_; }
  [[nodiscard]] MemoryUnit& memory() const { return memory_; }
  [[nodiscard]] WarpState& warp() const { return warp_; }
  [[nodiscard]] const Actor& actor() const { return actor_; }
  [[nodiscard]] LaneMask lanes() const { return actor_.lanes; }
  [[nodiscard]] Pc pc() const { return pc_; }

  [[nodiscard]] size_t count() const { return arguments_.size(); }
  [[nodiscard]] const WarpRegister& argument(size_t index) const { return *arguments_[index]; }
  [[nodiscard]] lang::Scalar type(size_t index) const {
    return world_.program.calls[world_.program.code[pc_].imm].arguments[index].scalar;
  }
  // One lane's argument: an integer extended to 64 bits, or a float's bits.
  [[nodiscard]] uint64_t get(size_t index, uint32_t lane) const {
    return widened(argument(index).value, lane, type(index));
  }
  [[nodiscard]] bool result_used() const { return world_.program.code[pc_].dst != lang::kNone; }
  // Where lanes meet: this lane, and those that its mask names and that came.
  [[nodiscard]] LaneMask partners(uint32_t lane) const {
    return (argument(0).value.low[lane] | 1U << lane) & lanes();
  }

  // Result 0 is what the call returns. The prelude fetches any others with `__warp_result(index)`,
  // before the thread's next built-in that has several.
  void give(size_t index, uint32_t lane, uint64_t bits) {
    (index == 0 ? result.value : warp_.further_result(index)).set(lane, bits);
  }
  void give_all(uint64_t bits) {
    for (uint32_t lane = 0; lane < kWarpSize; ++lane) result.value.set(lane, bits);
  }

  Vote vote;                                 // where a block meets
  WarpRegister result{};                     // result 0, with its taint
  std::optional<PerLane<uint32_t>> sources;  // for pictures: the lane whose value each one got
  uint32_t flops = 0;                        // of each lane

 private:
  World& world_;
  MemoryUnit& memory_;
  WarpState& warp_;
  Actor actor_;
  Pc pc_;
  std::span<const WarpRegister* const> arguments_;
};

}  // namespace warpwalk::machine
