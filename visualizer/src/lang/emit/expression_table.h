// Tells the builder what the learner's C++ expressions are, in terms that any language has.
#pragma once

#include "lang/builder/program_builder.h"
#include "lang/model/tree.h"

namespace warpwalk::lang::cxx {

// The expression, which may be null, and all of its parts.
void describe_expression(ProgramBuilder& builder, const Expr* expr);

}  // namespace warpwalk::lang::cxx
