// Tells a function's sizes from its other whole numbers, and finds the values that each may have.
#pragma once

#include "harness/plan.h"
#include "harness/usage.h"

namespace warpwalk::harness {

// Adds a size or a scalar for one of them.
void plan_integer(const Usage& usage, const Input& input, const std::string& type, Plan& plan);

// Once all are added: ties together those that depend on each other, and limits the rest.
void relate_sizes(const Usage& usage, Plan& plan);

// The size that a value is, apart from a number or a multiple of the block's size. May be null.
Size* size_in(const Usage& usage, const Polynomial& value, Plan& plan);

}  // namespace warpwalk::harness
