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

  // Adds the access to the history. Its races stay valid until the next call.
  std::span<const Race> check(const machine::Access& access, SiteId site);

 private:
  // The rarer paths are kept out of line, so that the commonest, a plain load, stays short.
  void load(const CheckedRequest& request);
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
