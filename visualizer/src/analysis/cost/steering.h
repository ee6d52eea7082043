// Whether a program's kernels may find their way by their data. If not, a profile needs no inputs.
#pragma once

#include "lang/bytecode.h"

namespace warpwalk::analysis::cost {

// It is a guess from the code alone, one function at a time.
bool may_be_steered_by_data(const lang::Program& program);

}  // namespace warpwalk::analysis::cost
