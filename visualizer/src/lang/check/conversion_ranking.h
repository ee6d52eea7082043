// Whether an implicit conversion exists, and how good it is. Nothing here carries one out.
#pragma once

#include <cstdint>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

// How well an argument fits a parameter.
struct ImplicitConversion {
  enum class Rank : uint8_t { Exact, Promotion, Standard, User, Ellipsis, None };

  Rank rank = Rank::None;
  int distance = 0;                 // orders conversions of one rank
  Function* via = nullptr;          // the constructor or conversion function of a User one
  Rank after = Rank::Exact;         // of the standard conversion that follows `via`
  const Type* reference = nullptr;  // the parameter's type, if it is a reference
  bool to_list = false;             // to a std::initializer_list

  explicit operator bool() const { return rank != Rank::None; }
};

// Negative if the first is better, positive if the second is.
int compare(const ImplicitConversion& first, const ImplicitConversion& second);

class ConversionRanking {
 public:
  explicit ConversionRanking(Checker& checker);

  ImplicitConversion conversion(Expr* from, const Type* to, bool user_conversions = true);
  ImplicitConversion standard_conversion(const Expr* from, const Type* to);
  ImplicitConversion user_conversion(Expr* from, const Type* to, bool explicit_allowed);
  ImplicitConversion conversion_function(Expr* from, const Type* to, bool explicit_allowed);

 private:
  ImplicitConversion pointer_conversion(const Expr* from, const Type* to);
  ImplicitConversion reference_conversion(Expr* from, const Type* to, bool user_conversions);
  ImplicitConversion list_conversion(Expr* list, const Type* to, bool user_conversions);

  Instantiator& instantiator_;
  TypeCompleter& types_;
  Conversions& conversions_;
  OverloadResolver& overloads_;
  int conversion_depth_ = 0;
};

}  // namespace warpwalk::lang::cxx
