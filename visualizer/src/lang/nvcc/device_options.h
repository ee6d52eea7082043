// The simulator lets device code do more than nvcc does unasked. This asks for the options and the
// architecture that make up the difference.
#pragma once

#include "lang/nvcc/mentions.h"
#include "lang/nvcc/planner.h"

namespace warpwalk::lang::nvcc {

void follow_device_code(Planner& planner, const Mentions& mentions,
                        const Names& standard_functions);

}  // namespace warpwalk::lang::nvcc
