// Guesses why an access went outside its array, from the array, the index and the launch.
#pragma once

#include <string>
#include <string_view>

#include "analysis/array_name.h"
#include "machine/events.h"

namespace warpwalk::analysis {

std::string cause_of_overrun(const lang::Program& program, const machine::MemoryFault& fault,
                             const ArrayName& array);

// The expression, such as `argv[1]`, that gave the instruction at `site` a pointer. May be empty.
lang::Span argv_element_used(const lang::Program& program, lang::Pc site);

constexpr std::string_view kMissingArgument =
    "The program was given too few arguments. Put them after `--` on the command line, or under "
    "Arguments in the playground, and test `argc` before you read them.";

}  // namespace warpwalk::analysis
