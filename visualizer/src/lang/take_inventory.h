// Lists what a parsed C++ file with no `main` offers to a harness.
#pragma once

#include "lang/inventory.h"
#include "lang/model/unit.h"

namespace warpwalk::lang::cxx {

Inventory take_inventory(const Unit& unit, Sources& sources, FileId file);

}  // namespace warpwalk::lang::cxx
