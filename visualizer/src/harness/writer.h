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

// The names of the host's copy of an array, and of the reference's results for it.
std::string host_copy(const Plan& plan, const Array& array);
std::string expected_copy(const Plan& plan, const Array& array);

// The program's own test of two results, and the tolerance that it is given.
bool agree(double got, double expected, double tolerance);
double tolerance_of(const Array& array);

}  // namespace warpwalk::harness
