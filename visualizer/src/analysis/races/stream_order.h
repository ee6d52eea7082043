// Memory that two streams, or the host and a stream, touch with nothing to order them. Kernel
// against kernel is race_detector.h's; this has every pair in which one side is the host or a
// runtime call. To allocate or free memory in a stream counts as writing all of it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "analysis/check.h"
#include "analysis/races/history.h"
#include "analysis/races/stream_reporter.h"

namespace warpwalk::analysis {

class StreamOrder final : public Check {
 public:
  StreamOrder(Findings& findings, History& history)
      : Check(findings), history_(history), reporter_(findings, history) {}

  void on_start(const machine::Machine& machine) override {
    Check::on_start(machine);
    reporter_.on_start(machine);
  }
  void on_launch_begin(const machine::Launch& launch) override { running_ = launch.work; }
  void on_launch_resume(const machine::Launch& launch) override { running_ = launch.work; }
  void on_launch_suspend(const machine::Launch& launch) override { waiters_.insert(launch.work); }
  void on_access(const machine::Access& access) override {
    if (const Copies* copies = concurrent_copies(*access.allocation))
      check_against_copies(access, *copies);
  }
  [[nodiscard]] bool has_concurrent_copies(const machine::Allocation& allocation) {
    return concurrent_copies(allocation) != nullptr;
  }
  void on_range_access(const machine::RangeAccess& access) override;
  void on_queued_allocation(const machine::Allocation& allocation,
                            const machine::Work& work) override;
  void on_free_without_wait(const machine::Allocation& allocation, lang::Pc site,
                            const machine::Work* work) override;

 private:
  struct Bytes {
    uint64_t begin = 0;
    uint64_t end = 0;
  };
  // What one runtime call did to one allocation.
  struct Footprint {
    machine::WorkId work = 0;
    machine::AccessKind kind = machine::AccessKind::Load;
    std::vector<Bytes> runs;  // in order; a pitched copy has one for each row

    [[nodiscard]] std::optional<uint64_t> overlap(Bytes bytes) const;
  };
  // The copies to and from one allocation that the host may not have waited for.
  struct Copies {
    uint64_t serial = 0;
    std::vector<Footprint> footprints;
    machine::WorkId concurrent_with = machine::kNoWork;  // a launch,
    std::vector<const Footprint*> concurrent;            // and those that are not ordered before it
  };

  [[nodiscard]] Copies* copies_of(const machine::Allocation& allocation) {
    const bool known =
        allocation.id < copies_.size() && copies_[allocation.id].serial == allocation.serial;
    return known ? &copies_[allocation.id] : nullptr;
  }
  // Null unless some are not ordered before the running launch.
  [[nodiscard]] const Copies* concurrent_copies(const machine::Allocation& allocation) {
    Copies* copies = copies_of(allocation);
    if (copies == nullptr) return nullptr;
    if (copies->concurrent_with != running_) find_concurrent(*copies);
    return copies->concurrent.empty() ? nullptr : copies;
  }
  [[nodiscard]] bool is_over(machine::WorkId earlier, const machine::Work* now) const {
    return history_.works.is_over(earlier, now);
  }
  [[nodiscard]] bool is_allocation(machine::WorkId work) const {
    return machine().work()[work].kind == machine::Work::Kind::Allocate;
  }
  // A read or a write `may_signal` through a flag; a free may not.
  [[nodiscard]] std::optional<QueuedAccess> find_earlier(const machine::RangeAccess& access,
                                                         bool may_signal);
  [[nodiscard]] const AccessSite* volatile_site(const machine::RangeAccess& access);
  [[nodiscard]] bool uses_flag(const machine::RangeAccess& access, const AccessSite& site,
                               const QueuedAccess& earlier);
  [[nodiscard]] bool signals_to_waiter(const machine::RangeAccess& access,
                                       const QueuedAccess& earlier);
  [[nodiscard]] std::optional<QueuedAccess> find_in_copies(const machine::RangeAccess& access);
  [[nodiscard]] std::optional<QueuedAccess> find_in_kernels(const machine::RangeAccess& access,
                                                            bool may_signal);
  void forget_awaited(Copies& copies) const;
  void find_concurrent(Copies& copies) const;
  void check_against_copies(const machine::Access& access, const Copies& copies);
  void remember(const machine::RangeAccess& access);

  History& history_;
  StreamReporter reporter_;
  std::vector<Copies> copies_;  // by Allocation::id
  machine::WorkId running_ = machine::kNoWork;
  std::set<machine::WorkId> waiters_;  // launches that have waited for the host or a copy
};

}  // namespace warpwalk::analysis
