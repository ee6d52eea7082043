// The machine's half of cuBLAS and cuRAND. prelude/cuda/routine.h is the other.
//
// A routine is a function of the prelude that runs as a stream's work. It declares each operand,
// which is checked then as a whole, and leaves the bulk of its arithmetic to natives.
#pragma once

#include <span>

#include "machine/native.h"

namespace warpwalk::machine::routines {

void use_operand(NativeCall& call);
void combine(NativeCall& call);
void multiply(NativeCall& call);
void skip_xorwow(NativeCall& call);
void skip_mrg(NativeCall& call);
void turn_xorwow(NativeCall& call);
void encipher_philox(NativeCall& call);

std::span<const Native> natives();

}  // namespace warpwalk::machine::routines
