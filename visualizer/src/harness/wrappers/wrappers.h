// Harnesses for a host function that launches kernels itself: a puzzle's `solve`, or the entry
// point of a PyTorch extension.
#pragma once

#include <vector>

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness {

// Whether it leads to a launch, and is where a caller from outside would come in.
bool is_wrapper(const lang::Inventory& inventory, const lang::Definition& definition);

// The likeliest comes first.
std::vector<Plan> draft_wrapper(const Subject& subject, const Instance& instance);

}  // namespace warpwalk::harness
