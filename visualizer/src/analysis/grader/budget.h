// The measures that an exercise may bound, and what to tell a learner whose answer misses one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/grader/exercise.h"
#include "analysis/grader/workload.h"
#include "analysis/report.h"

namespace warpwalk::analysis {

struct Miss {
  std::string message;
  std::string advice;  // what the measure counts, and the usual cause
};

// Throws std::invalid_argument if there is no such measure.
uint64_t measure(const std::string& name, const Report& report, const Workload& workload);

std::optional<Miss> first_miss(const ExerciseCase& tried, const Report& report,
                               const Workload& workload);

// How much of each budget was used.
std::string budgets_used(const ExerciseCase& tried, const Report& report, const Workload& workload);

}  // namespace warpwalk::analysis
