// The order between a launch and the work that its threads issue. A child follows what the thread
// that launched it could see by then. The parent follows a child only once it has waited for it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/races/ordering.h"
#include "machine/work.h"

namespace warpwalk::analysis {

class Families {
 public:
  explicit Families(const Ordering& ordering) : ordering_(ordering) {}

  void start(const machine::WorkLog& log) { log_ = &log; }
  void call(const machine::Actor& thread, uint32_t number);  // just after a tick of its clock
  void wait(const machine::Actor& thread);
  void pass_barrier(const machine::Block& block);

  [[nodiscard]] bool descends(machine::WorkId work, machine::WorkId ancestor) const {
    return call_towards(work, ancestor) != nullptr;
  }
  // Whether an ancestor of this work made the access, and then issued what led to the work.
  [[nodiscard]] bool is_inherited(Epoch earlier, machine::WorkId work) const;
  // Whether the warp has waited for this descendant of its launch.
  [[nodiscard]] bool is_awaited(machine::WorkId work, const machine::Warp& warp) const;

 private:
  struct Call {
    machine::WorkId launch = machine::kNoWork;
    uint32_t thread = 0;
    uint64_t block = 0;
    Time time = 0;
    Time barrier = 0;
    Time warp_sync = 0;
  };
  // How many of the run's calls had been made at the last wait. A barrier shares what a warp knows.
  struct Waits {
    uint32_t by_block = 0;
    uint32_t by_any = 0;
    std::array<uint32_t, machine::kMaxWarps> by_warp{};
  };

  // The ancestor's call that led to the work, or null.
  [[nodiscard]] const Call* call_towards(machine::WorkId work, machine::WorkId ancestor) const;

  const Ordering& ordering_;
  const machine::WorkLog* log_ = nullptr;
  std::vector<Call> calls_;   // by WorkOrigin::device_call
  std::vector<Waits> waits_;  // by slot
};

}  // namespace warpwalk::analysis
