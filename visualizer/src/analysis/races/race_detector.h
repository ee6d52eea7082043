// Races between threads, found in the manner of FastTrack. Each access is compared with the epochs
// that earlier ones left on its bytes, and races with any that nothing orders before it, whichever
// of the two ran first here.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/races/history.h"
#include "analysis/races/request.h"
#include "analysis/races/signalling.h"

namespace warpwalk::analysis {

class RaceDetector {
 public:
  explicit RaceDetector(History& history) : history_(history), signalling_(history) {}

  // Adds a load to the history if it only carries on from the last one of its array, and nothing
  // has written that array since the last barrier. Most accesses of a long run are such.
  [[gnu::always_inline]] bool repeat_load(const machine::Access& access, Shadow& shadow,
                                          SiteId site) const {
    const VectorClock clock = clock_of(access, site);
    return access.kind == machine::AccessKind::Load && is_unrivalled(access, shadow, clock) &&
           shadow.repeat_load(access, clock.epoch);
  }
  // Whether no write to its array is recent enough for a plain load by this warp to race with.
  [[nodiscard]] bool is_unrivalled(const machine::StridedLoad& load, const Shadow& shadow) const {
    const bool shared = load.allocation->space == machine::Space::Shared;
    return shadow.latest_write() <
           history_.ordering.vector_clock(*load.actor.warp, 0, shared).horizon;
  }
  // Adds any access to the history, within `room` bytes if it can. Its races stay valid until the
  // next call.
  std::span<const Race> check(const machine::Access& access, Shadow& shadow, SiteId site,
                              uint64_t room);

 private:
  [[nodiscard]] VectorClock clock_of(const machine::Access& access, SiteId site) const {
    return history_.ordering.vector_clock(*access.actor.warp, site,
                                          access.allocation->space == machine::Space::Shared);
  }
  static bool is_unrivalled(const machine::Access& load, const Shadow& shadow,
                            const VectorClock& clock) {
    return !load.is_volatile && shadow.latest_write() < clock.horizon;
  }

  [[gnu::noinline]] void store(const CheckedRequest& request);
  [[gnu::noinline]] void update(const CheckedRequest& request);

  [[gnu::noinline]] void compare_load(const CheckedRequest& request);
  void compare_all(const CheckedRequest& request, const AccessSet& accesses);
  [[nodiscard]] bool is_ordered(const CheckedRequest& request, uint32_t lane, Epoch earlier) const;
  bool compare(const CheckedRequest& request, uint32_t lane, uint32_t cell, Epoch earlier);
  [[gnu::noinline]] bool compare_unordered(const CheckedRequest& request, uint32_t lane,
                                           uint32_t cell, Epoch earlier, Distance distance);

  [[nodiscard]] bool may_miss_scope(const CheckedRequest& request) const;
  [[nodiscard]] bool repeats_store(const CheckedRequest& request, uint32_t lane, Epoch earlier,
                                   Distance distance) const;

  History& history_;
  Signalling signalling_;
  std::vector<Race> races_;
};

}  // namespace warpwalk::analysis
