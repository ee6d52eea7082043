// Races between threads, found in the manner of FastTrack. Each access is compared with the epochs
// that earlier ones left on its bytes, and races with any that nothing orders before it, whichever
// of the two ran first here.
#pragma once

#include <algorithm>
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

  // Adds the access to the history. Its races stay valid until the next call.
  // Every access of a run comes here, so it is spared a call.
  [[gnu::always_inline]] std::span<const Race> check(const machine::Access& access, SiteId site) {
    const machine::Warp& warp = *access.actor.warp;
    const bool shared = access.allocation->space == machine::Space::Shared;
    const CheckedRequest request{.access = access,
                                 .site = history_.sites[site],
                                 .clock = history_.ordering.vector_clock(warp, site, shared),
                                 .shadow = history_.shadows.of(*access.allocation, *warp.block),
                                 .history = history_,
                                 .races = races_};
    races_.clear();
    request.shadow.fit(access.width);
    if (access.kind == machine::AccessKind::Load) {
      load(request);
    } else if (access.kind == machine::AccessKind::Atomic) {
      update(request);
    } else {
      store(request);
    }
    return races_;
  }

 private:
  // Most loads come when nothing has written their array since the last barrier. The rarer paths
  // are kept out of line, so that this one stays short.
  void load(const CheckedRequest& request) {
    Shadow& shadow = request.shadow;
    if (request.access.is_volatile ||
        std::max(shadow.latest_store, shadow.atomics.latest) >= request.clock.horizon) {
      compare_load(request);
    }
    shadow.log_load(request.access, request.clock, history_.ordering);
  }

  [[gnu::noinline]] void store(const CheckedRequest& request);
  [[gnu::noinline]] void update(const CheckedRequest& request);

  [[gnu::noinline]] void compare_load(const CheckedRequest& request);
  void compare_all(const CheckedRequest& request, const AccessSet& accesses);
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
