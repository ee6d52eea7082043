// Guesses why an access went outside its array, from the array, the index and the launch.
#pragma once

#include "analysis/array_name.h"
#include "machine/events.h"

namespace warpwalk::analysis {

Message cause_of_overrun(const lang::Program& program, const machine::MemoryFault& fault,
                         const ArrayName& array);

// The expression, such as `argv[1]`, that gave the instruction at `site` a pointer. May be empty.
lang::Span argv_element_used(const lang::Program& program, lang::Pc site);

}  // namespace warpwalk::analysis
