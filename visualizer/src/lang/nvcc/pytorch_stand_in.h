// Lets nvcc build a PyTorch extension where PyTorch is not installed.
#pragma once

#include <string>
#include <string_view>

#include "lang/compile.h"

namespace warpwalk::lang {

// `program` stands for the first of the files, and has a `main`. The result starts with as much of
// the prelude's PyTorch as it uses, in place of its includes, and then counts its lines from 1.
// A program that uses none comes back as it is.
std::string with_pytorch_stand_in(const CompileOptions& options, std::string_view program);

}  // namespace warpwalk::lang
