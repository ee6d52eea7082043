// Drafts the harness of a kernel: its parameters, and a grid that covers its data.
#pragma once

#include <vector>

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness {

// One for each shape of block that is worth a try, the likeliest first.
std::vector<Plan> draft_kernel(const Subject& subject, const Instance& kernel);

}  // namespace warpwalk::harness
