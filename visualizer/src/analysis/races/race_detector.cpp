// What a load, a store and an atomic are each compared with, and what they leave behind.
#include "analysis/races/race_detector.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

using machine::AccessKind;

bool is_out_of_scope(const AccessSite& a, const AccessSite& b, Distance distance) {
  return (a.block_scoped || b.block_scoped) && a.is_strong() && b.is_strong() &&
         distance >= Distance::Block;
}

// No barrier or fence makes the read-only cache see a write of the same launch.
void compare_read_only(const CheckedRequest& request) {
  const Shadow& shadow = request.shadow;
  if (std::max(shadow.latest_store, shadow.atomics.latest) < request.clock.launch) return;
  request.for_each_cell([&](uint32_t lane, uint32_t cell) {
    for (const Epoch write : {shadow.stores.get(cell), shadow.atomics.last.get(cell)}) {
      if (write.time() < request.clock.launch) continue;
      request.add_race(lane, cell, {.other = write, .cause = Race::Cause::ReadOnlyCache});
    }
  });
}

}  // namespace

std::span<const Race> RaceDetector::check(const machine::Access& access, Shadow& shadow,
                                          SiteId site, uint64_t room) {
  const CheckedRequest request{.access = access,
                               .site = history_.sites[site],
                               .clock = clock_of(access, site),
                               .shadow = shadow,
                               .history = history_,
                               .races = races_};
  races_.clear();
  if (shadow.own_update.is_repeated_by(access, request.clock.epoch)) return races_;
  shadow.fit(access.width);
  if (access.kind == AccessKind::Load) {
    if (!is_unrivalled(access, shadow, request.clock)) compare_load(request);
    shadow.log_load(access, request.clock, history_.ordering, room);
  } else if (access.kind == AccessKind::Atomic) {
    update(request);
  } else {
    store(request);
  }
  const bool signals = request.site.is_strong() || request.site.read_only || request.site.use.polls;
  shadow.own_update.follow(access, request.clock.epoch, races_.empty() && !signals);
  return races_;
}

void RaceDetector::compare_load(const CheckedRequest& request) {
  const Shadow& shadow = request.shadow;
  if (request.site.read_only) compare_read_only(request);
  if (request.site.is_volatile) signalling_.read_flags(request);
  if (shadow.latest_store >= request.clock.horizon) {
    const Reach rest = shadow.take_quads(request.reach(), [&](uint32_t lane, uint32_t cell) {
      return !shadow.stores.is_fine(cell) && is_ordered(request, lane, shadow.stores.get(cell));
    });
    shadow.for_each_cell(rest, [&](uint32_t lane, uint32_t cell) {
      const Epoch store = shadow.stores.get(cell);
      if (!store.marked()) compare(request, lane, cell, store);
    });
  }
  if (!request.site.tolerates_atomics() || may_miss_scope(request)) {
    compare_all(request, shadow.atomics);
  }
  if (request.site.use.polls) signalling_.poll_flags(request);
}

void RaceDetector::store(const CheckedRequest& request) {
  Shadow& shadow = request.shadow;
  shadow.flush_loads(request.clock.horizon, history_.ordering);
  if (request.access.is_volatile) {
    signalling_.write_flags(request);
  } else {
    compare_all(request, shadow.atomics);
  }
  const bool any_load = shadow.loads.latest >= request.clock.horizon;
  const Reach rest = shadow.take_quads(
      request.reach(), [&, epoch = request.clock.epoch](uint32_t lane, uint32_t cell) {
        if (shadow.stores.is_fine(cell)) return false;
        if (any_load && !(shadow.loads.is_coarse(cell) &&
                          is_ordered(request, lane, shadow.loads.last.get(cell)) &&
                          is_ordered(request, lane, shadow.loads.farthest.get(cell)))) {
          return false;
        }
        Epoch& last = shadow.stores.quad_at(cell);
        if (!is_ordered(request, lane, last)) return false;
        last = epoch.for_lane(lane);
        return true;
      });
  shadow.for_each_cell(rest, [&](uint32_t lane, uint32_t cell) {
    Epoch& last = shadow.stores.at(cell);
    // A store that only repeats another thread's cannot change what any load sees.
    const bool repeats = compare(request, lane, cell, last);
    if (any_load && !repeats) {
      compare(request, lane, cell, shadow.loads.last.get(cell));
      compare(request, lane, cell, shadow.loads.farthest.get(cell));
    }
    last = request.clock.epoch.for_lane(lane).with_mark(repeats);
  });
  shadow.latest_store = std::max(shadow.latest_store, request.clock.epoch.time());
}

