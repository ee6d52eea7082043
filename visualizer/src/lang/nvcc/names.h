// The simulator declares more than a program includes. This asks for the headers that make up the
// difference.
#pragma once

#include "lang/nvcc/mentions.h"
#include "lang/nvcc/planner.h"

namespace warpwalk::lang::nvcc {

// Returns the functions of `std` that the program uses.
Names follow_names(Planner& planner, const Mentions& mentions);

}  // namespace warpwalk::lang::nvcc
