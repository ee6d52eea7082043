// Which of a program's files are compiled, where no command line says so.
#pragma once

#include <string>
#include <vector>

#include "lang/compile.h"

namespace warpwalk::scene {

// Those of `sources.files` that no other includes, as `#include "kernel.cu"` does.
std::vector<std::string> translation_units(const lang::CompileOptions& sources);

}  // namespace warpwalk::scene
