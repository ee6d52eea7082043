// Kernel launches.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Launches {
 public:
  explicit Launches(Checker& checker);

  Expr* launch(Expr* callee, const Exprs& settings, const Exprs& arguments, Span span);

 private:
  TreeBuilder& tree_;
  Warnings& warnings_;
  NameLookup& names_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Calls& calls_;
};

}  // namespace warpwalk::lang::cxx
