// A first plan from a function's parameters: which are sizes, which are arrays, and what they hold.
#pragma once

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness {

// It has sizes, scalars, arrays without lengths, a call without a launch, and a question for each
// parameter that no value can be made for, whose argument is left empty.
Plan plan_parameters(const Subject& subject, const Instance& instance, const Usage& usage);

}  // namespace warpwalk::harness
