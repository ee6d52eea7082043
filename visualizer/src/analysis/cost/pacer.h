// Keeps a profile short. It looks at the machine now and then, and ends the host's long loops and
// whatever else goes on too long.
#pragma once

#include <cstdint>
#include <map>

#include "analysis/cost/estimator.h"
#include "machine/machine.h"

namespace warpwalk::analysis::cost {

class Pacer {
 public:
  [[nodiscard]] uint64_t next_look() const { return next_look_; }
  // Returns whether the run should go on.
  bool look(machine::Machine& machine, Estimator& estimator);
  [[nodiscard]] bool has_cut_launches() const {
    return cut_launches_;
  }  // with a loop of the host's

 private:
  struct Sighting {
    uint64_t laps = 0;
    double effort = 0;
    uint64_t launches = 0;
  };

  void pace_host(machine::Machine& machine, Estimator& estimator);

  static constexpr uint64_t kStepsBetweenLooks = 1'000'000;
  uint64_t next_look_ = kStepsBetweenLooks;
  machine::Progress last_;
  double effort_ = 0;  // steps, of which those in vectors count less
  uint32_t launch_ = lang::kNone;
  uint64_t launch_began_ = 0;
  uint64_t launches_measured_ = 0;
  bool cut_launches_ = false;
  std::map<lang::Pc, Sighting> loops_;  // by foot: when each was first seen
};

}  // namespace warpwalk::analysis::cost
