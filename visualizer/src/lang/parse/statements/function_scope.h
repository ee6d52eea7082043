// What is remembered while one function's body is read: its locals, its jumps and their targets.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "lang/check/context.h"
#include "lang/parse/statements/scope_stack.h"
#include "lang/parse/syntax.h"

namespace warpwalk::lang::cxx {

class FunctionScope {
 public:
  // The locals that are in scope at some point.
  struct Locals {
    ScopeStack::State cleanups = 0;
    ScopeStack::State initialized = 0;
  };
  struct Switch {
    Stmt* statement = nullptr;
    std::map<std::optional<uint64_t>, const Stmt*> cases = {};  // `default` has no value
  };
  // Of GNU's statements inside an expression, which nothing may jump into.
  struct StatementExpression {
    bool inside = false;
    const Stmt* outer_switch = nullptr;
  };

  FunctionScope(Checker& checker, Function* function);

  void add_cleanup(const Variable* variable) { cleanups_.push(variable); }
  void add_initialized(const Variable* variable) { initialized_.push(variable); }
  [[nodiscard]] Locals locals() const { return {cleanups_.state(), initialized_.state()}; }
  void unwind(Locals to);

  // Each holds until the end of the caller's block.
  [[nodiscard]] Scoped<bool> enter_loop() { return {in_loop_, true}; }
  [[nodiscard]] Scoped<Switch> enter_switch(Stmt* statement);
  [[nodiscard]] Scoped<StatementExpression> enter_expression();
  [[nodiscard]] Scoped<Stmts*> hoist_into(Stmts* statements) { return {hoisted_, statements}; }

  // Puts it before the statement that is being read. False if that one has no place for it.
  bool hoist(Stmt* statement);

  [[nodiscard]] bool can_continue() const { return in_loop_; }
  [[nodiscard]] bool can_break() const { return in_loop_ || switch_.statement != nullptr; }
  [[nodiscard]] const Stmt* reachable_switch() const;  // that a `case` here would belong to
  Stmt* add_case(Expr* key, Span span);                // `key` is null for `default`
  Stmt* add_label(std::string_view name, Span span);
  Stmt* add_goto(std::string_view label_name, Span span);
  void add_return(Stmt* statement, Expr* value);

  void finish();

 private:
  Stmt* label(std::string_view name);
  Stmt* with_locals(Stmt* place) const;
  void check_jump(const Stmt* from, const Stmt* to) const;
  void deduce_result(Expr* value, Span span);

  Checker& check_;
  Function* function_;
  const Type* result_pattern_;  // if its result is to be deduced
  ScopeStack cleanups_;
  ScopeStack initialized_;
  std::unordered_map<std::string_view, Stmt*> labels_;
  Stmts gotos_;
  Stmts returns_;
  Stmts* hoisted_ = nullptr;
  Switch switch_;
  StatementExpression expression_;
  bool in_loop_ = false;
};

}  // namespace warpwalk::lang::cxx
