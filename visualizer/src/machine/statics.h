// Memory that the program does not ask for by a call: globals, argv and local variables.
#pragma once

#include <cstdint>

#include "lang/bytecode.h"
#include "machine/memory.h"

namespace warpwalk::machine {

struct World;

// Must come before any other allocation, so that lang::global_address holds.
void create_globals(World& world);
// Gives the variables on the device their first values again.
void restore_device_globals(World& world);
Address create_argv(World& world);
// `size` is that of an array sized at run time, and otherwise 0.
Allocation& create_local(World& world, const lang::Slot& slot, Space space, uint64_t size);

}  // namespace warpwalk::machine
