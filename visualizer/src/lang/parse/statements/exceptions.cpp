// A `throw` ends the run, so a handler is checked and never entered. If one might have caught it,
// the run ends as unsupported.
#include "lang/parse/statements/exceptions.h"

#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

ExceptionParser::ExceptionParser(Parser& parser)
    : ParserPart(parser),
      types_(parser.types),
      declarators_(parser.declarators),
      variables_(parser.variables),
      variable_builder_(parser.variable_builder),
      statements_(parser.statements),
      expressions_(parser.expressions) {}

// try-block: `try` compound-statement handler+
void ExceptionParser::try_block(Stmts& out) {
  const Word& word = tokens_.next();
  require_host(word);
  out.push_back(statements_.block([&](Stmts& inner) {
    const Type* watch = check_.names.library_type("__try_block", word.span);
    variable_builder_.implicit_local(
        watch, check_.initialization.value_initialize(watch, word.span), inner);
    inner.push_back(statements_.compound_statement());
  }));
  if (!tokens_.at("catch")) reject(word.span, msg("syntax-try-without-catch"));
  while (tokens_.at("catch")) {
    const Span span = tokens_.next().span;
    out.push_back(check_.tree.statement(StmtKind::If, span,
                                        check_.tree.constant(builtin(TypeKind::Bool), 0, span)));
    out.back()->body = statements_.block([&](Stmts& inner) { handler(inner); });
  }
}

// handler: `catch` `(` (`...` | specifiers declarator) `)` compound-statement
void ExceptionParser::handler(Stmts& out) {
  tokens_.expect("(");
  if (!tokens_.accept("...")) {
    const Specifiers base = types_.type_specifiers();
    const Declarator caught = declarators_.declarator(base.type, Naming::Optional);
    const Span span = caught.name.span;
    Expr* nowhere = check_.tree.constant(caught.type->referent()->pointer(), 0, span);
    variables_.init_declarator(base, caught, &out, check_.tree.deref(nowhere, span));
  }
  tokens_.expect(")");
  out.push_back(statements_.compound_statement());
}

// throw-expression: `throw` assignment-expression?
Expr* ExceptionParser::throw_expression() {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  require_host(tokens_.next());
  Exprs thrown;
  if (!tokens_.at(";") && !tokens_.peek().closes())
    thrown.push_back(expressions_.assignment_expression());
  return check_.calls.call_library("__throw_value", std::move(thrown), tokens_.since(start));
}

void ExceptionParser::require_host(const Word& word) {
  const Function* here = check_.context.function;
  if (here == nullptr || !here->runs_on_device()) return;
  reject(word.span, msg("syntax-device-exceptions"));
}

}  // namespace warpwalk::lang::cxx
