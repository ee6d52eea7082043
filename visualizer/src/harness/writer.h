// Writes a plan out as an ordinary host program.
#pragma once

#include <string>

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness {

// What follows the learner's source: a few helpers, and `main`.
std::string host_program(const Subject& subject, const Plan& plan);
// The two together, as nvcc takes them.
std::string whole_program(const Subject& subject, const Plan& plan);

}  // namespace warpwalk::harness
