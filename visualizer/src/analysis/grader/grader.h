// Runs an answer on an exercise's cases, smallest first, and stops at the first that fails.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/grader/exercise.h"
#include "analysis/grader/submission.h"
#include "analysis/grader/trial.h"

namespace warpwalk::analysis {

class Grader {
 public:
  Grader(Exercise exercise, Submission submission);

  // Works for about this many steps; returns whether there is more to do.
  bool advance(uint64_t steps = UINT64_MAX);

  [[nodiscard]] const Exercise& exercise() const { return exercise_; }
  [[nodiscard]] const Submission& submission() const { return submission_; }
  [[nodiscard]] const std::vector<CaseResult>& results() const { return results_; }  // so far
  [[nodiscard]] const ExerciseCase* failing() const;  // the smallest failing case, or null
  [[nodiscard]] bool passed() const;
  // The case whose output to show: the one that fails, or else the first that printed. May be null.
  [[nodiscard]] const CaseResult* printing() const;

 private:
  void start(const ExerciseCase& next);

  Exercise exercise_;
  Submission submission_;
  std::optional<lang::Compilation> compilation_;
  std::vector<std::string> compiled_with_;  // the defines of that compilation
  std::unique_ptr<Trial> trial_;
  std::vector<CaseResult> results_;
};

}  // namespace warpwalk::analysis
