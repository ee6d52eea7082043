// The notation of Python, with Numba's names.
#pragma once

#include "lang/language.h"

namespace warpwalk::lang::python {

const Language& language();

}  // namespace warpwalk::lang::python
