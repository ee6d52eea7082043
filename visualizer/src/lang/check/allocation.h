// `new` and `delete`, spelt out as calls to the prelude's allocation functions.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Allocation {
 public:
  explicit Allocation(Checker& checker);

  // `initializer` is a List, and `braced` says how it was written.
  Expr* new_object(const Type* type, Expr* count, Exprs placement, Expr* initializer, bool braced,
                   Span span);
  Expr* delete_object(Expr* pointer, bool is_array, Span span);

 private:
  Expr* call_allocator(const Type* type, std::string_view name, bool is_array, Exprs arguments,
                       Span span);

  Scope* const global_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  Constants& constants_;
  NameLookup& names_;
  NameReferences& references_;
  Conversions& conversions_;
  Initialization& initialization_;
  Calls& calls_;
  Assignments& assignments_;
  Pointers& pointers_;
};

}  // namespace warpwalk::lang::cxx
