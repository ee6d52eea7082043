// All that a run needs of the cost model. Its code is loaded only when one of these is made.
#pragma once

#include <cstdint>
#include <memory>

#include "analysis/report.h"
#include "machine/machine.h"
#include "machine/timer.h"

namespace warpwalk::analysis::cost {

// For a run that is carried out whole, and whose clocks are to follow the estimates.
std::unique_ptr<machine::Timer> make_timer(const machine::Machine& machine);

// Estimates every launch, and has the machine run only a sample of what would take long.
class Profiler {
 public:
  Profiler() = default;
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;
  virtual ~Profiler() = default;

  // The run must stop for a look at this many steps. That returns whether it should go on.
  [[nodiscard]] virtual uint64_t next_look() const = 0;
  virtual bool look() = 0;
  // Adds the estimates. If work was left out, it says so, and takes back the claims on how the
  // program ended.
  virtual void hand_over(Report& report) const = 0;
};

std::unique_ptr<Profiler> make_profiler(machine::Machine& machine);  // before that starts

}  // namespace warpwalk::analysis::cost
