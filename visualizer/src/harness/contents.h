// Chooses what each array holds, so that the data itself provokes no finding.
#pragma once

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness {

// Also gives a length to an array that is indexed by another's contents.
void plan_contents(const Instance& instance, const Usage& usage, Plan& plan);

}  // namespace warpwalk::harness
