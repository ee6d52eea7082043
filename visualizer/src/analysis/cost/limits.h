// Turns what a launch asks of each part of the GPU into a time.
#pragma once

#include "analysis/cost/estimate.h"
#include "analysis/cost/workload.h"
#include "lang/bytecode.h"

namespace warpwalk::analysis::cost {

// It has all but the words, and the size to raise.
Estimate estimate_of(const Workload& workload, const lang::Program& program);

// The learner's instruction that asks the most of a limit, or kNone.
lang::Pc costliest_site(const Workload& workload, Limit limit);

}  // namespace warpwalk::analysis::cost
