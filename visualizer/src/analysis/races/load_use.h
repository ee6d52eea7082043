// What a program does with a value that it loads. That tells the loads of correct idioms, which
// are unordered on purpose, from those of data.
#pragma once

#include "lang/bytecode.h"

namespace warpwalk::analysis {

struct LoadUse {
  bool polls = false;  // the value decides a branch, as a flag's does
  bool spins = false;  // and that branch decides whether a loop goes on
};

LoadUse use_of_load(const lang::Program& program, lang::Pc load);
// Whether what a store writes is made from what a load read.
bool feeds(const lang::Program& program, lang::Pc load, lang::Pc store);
// Whether a load only prepares an atomicCAS, atomicMin or atomicMax.
bool is_a_guess(const lang::Program& program, lang::Pc load);

}  // namespace warpwalk::analysis
