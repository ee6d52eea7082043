// The stores that nvcc drops, and the members of a vector that it moves with one instruction.
#pragma once

#include <span>

#include "lang/flow/aliasing.h"
#include "lang/flow/control_flow.h"

namespace warpwalk::lang::flow {

// `effects` are a function's, in the order of its code, without those on local variables.
void merge_accesses(const Function& function, const ControlFlow& control,
                    std::span<const Effect> effects);

}  // namespace warpwalk::lang::flow
