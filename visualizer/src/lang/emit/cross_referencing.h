// Adds the variables of a unit to the CrossReferences. The preprocessor adds the macros.
#pragma once

#include "lang/model/unit.h"
#include "lang/source.h"

namespace warpwalk::lang::cxx {

void cross_reference(const Unit& unit, Sources& sources);

}  // namespace warpwalk::lang::cxx
