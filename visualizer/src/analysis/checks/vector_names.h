// Ties memory and accesses back to the learner's std::vector variables.
#pragma once

#include <string>

#include "lang/bytecode.h"
#include "machine/memory.h"

namespace warpwalk::analysis {

// "v", "rows[3]" in a vector of vectors, or empty if no variable has its elements in `storage`.
std::string vector_that_owns(const lang::Program& program, const machine::Memory& memory,
                             const machine::Allocation& storage);

// Whether the access at `site` starts from a local vector, of something other than pointers.
bool starts_from_vector(const lang::Program& program, lang::Pc site);

}  // namespace warpwalk::analysis
