// There is nothing to compile in a Python script until it runs: see lang/script.h.
#pragma once

#include <string>

#include "lang/compile.h"

namespace warpwalk::lang::python {

struct Invocation {
  CompileOptions options;
  std::string text;  // of the script, as its spans count it
};

Compilation compile(const CompileOptions& options);

}  // namespace warpwalk::lang::python
