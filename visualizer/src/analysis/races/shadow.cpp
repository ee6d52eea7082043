// Pages of epochs, the log of loads, and the choice of which two accesses to remember.
#include "analysis/races/shadow.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace warpwalk::analysis {
namespace {

constexpr uint32_t kWidestCell = 16;

}  // namespace

void EpochTable::add_page(uint32_t index) {
  if (index >= pages_.size()) pages_.resize(index + 1);
  pages_[index] = std::make_unique<Page>();
  bytes_held_ += sizeof(Page);
}

void EpochTable::clear() {
  for (const auto& page : pages_) bytes_held_ -= page ? sizeof(Page) : 0;
  pages_.clear();
}

void EpochTable::split_cells(uint32_t log_parts) {
  std::vector<std::unique_ptr<Page>> whole = std::exchange(pages_, {});
  for (uint32_t index = 0; index < whole.size(); ++index) {
    const std::unique_ptr<Page> page = std::move(whole[index]);
    if (!page) continue;
    bytes_held_ -= sizeof(Page);
    for (uint32_t part = 0; part < kPageCells << log_parts; ++part) {
      const Epoch epoch = (*page)[part >> log_parts];
      if (epoch.time() != 0) at((index * kPageCells << log_parts) + part) = epoch;
    }
  }
}

void AccessSet::join_others(uint32_t cell, const VectorClock& clock, uint32_t lane,
                            const Ordering& ordering) {
  Epoch& kept = last.at(cell);

  const Distance distance = ordering.distance(kept, clock, lane);
  if (distance != Distance::Ordered) {
    Epoch& other = farthest.at(cell);
    if (distance >= ordering.distance(other, clock, lane)) other = kept;
  }
  const bool farthest_possible = distance == (clock.shared ? Distance::Warp : Distance::Block);
  kept = clock.epoch.for_lane(lane).with_mark(farthest_possible);
}

Shadow::Shadow(const machine::Allocation& allocation, uint64_t& bytes_held)
    : stores(bytes_held),
      loads(bytes_held),
      atomics(bytes_held),
      bytes_held_(bytes_held),
      serial_(allocation.serial),
      size_(allocation.size),
      cell_bits_(std::countr_zero(kWidestCell)) {}

void Shadow::grow_log() {
  log_.reserve(std::max<size_t>(1, 2 * log_.size()));
  bytes_held_ += (log_.capacity() - log_.size()) * sizeof(LoggedLoad);
}

void Shadow::split_cells(uint32_t width) {
  const uint32_t bits = std::countr_zero(width);
  for (EpochTable* table :
       {&stores, &loads.last, &loads.farthest, &atomics.last, &atomics.farthest}) {
    table->split_cells(cell_bits_ - bits);
  }
  cell_bits_ = bits;
}

void Shadow::flush_loads(Time horizon, const Ordering& ordering) {
  if (loads.latest >= horizon) {
    for (const LoggedLoad& load : log_) {
      if (load.clock.epoch.time() < horizon) continue;
      for_each_cell(load.offsets, load.lanes, load.width, [&](uint32_t lane, uint32_t cell) {
        loads.join(cell, load.clock, lane, ordering);
      });
    }
  }
  log_.clear();
}

Shadow& Shadows::add(const machine::Allocation& allocation, size_t owner) {
  if (owner >= owners_.size()) owners_.resize(owner + 1);
  auto& shadows = owners_[owner];
  if (allocation.id >= shadows.size()) shadows.resize(allocation.id + 1);
  shadows[allocation.id] = std::make_unique<Shadow>(allocation, bytes_held_);
  return *shadows[allocation.id];
}

void Shadows::drop_before(Time horizon) {
  for (auto& shadows : owners_) {
    for (std::unique_ptr<Shadow>& shadow : shadows) {
      if (!shadow) continue;
      const Time latest =
          std::max({shadow->latest_store, shadow->loads.latest, shadow->atomics.latest});
      if (latest < horizon) shadow.reset();
    }
  }
}

void Shadows::drop(const machine::Allocation& allocation) {
  if (find(allocation) != nullptr) owners_[0][allocation.id].reset();
}

}  // namespace warpwalk::analysis
