// One run of an answer on one case, and its verdict.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "analysis/grader/detour_finder.h"
#include "analysis/grader/exercise.h"
#include "analysis/grader/loop_finder.h"
#include "analysis/grader/submission.h"
#include "analysis/grader/transcript.h"
#include "analysis/grader/workload.h"
#include "analysis/run.h"

namespace warpwalk::analysis {

struct CaseResult {
  std::string label;
  bool passed = false;
  Message message;                 // one line: why it failed, or the budgets that it met
  Message advice;                  // what the message and the finding leave unsaid
  std::optional<Finding> finding;  // behind a failure
  std::shared_ptr<const lang::Program> program;  // whose sources the finding's spans are in
  std::string output;                            // what the answer printed
  bool reproducible = true;  // a plain run of the case shows the same, and as soon
};

class Trial {
 public:
  Trial(const lang::Compilation& compilation, ExerciseCase tried, const Submission& submission);

  // Runs for about this many steps; returns whether there is more to do.
  bool advance(uint64_t steps) { return run_.advance(steps); }

  [[nodiscard]] CaseResult judge(const Exercise& exercise, const Submission& submission) const;

 private:
  [[nodiscard]] std::optional<Finding> clash(const Submission& submission) const;
  [[nodiscard]] CaseResult judge_run(const Exercise& exercise) const;
  [[nodiscard]] CaseResult wrong_result() const;

  ExerciseCase tried_;
  bool scripted_;  // the answer is Python
  WorkloadMeter meter_;
  Transcript transcript_;
  LoopFinder loops_;
  DetourFinder detours_;
  Run run_;
};

}  // namespace warpwalk::analysis
