// Whether a program needs C++20, for its syntax or for a part of the library.
#pragma once

#include "lang/nvcc/mentions.h"

namespace warpwalk::lang::nvcc {

void choose_standard(Planner& planner, const Mentions& mentions);

}  // namespace warpwalk::lang::nvcc
