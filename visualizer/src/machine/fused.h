// a * b + c with one rounding, for a warp's lanes at once. Numba fuses every such sum, so this is
// the inner loop of its matrix products.
#pragma once

#include "lang/bytecode.h"
#include "machine/alu.h"

namespace warpwalk::machine {

// Whether the instruction calls `fma`, and keeps its result.
bool is_fused(const lang::Program& program, const lang::Instruction& instruction);

// Each returns false, and writes nothing, unless every lane's result is finite and certain.
using Fuse = bool (*)(Value& dst, const Value& a, const Value& b, const Value& c,
                      const Active<kWarpSize>& active);

Fuse fuse_for(lang::Scalar type);           // with the processor's own instruction, if it has one
Fuse emulated_fuse_for(lang::Scalar type);  // as in WebAssembly

}  // namespace warpwalk::machine
