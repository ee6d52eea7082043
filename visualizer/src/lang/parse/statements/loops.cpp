// Reads loops. A range-for becomes an ordinary loop over variables that have no names.
#include "lang/parse/statements/loops.h"

#include "lang/parse/parser.h"
#include "lang/parse/statements/function_scope.h"

namespace warpwalk::lang::cxx {

LoopParser::LoopParser(Parser& parser)
    : ParserPart(parser),
      lookahead_(parser.lookahead),
      types_(parser.types),
      declarators_(parser.declarators),
      variables_(parser.variables),
      variable_builder_(parser.variable_builder),
      statements_(parser.statements),
      expressions_(parser.expressions),
      initializers_(parser.initializers) {}

// while-statement: `while` `(` condition `)` statement
Stmt* LoopParser::while_statement() {
  Stmt* loop = check_.tree.statement(StmtKind::Loop, tokens_.next().span);
  loop->body = statements_.block([&](Stmts& out) {
    tokens_.expect("(");
    loop->expr = check_.conversions.condition(statements_.condition(out));
    tokens_.expect(")");
    if (!out.empty()) {  // the condition declares a variable, anew for each round
      Stmt* leave = check_.tree.statement(
          StmtKind::If, loop->span,
          check_.operators.unary(Operator::Not, loop->expr, loop->expr->span));
      leave->body = check_.tree.statement(StmtKind::Break, loop->span);
      loop->expr = nullptr;
      out.push_back(leave);
    }
    out.push_back(loop_body());
  });
  return loop;
}

// do-statement: `do` statement `while` `(` expression `)` `;`
Stmt* LoopParser::do_statement() {
  Stmt* loop = check_.tree.statement(StmtKind::DoLoop, tokens_.next().span);
  loop->body = loop_body();
  tokens_.expect("while");
  tokens_.expect("(");
  loop->expr = check_.conversions.condition(expressions_.expression());
  tokens_.expect(")");
  tokens_.expect(";");
  return loop;
}

// for-statement: `for` `(` init-statement expression? `;` expression? `)` statement
//              | `for` `(` init-statement? range-for
void LoopParser::for_statement(Stmts& out) {
  Stmt* loop = check_.tree.statement(StmtKind::Loop, tokens_.next().span);
  tokens_.expect("(");
  if (at_range()) return range_for(out);
  statements_.init_statement(out);
  if (at_range()) {
    note_cxx20(loop->span);
    return range_for(out);
  }
  if (lookahead_.at_type_id(false)) unsupported(tokens_.peek().span, msg("syntax-for-declaration"));
  if (!tokens_.at(";")) loop->expr = check_.conversions.condition(expressions_.expression());
  tokens_.expect(";");
  if (!tokens_.at(")")) loop->step = check_.tree.discard(expressions_.expression());
  tokens_.expect(")");
  loop->body = loop_body();
  for (const Stmt* each : loop->body->children) {
    if (each->kind != StmtKind::Declare) continue;
    if (const Symbol* counter = scope()->own(each->variable->name)) {
      reject(each->variable->span, msg("syntax-for-redeclares", {{"name", counter->name}}),
             {counter->span, msg("declare-declared-here")});
    }
  }
  out.push_back(loop);
}

// Whether the rest of the header has a `:`, and no `;`.
bool LoopParser::at_range() const {
  bool has_colon = false;
  for (uint32_t at = tokens_.position; !tokens_.word(at).closes(); at = tokens_.after(at)) {
    if (tokens_.word(at).is(";")) return false;
    has_colon = has_colon || tokens_.word(at).is(":");
  }
  return has_colon;
}

// range-for: specifiers declarator `:` (expression | braced-list) `)` statement
void LoopParser::range_for(Stmts& out) {
  const uint32_t variable = tokens_.position;
  while (!tokens_.accept(":")) tokens_.skip_group();
  Expr* source = tokens_.at("{") ? initializers_.braced_list() : expressions_.expression();
  tokens_.expect(")");
  const Span span = source->span;
  const Type* automatic = builtin(TypeKind::Auto);
  if (source->is(ExprKind::List) && !source->items.empty()) {
    const Type* element = check_.initialization.deduce_auto(automatic, source->items.front());
    source = check_.initialization.list_initialize(element->qualified(kConst)->array(kUnknownBound),
                                                   source, false);
  }
  Variable* range = variable_builder_.implicit_local(automatic->rvalue_reference(), source, out);
  const Type* type = range->type->referent();
  Expr* first = nullptr;
  Expr* last = nullptr;
  if (type->is_array() && (type->count >= 0 || type->length != nullptr)) {
    first = check_.tree.variable(range, span);
    last = check_.operators.binary(
        Operator::Add, first,
        type->length != nullptr ? check_.tree.variable(type->length, span)
                                : check_.tree.constant(check_.tree.size_type(), type->count, span),
        span);
  } else if (type->is_class()) {
    first = range_end(range, "begin", span);
    last = range_end(range, "end", span);
  } else {
    reject(span, msg("syntax-range-type", {{"type", type->spelling()}}),
           type->is_pointer() ? msg("syntax-range-pointer") : Message());
  }
  Expr* position =
      check_.tree.variable(variable_builder_.implicit_local(automatic, first, out), span);
  Expr* end = check_.tree.variable(variable_builder_.implicit_local(automatic, last, out), span);
  Stmt* loop = check_.tree.statement(StmtKind::Loop, span,
                                     check_.conversions.condition(check_.operators.binary(
                                         Operator::NotEqual, position, end, span)));
  loop->step =
      check_.tree.discard(check_.assignments.increment(Operator::Add, false, position, span));
  loop->body = statements_.block([&](Stmts& inner) {
    {
      const Scoped resume(tokens_.position, variable);
      const Specifiers base = types_.type_specifiers();
      Expr* element = check_.pointers.indirection(position, span);
      if (variables_.at_structured_binding()) {
        variables_.structured_binding(base, inner, element);
      } else {
        variables_.init_declarator(base, declarators_.declarator(base.type, Naming::Required),
                                   &inner, element);
      }
      tokens_.expect(":");
    }
    inner.push_back(loop_body());
  });
  out.push_back(loop);
}

// `range.begin()`, or else `begin(range)`.
Expr* LoopParser::range_end(Variable* range, std::string_view which, Span span) {
  Expr* object = check_.tree.variable(range, span);
  check_.types.require_complete(object->type, span);
  if (check_.names.lookup_in(object->type->record->scope, which, span) == nullptr) {
    Expr* callee =
        check_.references.overloads(unit_.make<Symbol>(Symbol{.name = which}), nullptr, span);
    callee->overloads->by_argument = true;
    if (check_.overloads.resolve(*callee->overloads, {nullptr, {&object, 1}, span}).best != nullptr)
      return check_.calls.call(callee, {object}, span);
  }
  return check_.calls.call_member(object, which, span);
}

Stmt* LoopParser::loop_body() {
  const auto inside = enclosing_.body->enter_loop();
  return statements_.substatement();
}

}  // namespace warpwalk::lang::cxx
