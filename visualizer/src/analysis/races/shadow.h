// What is remembered about past accesses to one allocation: a few epochs for each cell of it.
//
// A cell is as wide as the narrowest access so far. Loads are not recorded at once but logged, as
// whole requests. Most are never needed: a tile that is only read between two barriers, or an input
// that a small launch never writes, has its log dropped unread.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/races/ordering.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// One epoch for each cell, in pages that exist only once they are written.
class EpochTable {
 public:
  static constexpr uint32_t kPageCells = 512;

  explicit EpochTable(uint64_t& bytes_held) : bytes_held_(bytes_held) {}
  EpochTable(const EpochTable&) = delete;
  EpochTable& operator=(const EpochTable&) = delete;
  ~EpochTable() { clear(); }

  [[nodiscard]] bool has_page(uint32_t cell) const {
    return cell / kPageCells < pages_.size() && pages_[cell / kPageCells] != nullptr;
  }
  [[nodiscard]] Epoch get(uint32_t cell) const {
    return has_page(cell) ? (*pages_[cell / kPageCells])[cell % kPageCells] : Epoch();
  }
  Epoch& at(uint32_t cell) {
    if (!has_page(cell)) add_page(cell / kPageCells);
    return (*pages_[cell / kPageCells])[cell % kPageCells];
  }
  void split_cells(uint32_t log_parts);

 private:
  using Page = std::array<Epoch, kPageCells>;

  void add_page(uint32_t index);
  void clear();

  std::vector<std::unique_ptr<Page>> pages_;
  uint64_t& bytes_held_;
};

// Accesses that do not conflict with each other, such as loads. A store must be ordered after them
// all, but two of them can stand for the rest: the last, and the one that is farthest from it.
// A marked `last` says that the two are as far apart as can be.
struct AccessSet {
  explicit AccessSet(uint64_t& bytes_held) : last(bytes_held), farthest(bytes_held) {}

  void join(uint32_t cell, const VectorClock& clock, uint32_t lane, const Ordering& ordering) {
    Epoch& kept = last.at(cell);
    if (kept.time() < clock.horizon) {
      kept = clock.epoch.for_lane(lane);
    } else if (!kept.marked() || kept.time() < clock.launch) {
      join_others(cell, clock, lane, ordering);
    }
  }
  void join_others(uint32_t cell, const VectorClock& clock, uint32_t lane,
                   const Ordering& ordering);

  EpochTable last;
  EpochTable farthest;
  Time latest = 0;
};

class Shadow {
 public:
  Shadow(const machine::Allocation& allocation, uint64_t& bytes_held);
  Shadow(const Shadow&) = delete;
  Shadow& operator=(const Shadow&) = delete;
  ~Shadow() { bytes_held_ -= log_.capacity() * sizeof(LoggedLoad); }

  [[nodiscard]] bool is_of(const machine::Allocation& allocation) const {
    return serial_ == allocation.serial && size_ == allocation.size;
  }
  void fit(uint32_t width) {
    if (width < (1U << cell_bits_)) split_cells(width);
  }
  [[nodiscard]] uint32_t cell_of(uint64_t offset) const { return offset >> cell_bits_; }
  [[nodiscard]] uint64_t offset_of(uint32_t cell) const { return uint64_t{cell} << cell_bits_; }

  // Calls visit(lane, cell) for each cell that a request touches. It is aligned, so they are whole.
  template <class Visit>
  void for_each_cell(const machine::PerLane<uint32_t>& offsets, machine::LaneMask lanes,
                     uint32_t width, Visit visit) const {
    const uint32_t bits = cell_bits_;
    const uint32_t cells = width >> bits;
    machine::for_each_lane(lanes, [&](uint32_t lane) {
      const uint32_t first = offsets[lane] >> bits;
      uint32_t part = 0;
      do visit(lane, first + part);
      while (++part < cells);
    });
  }

  void log_load(const machine::Access& access, const VectorClock& clock, const Ordering& ordering) {
    if (clock.shared && loads.latest < clock.horizon) log_.clear();
    if (log_.size() == kMaxLoggedLoads) flush_loads(clock.horizon, ordering);
    if (log_.size() == log_.capacity()) grow_log();
    log_.emplace_back(access.offsets, clock, access.actor.lanes, access.width);
    loads.latest = std::max(loads.latest, clock.epoch.time());
  }
  // Moves the logged loads into `loads`, but for those before the horizon.
  void flush_loads(Time horizon, const Ordering& ordering);

  EpochTable stores;  // marked if it raced with the store before it, and changed nothing
  Time latest_store = 0;
  AccessSet loads;
  AccessSet atomics;

 private:
  // Twice what a 32 x 32 tile gets between barriers.
  static constexpr size_t kMaxLoggedLoads = 2048;

  struct LoggedLoad {
    machine::PerLane<uint32_t> offsets;
    VectorClock clock;
    machine::LaneMask lanes;
    uint32_t width;
  };

  void split_cells(uint32_t width);
  void grow_log();

  uint64_t& bytes_held_;
  uint64_t serial_;
  uint64_t size_;
  uint32_t cell_bits_;
  std::vector<LoggedLoad> log_;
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
