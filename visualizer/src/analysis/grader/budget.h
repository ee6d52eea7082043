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
  Message message;
  Message advice;  // what the measure counts, and the usual cause
};

bool is_measure(const std::string& name);

std::optional<Miss> first_miss(const ExerciseCase& tried, const Report& report,
                               const Workload& workload);

// How much of each budget was used.
Message budgets_used(const ExerciseCase& tried, const Report& report, const Workload& workload);

}  // namespace warpwalk::analysis
