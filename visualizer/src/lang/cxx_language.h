// The notation of CUDA C++.
#pragma once

#include "lang/language.h"

namespace warpwalk::lang::cxx {

extern const Language kLanguage;

}  // namespace warpwalk::lang::cxx
