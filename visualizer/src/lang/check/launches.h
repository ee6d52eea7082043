// Kernel launches, in both of their spellings.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Launches {
 public:
  explicit Launches(Checker& checker);

  Expr* launch(Expr* callee, const Exprs& settings, const Exprs& arguments, Span span);
  Expr* launch_by_call(const Exprs& arguments, Span span);

 private:
  const Context& context_;
  TreeBuilder& tree_;
  Warnings& warnings_;
  NameLookup& names_;
  Conversions& conversions_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Calls& calls_;
  Pointers& pointers_;
};

}  // namespace warpwalk::lang::cxx
