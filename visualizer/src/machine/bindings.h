// Binds the names that the prelude declares in `extern "native"` to what carries them out.
#pragma once

#include <vector>

#include "machine/native.h"
#include "machine/warp/builtins.h"

namespace warpwalk::machine {

struct Binding {
  const Native* native = nullptr;        // runs for one thread at a time; never null
  const WarpBuiltin* builtin = nullptr;  // if there is one, device code runs this instead
};

// One for each of Program::natives.
std::vector<Binding> bind_natives(const lang::Program& program);

}  // namespace warpwalk::machine
