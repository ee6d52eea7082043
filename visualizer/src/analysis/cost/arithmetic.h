// Chooses the GPU's instructions for arithmetic: it folds constants into addresses, and fuses a
// product with the sum that follows it.
#pragma once

#include "analysis/cost/warp_code.h"
#include "lang/instruction.h"

namespace warpwalk::analysis::cost {

// Some operand is not a constant. `within` is as for recipe_of_division.
Symbol compute(WarpCode& code, const lang::Instruction& instruction, Symbol a, Symbol b,
               std::string_view within);

int alignment_of(WarpCode& code, Symbol value);  // the low bits that are known to be zero

// A register that holds the whole value, its constant added.
Node in_register(WarpCode& code, Symbol value);

}  // namespace warpwalk::analysis::cost
