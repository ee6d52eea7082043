// Completes a type where the program needs to know its size, its members or its bases.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class TypeCompleter {
 public:
  explicit TypeCompleter(Checker& checker);

  void complete(const Type* type, Span span);  // instantiates it, if that is all it lacks
  void require_complete(const Type* type, Span span);
  void require_concrete(const Type* type, Span span);
  int derivation(const Type* derived, const Type* base, Span span);

 private:
  Instantiator& instantiator_;
};

}  // namespace warpwalk::lang::cxx
