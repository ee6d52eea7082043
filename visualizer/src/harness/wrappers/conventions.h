// Parameters that callers pass by convention, and that a wrapper therefore seldom checks.
#pragma once

#include "harness/plan.h"
#include "harness/usage.h"

namespace warpwalk::harness::wrappers {

// The rank that tensors start with where a parameter picks one of their dimensions.
constexpr uint32_t kRankAroundAnAxis = 3;

bool takes_axis(const Plan& plan);

// Gives sound values to a block's size, an axis, a shape, a range and the `k` of the top k.
void follow_conventions(const Usage& usage, Plan& plan);

}  // namespace warpwalk::harness::wrappers
