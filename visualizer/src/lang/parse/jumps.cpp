// Statements that go elsewhere, and what they may not pass on the way.
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// Notes what is in force at one end of a jump.
Stmt* Parser::labeled(Stmt* place) {
  place->deferred = mode_.body->deferred.state();
  place->deferred_count = mode_.body->deferred.depth();
  place->initialized = mode_.body->initialized.state();
  return place;
}

// From a Goto to its Label, or from a Switch to a Case.
void Parser::check_jump(const Stmt* from, const Stmt* to) {
  const bool is_goto = from->kind == StmtKind::Goto;
  if (is_goto && to->span.empty()) reject(from->span, msg("syntax-label-missing"));
  const Span span = is_goto ? from->span : to->span;
  if (!mode_.body->deferred.holds(from->deferred, to->deferred)) {
    reject(span, msg(is_goto ? "syntax-goto-passes-object" : "syntax-case-passes-object"));
  }
  // Of a `switch` in device code, nvcc only warns.
  const ScopeStack& initialized = mode_.body->initialized;
  if (!initialized.holds(from->initialized, to->initialized) &&
      (is_goto || check_.context.is_for_host())) {
    const Variable* passed = initialized.first_lacking(from->initialized, to->initialized);
    reject(span,
           msg(is_goto ? "syntax-goto-passes-variable" : "syntax-case-passes-variable",
               {{"name", passed->name}}),
           {passed->span, msg("declare-declared-here")});
  }
}

Stmt* Parser::label(const Word& name) {
  Stmt*& target = mode_.body->labels[name.text];
  if (target == nullptr) target = check_.tree.statement(StmtKind::Label, {});
  return target;
}

// jump-statement: (`break` | `continue` | `goto` identifier) `;`
Stmt* Parser::jump_statement() {
  const Word& word = in_.next();
  Body& body = *mode_.body;
  Stmt* made =
      check_.tree.statement(word.is("break") ? StmtKind::Break : StmtKind::Continue, word.span);
  if (word.is("goto")) {
    made->kind = StmtKind::Goto;
    made->body = label(in_.expect_name(text::Id("syntax-wanted-label")));
    body.gotos.push_back(labeled(made));
  } else if (!body.in_loop && (word.is("continue") || body.current_switch == nullptr)) {
    reject(word.span, msg("syntax-outside-loop", {{"keyword", word.text}}));
  }
  in_.expect(";");
  return made;
}

void Parser::deduce_result(Function* function, Expr* value, Span span) {
  const Type* type = builtin(TypeKind::Void);
  if (value != nullptr && !value->type->is_void()) {
    type = check_.initialization.deduce_auto(mode_.body->deduced_from, value);
    if (function->decltype_result && value->is_lvalue())
      type = value->declared != nullptr ? value->declared : value->type->reference();
  }
  if (!function->deduces_result && type != function->result()) {
    reject(span, msg("function-returns-differ",
                     {{"type", type->spelling()}, {"earlier", function->result()->spelling()}}));
  }
  function->set_result(type);
}

// return-statement: `return` (expression | braced-list)? `;`
Stmt* Parser::return_statement() {
  const uint32_t start = in_.position;
  in_.expect("return");
  Expr* value = nullptr;
  if (!in_.at(";")) value = in_.at("{") ? braced_list() : expression();
  Stmt* made = check_.tree.statement(StmtKind::Return, in_.since(start));
  in_.expect(";");
  Function* function = check_.context.function;
  if (mode_.body->deduced_from != nullptr) deduce_result(function, value, made->span);
  mode_.body->returns.push_back(made);
  const Type* result = function->result();
  if (result->is_void()) {
    if (value != nullptr && !value->type->is_void()) {
      reject(made->span,
             msg(function->space == ExecutionSpace::Kernel ? "function-kernel-returns-value"
                                                           : "function-void-returns-value",
                 {{"name", function->name}}));
    }
    made->expr = value;
    return made;
  }
  if (value == nullptr && function->name == "main") {
    check_.warnings.tolerate(made->span, msg("function-main-returns-nothing"));
    value = check_.tree.constant(result, 0, made->span);
  }
  if (value == nullptr)
    reject(made->span, msg("function-returns-nothing",
                           {{"name", function->name}, {"type", result->spelling()}}));
  Variable* local = value->is(ExprKind::Variable) ? value->variable : nullptr;
  if (local != nullptr && local->storage == Storage::Local && local->type->is_class() &&
      !result->is_reference()) {
    value = check_.tree.moved(value);
    const Class* record = local->type->record;
    if (record == result->record && !local->is_parameter &&
        (!record->trivial_copy || record->destructor != nullptr))
      made->variable = local;
  }
  made->expr = check_.initialization.initialize(result, value);
  return made;
}

}  // namespace warpwalk::lang::cxx
