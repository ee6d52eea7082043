// Runs a finished plan at awkward sizes, the smallest first, and then under other schedules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/bench.h"

namespace warpwalk::harness {

class Trials final : public Experiment {
 public:
  // `held` has values that every case keeps. `usual_steps` is the work of a run where all divides.
  Trials(Plan plan, const Case& held, uint64_t usual_steps);

  std::optional<Job> next() override;
  void take(Observation seen) override;

  struct Verdict {
    bool failed = false;
    Case shown;  // the smallest that went wrong, or else one that is good to look at
    Observation seen;
    std::vector<analysis::Finding> others;  // problems that only later cases had
    uint32_t cases = 0;
    bool right_when_dividing = false;
    Values dividing;
  };

  [[nodiscard]] const Verdict& verdict() const { return verdict_; }

 private:
  void add(Values values, uint64_t schedule);
  [[nodiscard]] double volume_of(const Values& values) const;
  [[nodiscard]] bool is_outside_contract(const Observation& seen) const;
  void note_failure(Observation seen);

  Plan plan_;
  Case held_;
  Case dividing_;
  Case typical_;
  std::vector<Case> cases_;
  size_t next_ = 0;
  uint64_t usual_steps_;
  uint64_t steps_ = 0;
  Verdict verdict_;
};

}  // namespace warpwalk::harness
