// Aggregate initialisation: an array or a plain struct from a braced list, or from a string.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

bool is_character_array(const Type* type);
bool starts_as_zero(const Type* type);  // whether clearing its bytes is all that `T{}` takes

class Aggregates {
 public:
  explicit Aggregates(Checker& checker);

  // An array of unknown bound gets one, which is in the result's type.
  Expr* from_list(const Type* type, Expr* list);
  Expr* from_string(const Type* type, Expr* text);
  Expr* initializer_list(const Type* type, Expr* list);

 private:
  struct Clauses;

  Expr* next_element(const Type* type, Clauses& clauses);
  Expr* array_elements(const Type* type, Clauses& clauses);
  Expr* class_elements(const Type* type, Clauses& clauses);

  Instantiator& instantiator_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Initialization& initialization_;
  Pointers& pointers_;
};

}  // namespace warpwalk::lang::cxx
