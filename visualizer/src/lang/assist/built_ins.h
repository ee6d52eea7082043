// What the course has to say about CUDA's own names.
#pragma once

#include <vector>

#include "lang/assist.h"

namespace warpwalk::lang::assist {

// Those that the compiler itself knows, so that the prelude does not declare them.
std::vector<Name> language_names();

// Gives a built-in its summary and its lesson. Any other name is left as it is.
void explain(Name& name);

}  // namespace warpwalk::lang::assist