void RaceDetector::update(const CheckedRequest& request) {
  Shadow& shadow = request.shadow;
  signalling_.update_flags(request);
  if (may_miss_scope(request)) compare_all(request, shadow.atomics);
  shadow.flush_loads(request.clock.horizon, history_.ordering);
  compare_all(request, shadow.loads);
  const bool any_store = shadow.latest_store >= request.clock.horizon;
  request.for_each_cell([&](uint32_t lane, uint32_t cell) {
    if (any_store) compare(request, lane, cell, shadow.stores.get(cell));
    if (request.site.observes) {
      // It has seen the atomics before it, so the holder of the last ticket may reset a counter.
      shadow.atomics.last.at(cell) = request.clock.epoch.for_lane(lane);
      if (shadow.atomics.farthest.has_page(cell)) shadow.atomics.farthest.at(cell) = {};
    } else {
      shadow.atomics.join(cell, request.clock, lane, history_.ordering);
    }
  });
  shadow.atomics.latest = std::max(shadow.atomics.latest, request.clock.epoch.time());
}

void RaceDetector::compare_all(const CheckedRequest& request, const AccessSet& accesses) {
  if (accesses.latest < request.clock.horizon) return;
  request.for_each_cell([&](uint32_t lane, uint32_t cell) {
    compare(request, lane, cell, accesses.last.get(cell));
    compare(request, lane, cell, accesses.farthest.get(cell));
  });
}

inline bool RaceDetector::is_ordered(const CheckedRequest& request, uint32_t lane,
                                     Epoch earlier) const {
  return history_.ordering.distance(earlier, request.clock, lane) == Distance::Ordered;
}

// Notes a race with the earlier access, if there is one. Returns whether it is one of two stores
// of the same value.
[[gnu::always_inline]] inline bool RaceDetector::compare(const CheckedRequest& request,
                                                         uint32_t lane, uint32_t cell,
                                                         Epoch earlier) {
  const Distance distance = history_.ordering.distance(earlier, request.clock, lane);
  return distance != Distance::Ordered && compare_unordered(request, lane, cell, earlier, distance);
}

bool RaceDetector::compare_unordered(const CheckedRequest& request, uint32_t lane, uint32_t cell,
                                     Epoch earlier, Distance distance) {
  const AccessSite& other = history_.sites[earlier.site()];
  const bool stale = request.site.read_only && distance != Distance::Launch;  // noted already
  const bool out_of_scope = is_out_of_scope(request.site, other, distance);
  if (stale || (!out_of_scope && signalling_.is_signal(request, lane, earlier, distance)) ||
      request.follows(earlier, distance, lane)) {
    return false;
  }
  const bool same_value = repeats_store(request, lane, earlier, distance);
  request.add_race(lane, cell,
                   {.other = earlier,
                    .distance = distance,
                    .cause = out_of_scope ? Race::Cause::BlockScope
                             : same_value ? Race::Cause::SameValue
                                          : Race::Cause::Unordered});
  return same_value;
}

bool RaceDetector::may_miss_scope(const CheckedRequest& request) const {
  return history_.sites.any_block_scoped() && !request.clock.shared;
}

bool RaceDetector::repeats_store(const CheckedRequest& request, uint32_t lane, Epoch earlier,
                                 Distance distance) const {
  const machine::Access& access = request.access;
  if (access.kind != AccessKind::Store || access.stored == nullptr ||
      history_.sites[earlier.site()].kind != AccessKind::Store) {
    return false;
  }
  const uint32_t offset = access.offsets[lane];
  const uint32_t other = earlier.lane();
  const bool in_this_request = distance == Distance::Lane && other < lane &&
                               machine::has_lane(access.actor.lanes, other) &&
                               access.offsets[other] == offset;
  if (in_this_request) return request.bits_stored(lane) == request.bits_stored(other);
  return request.bits_stored(lane) == request.bits_held(lane);
}

}  // namespace warpwalk::analysis
