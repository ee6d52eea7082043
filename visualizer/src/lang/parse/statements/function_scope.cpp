// Checks that no jump passes the start of an object's life, and that all `return`s agree on a
// deduced type.
#include "lang/parse/statements/function_scope.h"

#include <algorithm>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {

FunctionScope::FunctionScope(Checker& checker, Function* function)
    : check_(checker),
      function_(function),
      result_pattern_(function->deduces_result ? function->result() : nullptr) {}

void FunctionScope::unwind(Locals to) {
  cleanups_.unwind(to.cleanups);
  initialized_.unwind(to.initialized);
}

Scoped<FunctionScope::Switch> FunctionScope::enter_switch(Stmt* statement) {
  return {switch_, Switch{with_locals(statement)}};
}

Scoped<FunctionScope::StatementExpression> FunctionScope::enter_expression() {
  return {expression_, StatementExpression{true, switch_.statement}};
}

bool FunctionScope::hoist(Stmt* statement) {
  if (hoisted_ != nullptr) hoisted_->push_back(statement);
  return hoisted_ != nullptr;
}

const Stmt* FunctionScope::reachable_switch() const {
  return switch_.statement != expression_.outer_switch ? switch_.statement : nullptr;
}

Stmt* FunctionScope::add_case(Expr* key, Span span) {
  Stmt* made = with_locals(check_.tree.statement(StmtKind::Case, span, key));
  const auto [first, is_new] =
      switch_.cases.emplace(key != nullptr ? std::optional(key->bits) : std::nullopt, made);
  if (!is_new)
    reject(span, msg("syntax-case-twice"), {first->second->span, msg("syntax-first-case")});
  check_jump(switch_.statement, made);
  switch_.statement->children.push_back(made);
  return made;
}

Stmt* FunctionScope::add_label(std::string_view name, Span span) {
  if (expression_.inside) unsupported(span, msg("syntax-label-in-expression"));
  Stmt* target = label(name);
  if (!target->span.empty()) reject(span, msg("syntax-label-twice", {{"name", name}}));
  target->span = span;
  return with_locals(target);
}

Stmt* FunctionScope::add_goto(std::string_view label_name, Span span) {
  Stmt* made = with_locals(check_.tree.statement(StmtKind::Goto, span));
  made->body = label(label_name);
  return gotos_.emplace_back(made);
}

void FunctionScope::add_return(Stmt* statement, Expr* value) {
  if (result_pattern_ != nullptr) deduce_result(value, statement->span);
  returns_.push_back(statement);
}

void FunctionScope::finish() {
  function_->has_labels = !labels_.empty();
  for (const Stmt* jump : gotos_) check_jump(jump, jump->body);
  if (function_->deduces_result) function_->set_result(check_.tree.type(TypeKind::Void));
  // Real compilers build such a variable in the caller's object, and programs come to rely on it.
  Variable* returned = returns_.empty() ? nullptr : returns_.front()->variable;
  if (returned != nullptr &&
      std::ranges::all_of(returns_, [&](const Stmt* each) { return each->variable == returned; })) {
    function_->named_result = returned;
  }
}

// A `goto` may come before its label, which until then has no span.
Stmt* FunctionScope::label(std::string_view name) {
  Stmt*& target = labels_[name];
  if (target == nullptr) target = check_.tree.statement(StmtKind::Label, {});
  return target;
}

// Notes what is in force at one end of a jump.
Stmt* FunctionScope::with_locals(Stmt* place) const {
  place->deferred = cleanups_.state();
  place->deferred_count = cleanups_.depth();
  place->initialized = initialized_.state();
  return place;
}

// From a Goto to its Label, or from a Switch to a Case.
void FunctionScope::check_jump(const Stmt* from, const Stmt* to) const {
  const bool is_goto = from->kind == StmtKind::Goto;
  if (is_goto && to->span.empty()) reject(from->span, msg("syntax-label-missing"));
  const Span span = is_goto ? from->span : to->span;
  if (!cleanups_.holds(from->deferred, to->deferred)) {
    reject(span, msg(is_goto ? "syntax-goto-passes-object" : "syntax-case-passes-object"));
  }
  // Of a `switch` in device code, nvcc only warns.
  if (!initialized_.holds(from->initialized, to->initialized) &&
      (is_goto || check_.context.is_for_host())) {
    const Variable* passed = initialized_.first_lacking(from->initialized, to->initialized);
    reject(span,
           msg(is_goto ? "syntax-goto-passes-variable" : "syntax-case-passes-variable",
               {{"name", passed->name}}),
           {passed->span, msg("declare-declared-here")});
  }
}

void FunctionScope::deduce_result(Expr* value, Span span) {
  const Type* type = check_.tree.type(TypeKind::Void);
  if (value != nullptr && !value->type->is_void()) {
    type = check_.initialization.deduce_auto(result_pattern_, value);
    if (function_->decltype_result && value->is_lvalue())
      type = value->declared != nullptr ? value->declared : value->type->reference();
  }
  if (!function_->deduces_result && type != function_->result()) {
    reject(span, msg("function-returns-differ",
                     {{"type", type->spelling()}, {"earlier", function_->result()->spelling()}}));
  }
  function_->set_result(type);
}

}  // namespace warpwalk::lang::cxx
