// Explicit conversions.
#pragma once

#include <cstdint>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

enum class Cast : uint8_t { CStyle, Static, Const, Reinterpret };

class Casts {
 public:
  explicit Casts(Checker& checker);

  Expr* cast(Cast kind, const Type* to, Expr* from, Span span);

 private:
  Expr* static_conversion(const Type* to, Expr* from, Span span);
  Expr* reinterpretation(const Type* to, Expr* from, Span span);

  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Initialization& initialization_;
  Calls& calls_;
};

}  // namespace warpwalk::lang::cxx
