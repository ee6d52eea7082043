// How objects begin and end: every form of initialisation, and destruction.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

struct CallSite;

class Initialization {
 public:
  explicit Initialization(Checker& checker);

  // Each gives a value of the type, or a pointer for a reference.
  Expr* initialize(const Type* type, Expr* source);                      // T x = source
  Expr* construct(const Type* type, const Exprs& arguments, Span span);  // T x(arguments)
  Expr* list_initialize(const Type* type, Expr* list, bool direct);      // T x{...}
  Expr* default_initialize(const Type* type, Span span);                 // T x; null for no work
  Expr* value_initialize(const Type* type, Span span);                   // T()
  // An array whose length is known only at run time. Elements past those of `list` are T().
  Expr* initialize_elements(const Type* element, Expr* count, Expr* list);
  Expr* copy_of(Expr* source);
  Expr* bind(const Type* reference, Expr* source);
  const Type* deduce_auto(const Type* pattern, Expr* source);
  Expr* destroy(Expr* object);          // null for no work
  Expr* destroy_pointee(Expr* object);  // which may be of a derived class

 private:
  Expr* call_constructor(const Type* type, const CallSite& site);

  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  AccessControl& access_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Casts& casts_;
  OverloadResolver& overloads_;
  Calls& calls_;
  Aggregates& aggregates_;
};

}  // namespace warpwalk::lang::cxx
