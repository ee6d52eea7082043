// Follows the coming lap of a host loop through the bytecode, and changes nothing.
#pragma once

#include <optional>
#include <span>

#include "machine/bindings.h"
#include "machine/loops/lap.h"

namespace warpwalk::machine::loops {

// Gives nothing if the lap is long, leaves the loop, would draw a finding, or has any effect but on
// registers, memory and the random generators.
std::optional<Lap> trace_lap(World& world, std::span<const Binding> bindings, Pc head,
                             const Frame& frame);

}  // namespace warpwalk::machine::loops
