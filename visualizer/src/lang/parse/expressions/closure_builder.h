// The class of one lambda. Its fields are the captures, under their own names, and its `operator()`
// is the body.
#pragma once

#include <string_view>

#include "lang/check/context.h"
#include "lang/parse/symbol_table.h"

namespace warpwalk::lang::cxx {

class ClosureBuilder {
 public:
  ClosureBuilder(Checker& checker, SymbolTable& symbols, Span span);

  [[nodiscard]] const Class* record() const { return closure_; }
  [[nodiscard]] bool has_default() const { return has_default_; }

  void set_default(bool by_reference);
  void capture(Symbol* symbol, Span span, bool by_reference);
  void capture_this(Span span, bool copies_object);
  void capture_value(std::string_view name, Expr* source, bool by_reference);  // `[n = 4]`
  void capture_implicitly(std::string_view name, Span span);  // if the name needs it

  void complete();
  void add_function_conversion(const Function* call);  // if it can have one
  Expr* object(Span span);

 private:
  Symbol capture_variable(Symbol* symbol, Span span, bool by_reference);
  Symbol add_field(std::string_view name, const Type* type, Expr* source);

  Checker& check_;
  SymbolTable& symbols_;
  Class* closure_;
  Exprs parts_;  // the values of the fields
  bool has_default_ = false;
  bool default_is_reference_ = false;
};

}  // namespace warpwalk::lang::cxx
