// What is remembered about past accesses to one allocation: a few epochs for each cell of it.
//
// A cell is as wide as the narrowest access so far. Loads are not recorded at once but logged.
// Most are never needed: a tile that is only read between two barriers, or an input that no launch
// writes, has its log dropped unread.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/races/epoch_table.h"
#include "analysis/races/load_log.h"
#include "analysis/races/ordering.h"
#include "analysis/races/own_update.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// Accesses that do not conflict with each other, such as loads. A store must be ordered after them
// all, but two of them can stand for the rest: the last, and the one that is farthest from it.
// A marked `last` says that the two are as far apart as can be.
struct AccessSet {
  explicit AccessSet(uint64_t& bytes_held) : last(bytes_held), farthest(bytes_held) {}

  void join(uint32_t cell, const VectorClock& clock, uint32_t lane, const Ordering& ordering) {
    join<&EpochTable::at>(cell, clock, lane, ordering);
  }
  // Returns false, and does nothing, if the quad's cells must be taken one by one.
  bool join_quad(uint32_t cell, const VectorClock& clock, uint32_t lane, const Ordering& ordering) {
    if (!is_coarse(cell)) return false;
    join<&EpochTable::quad_at>(cell, clock, lane, ordering);
    return true;
  }
  [[nodiscard]] bool is_coarse(uint32_t cell) const {
    return !last.is_fine(cell) && !farthest.is_fine(cell);
  }

  EpochTable last;
  EpochTable farthest;
  Time latest = 0;

 private:
  template <Epoch& (EpochTable::*At)(uint32_t)>
  [[gnu::always_inline]] void join(uint32_t cell, const VectorClock& clock, uint32_t lane,
                                   const Ordering& ordering) {
    Epoch& kept = (last.*At)(cell);
    if (kept.marked() && kept.time() >= std::max(clock.launch, clock.horizon)) return;
    const Distance distance = ordering.distance(kept, clock, lane);
    if (distance != Distance::Ordered) {
      Epoch& other = (farthest.*At)(cell);
      if (distance >= ordering.distance(other, clock, lane)) other = kept;
    }
    const bool farthest_possible = distance == (clock.shared ? Distance::Warp : Distance::Block);
    kept = clock.epoch.for_lane(lane).with_mark(farthest_possible);
  }
};

class Shadow {
 public:
  Shadow(const machine::Allocation& allocation, uint64_t& bytes_held);
  Shadow(const Shadow&) = delete;
  Shadow& operator=(const Shadow&) = delete;
  ~Shadow() = default;

  [[nodiscard]] bool is_of(const machine::Allocation& allocation) const {
    return serial_ == allocation.serial && size_ == allocation.size;
  }
  [[nodiscard]] Time latest_write() const { return std::max(latest_store, atomics.latest); }
  void fit(uint32_t width) {
    if (width < (1U << cell_bits_)) split_cells(width);
  }
  [[nodiscard]] uint32_t cell_of(uint64_t offset) const { return offset >> cell_bits_; }
  [[nodiscard]] uint64_t offset_of(uint32_t cell) const { return uint64_t{cell} << cell_bits_; }

  // Calls visit(lane, cell) for each cell that a request touches. It is aligned, so they are whole.
  template <class Visit>
  [[gnu::always_inline]] void for_each_cell(const Reach& reach, Visit visit) const {
    const uint32_t bits = cell_bits_;
    const uint32_t cells = reach.width >> bits;
    for (machine::LaneMask lanes = reach.lanes; lanes != 0; lanes &= lanes - 1) {
      const uint32_t lane = machine::first_lane(lanes);
      const uint32_t first = reach.offsets[lane] >> bits;
      uint32_t part = 0;
      do visit(lane, first + part);
      while (++part < cells);
    }
  }
  // Offers each quad to take(lane, cell), by its first of each, and returns the lanes of those that
  // it did not take. It stops at the first such lane, so that lanes are still seen in order.
  template <class Take>
  [[gnu::always_inline]] Reach take_quads(Reach reach, Take take) const {
    constexpr machine::LaneMask kQuadLanes = 0xF;
    const uint32_t bits = cell_bits_;
    if (reach.pattern == nullptr || reach.pattern->quad_stride != reach.width ||
        reach.width != 1U << bits)
      return reach;
    while (reach.lanes != 0) {
      const uint32_t lane = machine::first_lane(reach.lanes);
      const uint32_t cell = reach.offsets[lane] >> bits;
      if ((lane | cell) % EpochTable::kQuadCells != 0 || (~reach.lanes >> lane & kQuadLanes) != 0 ||
          !take(lane, cell))
        break;
      reach.lanes &= ~(kQuadLanes << lane);
    }
    return reach;
  }

  bool repeat_load(const machine::Access& access, Epoch epoch) {
    return log_.extend(access, epoch);
  }
  bool prolong_load(uint32_t stride, uint32_t steps) { return log_.prolong(stride, steps); }
  // The log may grow to a share of `room`.
  void log_load(const machine::Access& access, const VectorClock& clock, const Ordering& ordering,
                uint64_t room);
  // Moves the logged loads into `loads`, if any of them is past the horizon.
  void flush_loads(Time horizon, const Ordering& ordering) {
    if (!log_.empty() && loads.latest >= horizon) stamp_loads(horizon, ordering);
  }

  EpochTable stores;  // marked if it raced with the store before it, and changed nothing
  Time latest_store = 0;
  AccessSet loads;
  AccessSet atomics;
  OwnUpdate own_update;

 private:
  void split_cells(uint32_t width);
  void stamp_loads(Time horizon, const Ordering& ordering);

  uint64_t serial_;
  uint64_t size_;
  bool shared_;
  uint32_t cell_bits_;
  LoadLog log_;
};

// The shadows of all device memory, and of the shared memory of each block in flight.
class Shadows {
 public:
  Shadow& of(const machine::Allocation& allocation, const machine::Block& block) {
    const size_t owner = allocation.space == machine::Space::Shared ? block.slot + 1 : 0;
    Shadow* shadow = find(allocation, owner);
    return shadow != nullptr ? *shadow : add(allocation, owner);
  }
  [[nodiscard]] Shadow* find(const machine::Allocation& allocation, size_t owner = 0) const {
    if (owner >= owners_.size() || allocation.id >= owners_[owner].size()) return nullptr;
    Shadow* shadow = owners_[owner][allocation.id].get();
    return shadow != nullptr && shadow->is_of(allocation) ? shadow : nullptr;
  }
  void drop(const machine::Allocation& allocation);
  void drop_before(Time horizon);  // those that have no later access
  void clear() { owners_.clear(); }
  [[nodiscard]] uint64_t bytes_held() const { return bytes_held_; }

 private:
  Shadow& add(const machine::Allocation& allocation, size_t owner);

  uint64_t bytes_held_ = 0;
  std::vector<std::vector<std::unique_ptr<Shadow>>> owners_;  // the device and each slot, by id
};

}  // namespace warpwalk::analysis
