// What a wrapper demands of its arguments, learnt from the guesses that it accepts and declines.
#pragma once

#include <vector>

#include "harness/plan.h"
#include "harness/wrappers/probe.h"

namespace warpwalk::harness::wrappers {

struct Attempt {
  Guess guess;
  Reply reply;
};

// Dimensions and parameters that must be equal, and the values that they may have.
struct Symbol {
  std::vector<Slot> slots;
  Size size;
};

// Changes one thing at a time, for as long as that gets the wrapper further. If it never accepts,
// the result is the attempt that came furthest.
Attempt find_accepted(Probe& probe, const Guess& guess);

// Every slot is in one symbol. Those of parameters start from the plan's sizes.
std::vector<Symbol> find_symbols(Probe& probe, const Attempt& accepted, const Plan& plan);

// Gives the symbol's range to the parameters in it. `probed` is the plan as the probe had it.
void take_parameters(const Symbol& symbol, const Plan& probed, Slot first_parameter, Plan& plan);

}  // namespace warpwalk::harness::wrappers
