// `throw`, `try` and `catch`, for the many programs that throw only when something has gone wrong.
// A `throw` ends the run, so a handler is checked and never entered. If one might have caught it,
// the run ends as unsupported.
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

void Parser::require_host(const Word& word) {
  const Function* here = check_.context.function;
  if (here == nullptr || !here->runs_on_device()) return;
  reject(word.span, msg("syntax-device-exceptions"));
}

// try-block: `try` compound-statement handler+
void Parser::try_block(Stmts& out) {
  const Word& word = in_.next();
  require_host(word);
  out.push_back(block([&](Stmts& inner) {
    const Type* watch = check_.names.library_type("__try_block", word.span);
    hidden_local(watch, check_.initialization.value_initialize(watch, word.span), inner);
    inner.push_back(compound_statement());
  }));
  if (!in_.at("catch")) reject(word.span, msg("syntax-try-without-catch"));
  while (in_.at("catch")) {
    const Span span = in_.next().span;
    out.push_back(check_.tree.statement(StmtKind::If, span,
                                        check_.tree.constant(builtin(TypeKind::Bool), 0, span)));
    out.back()->body = block([&](Stmts& inner) { handler(inner); });
  }
}

// handler: `catch` `(` (`...` | specifiers declarator) `)` compound-statement
void Parser::handler(Stmts& out) {
  in_.expect("(");
  if (!in_.accept("...")) {
    const Specifiers base = specifiers();
    if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
    const Declarator caught = declarator(base.type, Naming::Optional);
    const Span span = caught.name.span;
    Expr* nowhere = check_.tree.constant(caught.type->referent()->pointer(), 0, span);
    variable_declaration(base, caught, &out, check_.tree.deref(nowhere, span));
  }
  in_.expect(")");
  out.push_back(compound_statement());
}

// throw-expression: `throw` assignment-expression?
Expr* Parser::throw_expression() {
  const auto nesting = nest();
  const uint32_t start = in_.position;
  require_host(in_.next());
  Exprs thrown;
  if (!in_.at(";") && !in_.peek().closes()) thrown.push_back(assignment_expression());
  return check_.calls.call_library("__throw_value", std::move(thrown), in_.since(start));
}

}  // namespace warpwalk::lang::cxx
