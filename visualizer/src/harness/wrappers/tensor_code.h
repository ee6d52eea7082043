// What a host program says about tensors. It is as valid with PyTorch as with the stand-in.
#pragma once

#include <string>

#include "harness/plan.h"
#include "harness/subject.h"

namespace warpwalk::harness::wrappers {

// The variable that is passed for an array with a dtype.
std::string tensor_name(const Array& array);
// It makes that variable, around the array's own memory.
std::string tensor_declaration(const Array& array, const Formula& length);
// A sentence for a finding in it, with the comment that would correct its shape.
Message assumed_shape(const Array& array);

// Keeps what the function returns and prints it, if that is a number or some tensors.
void print_result(const Subject& subject, const Instance& instance, Plan& plan);

}  // namespace warpwalk::harness::wrappers
