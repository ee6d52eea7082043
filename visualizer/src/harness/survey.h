// Completes a plan by watching runs at sizes where everything divides: picks the draft that suits
// the code, and fits the length of each array.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/bench.h"
#include "harness/lengths.h"

namespace warpwalk::harness {

// The sizes at which everything divides, as small as is telling.
Values dividing_values(const Plan& plan);

class Survey final : public Experiment {
 public:
  explicit Survey(std::vector<Plan> drafts);

  std::optional<Job> next() override;
  void take(Observation seen) override;

  // Once it is over.
  [[nodiscard]] Plan plan() const;
  [[nodiscard]] uint64_t steps() const { return first_.report.steps; }  // of a run at those sizes
  // Of a run that was rejected or met a limit, so that there is nothing to fit.
  [[nodiscard]] const analysis::Report* failure() const {
    return failed_ ? &first_.report : nullptr;
  }

 private:
  bool make_room(const Observation& seen);
  void judge_draft(Observation seen);
  void list_variations();
  [[nodiscard]] Fit fit_array(const Plan& plan, size_t number, std::vector<Formula> others) const;
  void complete_arrays(Plan& plan) const;
  [[nodiscard]] int64_t lowest_index(size_t array) const;

  std::vector<Plan> drafts_;
  size_t trying_ = 0;  // the draft that is being judged, or all of them
  size_t chosen_ = 0;
  uint64_t judged_steps_ = 0;
  std::optional<double> best_score_;
  Observation first_;  // of the chosen draft
  bool failed_ = false;

  std::vector<int64_t> room_;  // the length of each array while its own is not known
  int retries_ = 0;
  std::vector<Values> variations_;
  std::vector<std::vector<Touches>> touches_;  // under each
  std::vector<int64_t> shared_reaches_;
};

}  // namespace warpwalk::harness
