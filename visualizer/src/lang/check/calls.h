// Calls and their arguments. A function that is called comes to need a body.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Calls {
 public:
  explicit Calls(Checker& checker);

  void use(Function* function, Span span);
  Expr* function_value(Function* function, Span span);
  Expr* call(Expr* callee, Exprs arguments, Span span);
  Expr* call_member(Expr* object, std::string_view name, Span span);
  Expr* call_library(std::string_view name, Exprs arguments, Span span);
  Expr* invoke(Function* function, Expr* object, std::span<Expr* const> arguments, Span span,
               bool qualified = false);
  Exprs pass(const Type* type, const Function* function, std::span<Expr* const> arguments,
             Span span);

  // The functions that have been used, and are waiting for a body.
  void add_pending(Function* function) { pending_.push_back(function); }
  [[nodiscard]] bool has_pending() const { return !pending_.empty(); }
  std::vector<Function*> take_pending() { return std::exchange(pending_, {}); }

 private:
  Expr* finish_call(Expr* call, const Type* result);
  [[nodiscard]] bool passes_right_to_left(std::string_view name, const Exprs& items) const;

  Instantiator& instantiator_;
  Scope* const global_;
  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  Warnings& warnings_;
  NameLookup& names_;
  NameReferences& references_;
  AccessControl& access_;
  Conversions& conversions_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Virtuals& virtuals_;
  std::vector<Function*> pending_;
};

}  // namespace warpwalk::lang::cxx
