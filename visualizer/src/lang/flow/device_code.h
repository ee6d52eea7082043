// Works out what nvcc would certainly make of the code that kernels reach: the accesses that it
// drops, merges or takes out of a loop, and the stack that recursion needs. The code itself stays
// as it is, so every access is still checked and drawn.
#pragma once

#include "lang/bytecode.h"

namespace warpwalk::lang::flow {

// Fills in every MemoryUse, Argument::root, Function::on_device and Call::frame_bytes, for the
// kernels from this function on.
void analyse_device_code(Program& program, uint32_t first);

}  // namespace warpwalk::lang::flow
