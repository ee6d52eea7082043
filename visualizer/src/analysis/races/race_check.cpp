// The check for races. It keeps the history up to date and within the memory limit, and has each
// access compared with those of other threads and of other streams.
#include <algorithm>
#include <span>

#include "analysis/checks/checks.h"
#include "analysis/races/history.h"
#include "analysis/races/race_detector.h"
#include "analysis/races/race_reporter.h"
#include "analysis/races/stream_order.h"

namespace warpwalk::analysis {
namespace {

bool can_race(machine::Space space) {
  return space != machine::Space::Literal && space != machine::Space::Parameter;
}

bool any_overlap(std::span<const machine::StridedLoad> loads) {
  for (size_t index = 0; index < loads.size(); ++index) {
    const machine::StridedLoad& load = loads[index];
    for (const machine::StridedLoad& other : loads.first(index)) {
      if (other.allocation == load.allocation && other.begin < load.end && load.begin < other.end)
        return true;
    }
  }
  return false;
}

class RaceCheck final : public Check {
 public:
  explicit RaceCheck(Findings& findings)
      : Check(findings), reporter_(findings, history_), streams_(findings, history_) {}

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }

  void on_start(const machine::Machine& machine) override {
    Check::on_start(machine);
    history_.works.start(machine.work());
    history_.families.start(machine.work());
    reporter_.on_start(machine);
    streams_.on_start(machine);
  }
  void on_launch_begin(const machine::Launch& launch) override {
    // An ancestor that waits still needs its clocks.
    const bool afresh = history_.ordering.is_nearly_full() && launch.first_slot == 0;
    const bool idle =
        afresh || history_.ordering.horizon_for(nullptr, machine().work()) == kEndOfTime;
    if (afresh) {
      history_.shadows.clear();
      history_.ordering = {};
    }
    history_.ordering.begin_launch(launch, machine().work());
    latest_ = launch;
    room_ = machine().memory().room();
    // Leave room for this launch, at the small risk of missing a race with another stream's.
    if (history_.shadows.bytes_held() > room_ / 2) {
      history_.shadows.drop_before(history_.ordering.horizon());
    }
    history_.handoffs.begin_launch(idle);
    history_.polls.begin_launch(idle);
    streams_.on_launch_begin(launch);
  }
  void on_launch_suspend(const machine::Launch& launch) override {
    streams_.on_launch_suspend(launch);
  }
  void on_launch_resume(const machine::Launch& launch) override {
    history_.ordering.resume_launch(launch);
    streams_.on_launch_resume(launch);
  }
  void on_block_resume(const machine::Block& block) override { history_.ordering.tick(block); }
  void on_grid_barrier() override { history_.ordering.pass_grid_barrier(); }
  void on_device_call(const machine::Actor& thread, uint32_t number) override {
    history_.ordering.tick(*thread.warp->block);
    history_.families.call(thread, number);
  }
  void on_device_wait(const machine::Actor& thread) override { history_.families.wait(thread); }
  void on_block_begin(const machine::Block& block) override {
    history_.ordering.begin_block(block);
    history_.polls.begin_block(block);
  }
  void on_block_end(const machine::Block& block) override { history_.handoffs.end_block(block); }
  void on_barrier(const machine::Barrier& barrier) override {
    history_.ordering.pass_barrier(*barrier.block);
    history_.families.pass_barrier(*barrier.block);
  }
  void on_warp_sync(const machine::Actor& actor) override { history_.ordering.sync_warp(actor); }
  void on_fence(const machine::Actor& actor, machine::FenceScope scope) override {
    history_.ordering.tick(*actor.warp->block);
    history_.handoffs.fence(actor, scope);
  }
  void on_range_access(const machine::RangeAccess& access) override {
    streams_.on_range_access(access);
  }
  void on_queued_allocation(const machine::Allocation& allocation,
                            const machine::Work& work) override {
    streams_.on_queued_allocation(allocation, work);
  }
  void on_free_without_wait(const machine::Allocation& allocation, lang::Pc site,
                            const machine::Work* work) override {
    streams_.on_free_without_wait(allocation, site, work);
  }
  void on_memory_pressure() override {
    room_ = machine().memory().room();
    if (history_.shadows.bytes_held() > room_) make_room();
  }
  void on_free(const machine::Allocation& allocation, lang::Pc /*site*/) override {
    history_.shadows.drop(allocation);
  }

  void on_access(const machine::Access& access) override {
    if (!can_race(access.allocation->space)) return;
    if (history_.shadows.bytes_held() > room_) make_room();
    streams_.on_access(access);

    const SiteId site = history_.sites.number(program(), access);
    Shadow& shadow = history_.shadows.of(*access.allocation, *access.actor.warp->block);
    if (!detector_.repeat_load(access, shadow, site)) check(access, shadow, site);
  }

  // Loads that can race with nothing so far are only logged, each as one run. That keeps the order
  // in which each cell was read, unless two of them overlap.
  void on_strided_loads(std::span<const machine::StridedLoad> loads, uint32_t laps) override {
    if (any_overlap(loads) ||
        std::ranges::any_of(loads, [this](const auto& load) { return may_race(load); }))
      return Observer::on_strided_loads(loads, laps);
    machine::PerLane<uint32_t> offsets;
    for (const machine::StridedLoad& load : loads) {
      for (uint32_t lap = 0; lap < laps && can_race(load.allocation->space); ++lap) {
        on_access(load.in_lap(lap, offsets));
        if (shadow_of(load).prolong_load(load.stride, laps - lap - 1)) break;
      }
    }
  }

 private:
  Shadow& shadow_of(const machine::StridedLoad& load) {
    return history_.shadows.of(*load.allocation, *load.actor.warp->block);
  }
  bool may_race(const machine::StridedLoad& load) {
    return streams_.has_concurrent_copies(*load.allocation) ||
           !detector_.is_unrivalled(load, shadow_of(load));
  }

  [[gnu::noinline]] void check(const machine::Access& access, Shadow& shadow, SiteId site) {
    for (const Race& race : detector_.check(access, shadow, site, room_)) {
      reporter_.report(access, history_.sites[site], race);
    }
  }

  // Forgets what is over, and if that is not enough, everything.
  [[gnu::noinline]] void make_room() {
    const Ordering& ordering = history_.ordering;
    history_.shadows.drop_before(machine().progress().launch != nullptr
                                     ? ordering.horizon()
                                     : ordering.horizon_for(nullptr, machine().work()));
    if (history_.shadows.bytes_held() <= room_ - (room_ / 8)) return;
    history_.shadows.clear();
    findings().raise({.kind = FindingKind::PartialCheck, .span = span_of(latest_.site)},
                     {.message = msg("race-partial-check", {{"kernel", kernel_of(latest_)}})},
                     latest_.index);
  }

  machine::Launch latest_;
  uint64_t room_ = 0;  // for the shadows
  History history_;
  RaceDetector detector_{history_};
  RaceReporter reporter_;
  StreamOrder streams_;
};

}  // namespace

std::unique_ptr<Check> make_race_check(Findings& findings) {
  return std::make_unique<RaceCheck>(findings);
}

}  // namespace warpwalk::analysis
