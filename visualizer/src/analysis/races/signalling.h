// Accesses by which threads signal to each other: volatile flags, atomics and locks. They are
// unordered on purpose, and they may order other accesses.
#pragma once

#include <cstdint>

#include "analysis/races/history.h"
#include "analysis/races/request.h"

namespace warpwalk::analysis {

class Signalling {
 public:
  explicit Signalling(History& history) : history_(history) {}

  void read_flags(const CheckedRequest& request);    // a volatile load,
  void poll_flags(const CheckedRequest& request);    // and one that decides a branch
  void write_flags(const CheckedRequest& request);   // a volatile store
  void update_flags(const CheckedRequest& request);  // an atomic

  // Whether this lane's access and the earlier one are the two ends of a signal.
  [[nodiscard]] bool is_signal(const CheckedRequest& request, uint32_t lane, Epoch epoch,
                               Distance distance) const;

 private:
  void acquire_from_streams(const CheckedRequest& request, bool received);
  void claim(const CheckedRequest& request, uint32_t lane, uint64_t change);
  [[nodiscard]] bool waits_on(const Word& word, const AccessSite& load) const;

  History& history_;
};

}  // namespace warpwalk::analysis
