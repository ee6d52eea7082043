// Handlers become a chain of `if`s over the prelude's std/catching.h, which knows a type by its
// spelling.
#include "lang/parse/statements/exceptions.h"

#include <string>
#include <utility>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

std::string catch_kind(const Type* type) { return ";" + type->plain()->spelling() + "="; }

// Each type that a handler may take the exception as, and where that part of it lies.
std::string kinds_of_exception(const Type* type, uint64_t offset = 0) {
  std::string kinds = catch_kind(type) + std::to_string(offset);
  if (type->is_pointer() && !type->element->is_const())
    kinds += kinds_of_exception(type->element->qualified(kConst)->pointer());
  if (!type->is_class()) return kinds;
  for (const Base& base : type->record->bases) {
    if (base.access == Access::Public)
      kinds += kinds_of_exception(base.record->type, offset + base.offset);
  }
  return kinds;
}

}  // namespace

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
  check_.unit.has_try = true;
  Stmt* whole = check_.tree.statement(StmtKind::Try, word.span);
  out.push_back(whole);
  whole->body = statements_.compound_statement();
  if (!tokens_.at("catch")) reject(word.span, msg("syntax-try-without-catch"));
  whole->otherwise = statements_.block([&](Stmts& inner) {
    const Span span = tokens_.peek().span;
    const Type* holder = check_.names.library_type("__handler", span);
    variable_builder_.implicit_local(holder, check_.initialization.value_initialize(holder, span),
                                     inner);
    Stmt** link = &inner.emplace_back();
    while (tokens_.at("catch")) {
      *link = handler();
      link = &(*link)->otherwise;
    }
    *link = check_.tree.statement(StmtKind::Expression, span,
                                  check_.calls.call_library("__pass_exception_on", {}, span));
  });
}

// handler: `catch` `(` (`...` | specifiers declarator) `)` compound-statement
Stmt* ExceptionParser::handler() {
  const Span span = tokens_.next().span;
  std::string kind;
  const auto ask = [&](std::string_view function) {
    return check_.calls.call_library(function, {check_.tree.string(kind, span)}, span);
  };
  Stmt* body = statements_.block([&](Stmts& out) {
    tokens_.expect("(");
    if (!tokens_.accept("...")) {
      const Specifiers base = types_.type_specifiers();
      const Declarator caught = declarators_.declarator(base.type, Naming::Optional);
      const Type* type = caught.type->referent();
      kind = catch_kind(type);
      Expr* address = check_.tree.scalar_cast(ask("__caught_as"), type->pointer());
      variables_.init_declarator(base, caught, &out, check_.tree.deref(address, span));
    }
    tokens_.expect(")");
    out.push_back(statements_.compound_statement());
  });
  Stmt* test = check_.tree.statement(StmtKind::If, span, ask("__catches"));
  test->body = body;
  return test;
}

// throw-expression: `throw` assignment-expression?
Expr* ExceptionParser::throw_expression() {
  const auto nesting = tokens_.nest();
  const uint32_t start = tokens_.position;
  require_host(tokens_.next());
  Exprs thrown;
  if (!tokens_.at(";") && !tokens_.peek().closes()) {
    Expr* value = expressions_.assignment_expression();
    thrown = {value, check_.tree.string(kinds_of_exception(value->type->decayed()), value->span)};
  }
  return check_.calls.call_library("__throw_value", std::move(thrown), tokens_.since(start));
}

void ExceptionParser::require_host(const Word& word) {
  const Function* here = check_.context.function;
  if (here == nullptr || !here->runs_on_device()) return;
  reject(word.span, msg("syntax-device-exceptions"));
}

}  // namespace warpwalk::lang::cxx
