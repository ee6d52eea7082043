// When logged loads are stamped on their cells, and when they are dropped.
#include "analysis/races/shadow.h"

#include <algorithm>
#include <bit>

namespace warpwalk::analysis {
namespace {

constexpr uint32_t kWidestCell = 16;

}  // namespace

Shadow::Shadow(const machine::Allocation& allocation, uint64_t& bytes_held)
    : stores(bytes_held),
      loads(bytes_held),
      atomics(bytes_held),
      serial_(allocation.serial),
      size_(allocation.size),
      shared_(allocation.space == machine::Space::Shared),
      cell_bits_(std::countr_zero(kWidestCell)),
      log_(bytes_held) {}

void Shadow::split_cells(uint32_t width) {
  const uint32_t bits = std::countr_zero(width);
  for (EpochTable* table :
       {&stores, &loads.last, &loads.farthest, &atomics.last, &atomics.farthest}) {
    table->split_cells(cell_bits_ - bits);
  }
  cell_bits_ = bits;
}

void Shadow::log_load(const machine::Access& access, const VectorClock& clock,
                      const Ordering& ordering, uint64_t room) {
  // About what stamping every cell would take.
  constexpr uint64_t kLeastLimit = 1 << 19;
  const uint64_t limit = std::max(kLeastLimit, std::min(4 * size_, room / 8));
  // Loads before the horizon can still race with another stream's work, until the host has waited
  // for them. That is too unlikely to be worth stamping a long log for.
  if (loads.latest < clock.horizon &&
      (shared_ || loads.latest < ordering.settled() || log_.bytes() > limit / 2))
    log_.clear();
  if (log_.bytes() > limit) stamp_loads(clock.horizon, ordering);
  log_.add(access, clock);
  loads.latest = std::max(loads.latest, clock.epoch.time());
}

void Shadow::stamp_loads(Time horizon, const Ordering& ordering) {
  const Time since = shared_ ? horizon : std::min(horizon, ordering.settled());
  log_.replay(since, [&](const Reach& reach, const VectorClock& clock) {
    const Reach rest = take_quads(reach, [&](uint32_t lane, uint32_t cell) {
      return loads.join_quad(cell, clock, lane, ordering);
    });
    for_each_cell(rest,
                  [&](uint32_t lane, uint32_t cell) { loads.join(cell, clock, lane, ordering); });
  });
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
