// Makes each #include find for nvcc what it found here, and links its library.
#pragma once

#include "lang/nvcc/planner.h"

namespace warpwalk::lang::nvcc {

void follow_includes(Planner& planner);

}  // namespace warpwalk::lang::nvcc
