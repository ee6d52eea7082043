// Carries out implicit conversions, or says why one is not allowed.
#pragma once

#include <cstdint>
#include <string>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Conversions {
 public:
  explicit Conversions(Checker& checker);

  Expr* convert(Expr* from, const Type* to, bool is_cast = false);  // to a scalar
  Expr* condition(Expr* expr);
  Expr* to_scalar(Expr* expr);  // through a conversion function, if it is of a class
  Expr* promote(Expr* expr);
  [[nodiscard]] const Type* promoted(const Type* type) const;
  [[nodiscard]] const Type* common_type(const Type* left, const Type* right) const;
  Expr* shift_pointer(Expr* pointer, int64_t bytes, const Type* to);
  void check_narrowing(Expr* from, const Type* to);
  [[noreturn]] static void reject_conversion(const Expr* from, const Type* to);
  static Message conversion_advice(const Expr* from, const Type* to);
  // The type that an error gives `from`. Only a reference that is not const needs it exactly.
  static const Type* offered_type(const Expr* from, const Type* to);

 private:
  const Sources& sources_;
  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  Warnings& warnings_;
  ConversionRanking& ranking_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Calls& calls_;
};

}  // namespace warpwalk::lang::cxx
