// Statements. Each adds what it stands for to `out`.
#include <algorithm>
#include <utility>

#include "lang/model/limits.h"
#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

// statement: label* (compound | if | switch | while | do | for | jump | try-block | assembly
//                    | declaration | expression? `;`)
void Parser::statement(Stmts& out) {
  const auto nesting = nest();
  const Scoped outside(mode_.body->statements, nullptr);
  while (in_.at("case") || in_.at("default") || (in_.peek(1).is(":") && in_.peek().is_name())) {
    if (!in_.peek().is_name()) {
      case_labels(out);
      continue;
    }
    const Word& name = in_.next();
    Stmt* target = label(name);
    if (mode_.body->in_expression) unsupported(name.span, msg("syntax-label-in-expression"));
    if (!target->span.empty()) reject(name.span, msg("syntax-label-twice", {{"name", name.text}}));
    in_.next();
    target->span = name.span;
    out.push_back(labeled(target));
  }
  if (in_.at("[") || (in_.at("__attribute__") && in_.word(in_.after(in_.position + 1)).is(";")))
    attributes();
  const Word& word = in_.peek();
  if (in_.accept(";") || in_.at("}")) return;
  if (word.is("{")) return out.push_back(compound_statement());
  if (word.is("if")) return out.push_back(block([&](Stmts& inner) { if_statement(inner); }));
  if (word.is("for")) return out.push_back(block([&](Stmts& inner) { for_statement(inner); }));
  if (word.is("switch"))
    return out.push_back(block([&](Stmts& inner) { switch_statement(inner); }));
  if (word.is("while")) return out.push_back(while_statement());
  if (word.is("do")) return out.push_back(do_statement());
  if (word.is("return")) return out.push_back(return_statement());
  if (word.is("break") || word.is("continue") || word.is("goto"))
    return out.push_back(jump_statement());
  if (word.is("else")) {
    reject(word.span, msg("syntax-else-without-if"));
  }
  if (word.is("try")) return try_block(out);
  if (word.is("asm") || word.is("__asm__") || word.is("__asm")) return assembly();
  mode_.body->statements = &out;
  at_declaration() || at_bracketed_declarator() ? declaration(&out) : expression_statement(out);
}

// assembly: `asm` `volatile`? `(` string ... `)` `;`
// With no instructions, it only keeps an optimiser from moving code, and we have no optimiser.
void Parser::assembly() {
  const Span span = in_.next().span;
  in_.accept("volatile");
  if (!in_.at("(") || !in_.peek(1).is("\"\"") || in_.peek(2).kind == TokenKind::String)
    unsupported(span, msg("syntax-assembly"));
  in_.skip_group();
  in_.expect(";");
}

// statement-expression: `(` compound-statement `)`, a GNU extension that macros use
Expr* Parser::statement_expression() {
  const uint32_t start = in_.position;
  const Span open = in_.next().span;
  if (mode_.body == nullptr) reject(open, msg("syntax-statements-outside"));
  const Scoped brackets_shield(mode_.in_angles, false);
  const Scoped inside(mode_.body->in_expression, true);
  const Scoped outer_switch(mode_.body->enclosing_switch, mode_.body->current_switch);
  Expr* value = nullptr;
  Stmt* statements = block([&](Stmts& out) {
    statements_until_brace(out);
    if (out.empty() || out.back()->kind != StmtKind::Expression) return;
    Expr* last = out.back()->expr;
    value = last->type->is_void() ? last
                                  : check_.initialization.initialize(last->type->decayed(), last);
    out.pop_back();
  });
  in_.expect(")");
  if (value == nullptr)
    value = check_.initialization.value_initialize(builtin(TypeKind::Void), open);
  Expr* made = check_.tree.node(ExprKind::Statements, value->type, in_.since(start), value);
  made->statements = statements;
  return made;
}

// expression-statement: expression `;`
void Parser::expression_statement(Stmts& out) {
  const uint32_t start = in_.position;
  Expr* expr = expression();
  if (in_.peek().is_name() && in_.position == start + 1 &&
      (in_.peek(1).is(";") || in_.peek(1).is("="))) {
    reject(expr->span, msg("declare-not-a-type", {{"name", in_.word(start).text}}));
  }
  out.push_back(
      check_.tree.statement(StmtKind::Expression, in_.since(start), check_.tree.discard(expr)));
  in_.expect(";");
}

Stmt* Parser::block(const std::function<void(Stmts&)>& fill) {
  const uint32_t start = in_.position;
  const Scoped inside(scope(), new_scope(Scope::Kind::Block, scope()));
  const ScopeStack::State deferred = mode_.body->deferred.state();
  const ScopeStack::State initialized = mode_.body->initialized.state();
  Stmt* made = check_.tree.statement(StmtKind::Block, {});
  fill(made->children);
  made->span = in_.since(start);
  mode_.body->deferred.unwind(deferred);
  mode_.body->initialized.unwind(initialized);
  return made;
}

void Parser::statements_until_brace(Stmts& out) {
  const Span open = in_.peek().span;
  in_.expect("{");
  while (!in_.accept("}")) {
    if (in_.at_end()) reject(open, msg("syntax-block-never-closed"));
    statement(out);
  }
}

// compound-statement: `{` statement* `}`
Stmt* Parser::compound_statement() {
  return block([&](Stmts& out) { statements_until_brace(out); });
}

Stmt* Parser::substatement() {
  if (in_.at("{")) return compound_statement();
  if (in_.at("}")) in_.unexpected(msg("syntax-wanted-statement"));
  return block([&](Stmts& out) { statement(out); });
}

// condition: expression | specifiers declarator initializer
Expr* Parser::condition(Stmts& out) {
  if (!at_declaration()) return expression();
  const Specifiers base = specifiers();
  if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
  const Declarator named = declarator(base.type, Naming::Required);
  if (named.type->is_function() || (!in_.at("=") && !in_.at("{"))) in_.expect("=");
  return check_.tree.variable(variable_declaration(base, named, &out), named.name.span);
}

// if-statement: `if` `constexpr`? `(` init-statement? condition `)` statement (`else` statement)?
void Parser::if_statement(Stmts& out) {
  const uint32_t start = in_.position;
  in_.expect("if");
  const bool at_compile_time = in_.accept("constexpr");
  open_header(out);
  Expr* test = check_.conversions.condition(condition(out));
  in_.expect(")");
  Stmt* made = check_.tree.statement(StmtKind::If, in_.since(start), test);
  if (!at_compile_time) {
    made->body = substatement();
    else_branches(made);
    return out.push_back(made);
  }
  const auto branch = [&](bool taken) {
    taken ? out.push_back(substatement()) : in_.skip_statement();
  };
  const bool holds = check_.constants.evaluate_integer(test, ConstantUse::ConstexprIf) != 0;
  branch(holds);
  if (in_.accept("else")) branch(!holds);
}

// Whether the cursor is on an `if` that declares nothing, and so needs no scope of its own.
bool Parser::at_plain_if() {
  if (!in_.at("if") || !in_.peek(1).is("(")) return false;
  const Scoped resume(in_.position, in_.position + 1);
  if (header_has_semicolon()) return false;
  in_.next();
  return !at_declaration();
}

// (`else` `if` `(` expression `)` statement)* (`else` statement)?, which is a chain and no nest.
void Parser::else_branches(Stmt* first) {
  Stmt* last = first;
  for (int branches = 1; in_.accept("else"); ++branches) {
    if (!at_plain_if()) {
      last->otherwise = substatement();
      return;
    }
    const uint32_t start = in_.position;
    const Span span = in_.next().span;
    if (branches == kMaxBranches) exceed(span, msg("syntax-if-chain"), kMaxBranches);
    in_.expect("(");
    Expr* test = check_.conversions.condition(expression());
    in_.expect(")");
    last = last->otherwise = check_.tree.statement(StmtKind::If, in_.since(start), test);
    last->body = substatement();
  }
}

// Whether the parentheses at the cursor hold a `;` of their own.
bool Parser::header_has_semicolon() const {
  for (uint32_t at = in_.position + 1; !in_.word(at).closes(); at = in_.after(at)) {
    if (in_.word(at).is(";")) return true;
  }
  return false;
}

// `(` init-statement?
void Parser::open_header(Stmts& out) {
  // Without its `)`, a header would swallow the statement that follows.
  const Word& closer = in_.word(in_.peek().closer);
  const bool has_init = closer.is(")") && header_has_semicolon();
  in_.expect("(");
  if (!has_init || in_.accept(";")) return;
  at_declaration() ? declaration(&out) : expression_statement(out);
}

// switch-statement: `switch` `(` init-statement? condition `)` statement
void Parser::switch_statement(Stmts& out) {
  const uint32_t start = in_.position;
  in_.expect("switch");
  open_header(out);
  Expr* key = check_.conversions.promote(check_.conversions.to_scalar(condition(out)));
  if (!key->type->is_integer() && !key->type->is(TypeKind::Enum)) {
    reject(key->span, msg("syntax-switch-type", {{"type", key->type->spelling()}}));
  }
  in_.expect(")");
  Stmt* made = labeled(check_.tree.statement(StmtKind::Switch, in_.since(start), key));
  const Scoped inside(mode_.body->current_switch, made);
  auto outer_cases = std::exchange(mode_.body->cases, {});
  made->body = substatement();
  mode_.body->cases = std::move(outer_cases);
  out.push_back(made);
}

// case-label: (`case` constant (`...` constant)? | `default`) `:`
// A range, which is a GNU extension, is a label for each of its values.
void Parser::case_labels(Stmts& out) {
  constexpr uint64_t kLongestRange = 256;
  const Word& word = in_.next();
  Stmt* owner = mode_.body->current_switch;
  if (owner == nullptr || owner == mode_.body->enclosing_switch)
    reject(word.span, msg("syntax-outside-switch", {{"keyword", word.text}}));
  const auto add = [&](Expr* key) {
    out.push_back(labeled(check_.tree.statement(StmtKind::Case, word.span, key)));
    const auto [first, is_new] = mode_.body->cases.emplace(
        key != nullptr ? std::optional(key->bits) : std::nullopt, out.back());
    if (!is_new) {
      reject(word.span, msg("syntax-case-twice"), {first->second->span, msg("syntax-first-case")});
    }
    check_jump(owner, out.back());
    owner->children.push_back(out.back());
  };
  if (word.is("default")) {
    add(nullptr);
    return in_.expect(":");
  }
  const uint32_t start = in_.position;
  const Type* type = owner->expr->type;
  const auto bound = [&] {
    return check_.constants.evaluate_integer(
        check_.conversions.convert(conditional_expression(), type), ConstantUse::CaseValue);
  };
  const uint64_t first = bound();
  const uint64_t further = in_.accept("...") ? bound() - first : 0;
  const Span span = in_.since(start);
  if (further >= kLongestRange) unsupported(span, msg("syntax-case-range"));
  for (uint64_t i = 0; i <= further; ++i) add(check_.tree.constant(type, first + i, span));
  in_.expect(":");
}

Stmt* Parser::loop_body() {
  const Scoped inside(mode_.body->in_loop, true);
  return substatement();
}

// while-statement: `while` `(` condition `)` statement
Stmt* Parser::while_statement() {
  Stmt* loop = check_.tree.statement(StmtKind::Loop, in_.next().span);
  loop->body = block([&](Stmts& out) {
    in_.expect("(");
    loop->expr = check_.conversions.condition(condition(out));
    in_.expect(")");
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
Stmt* Parser::do_statement() {
  Stmt* loop = check_.tree.statement(StmtKind::DoLoop, in_.next().span);
  loop->body = loop_body();
  in_.expect("while");
  in_.expect("(");
  loop->expr = check_.conversions.condition(expression());
  in_.expect(")");
  in_.expect(";");
  return loop;
}

// for-statement: `for` `(` init-statement expression? `;` expression? `)` statement | range-for
void Parser::for_statement(Stmts& out) {
  Stmt* loop = check_.tree.statement(StmtKind::Loop, in_.next().span);
  uint32_t at = in_.position + 1;
  while (!in_.word(at).closes() && !in_.word(at).is(":")) at = in_.after(at);
  if (in_.word(at).is(":") && !header_has_semicolon()) return range_for(out);
  in_.expect("(");
  if (!in_.accept(";")) at_declaration() ? declaration(&out) : expression_statement(out);
  if (at_type_id(false)) unsupported(in_.peek().span, msg("syntax-for-declaration"));
  if (!in_.at(";")) loop->expr = check_.conversions.condition(expression());
  in_.expect(";");
  if (!in_.at(")")) loop->step = check_.tree.discard(expression());
  in_.expect(")");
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

// `range.begin()`, or else `begin(range)`.
Expr* Parser::range_end(Variable* range, std::string_view which, Span span) {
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

// range-for: `for` `(` specifiers declarator `:` (expression | braced-list) `)` statement
void Parser::range_for(Stmts& out) {
  in_.expect("(");
  const uint32_t variable = in_.position;
  while (!in_.accept(":")) in_.skip_group();
  Expr* source = in_.at("{") ? braced_list() : expression();
  in_.expect(")");
  const Span span = source->span;
  const Type* automatic = builtin(TypeKind::Auto);
  if (source->is(ExprKind::List) && !source->items.empty()) {
    const Type* element = check_.initialization.deduce_auto(automatic, source->items.front());
    source = check_.initialization.list_initialize(element->qualified(kConst)->array(kUnknownBound),
                                                   source, false);
  }
  Variable* range = hidden_local(automatic->rvalue_reference(), source, out);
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
  Expr* position = check_.tree.variable(hidden_local(automatic, first, out), span);
  Expr* end = check_.tree.variable(hidden_local(automatic, last, out), span);
  Stmt* loop = check_.tree.statement(StmtKind::Loop, span,
                                     check_.conversions.condition(check_.operators.binary(
                                         Operator::NotEqual, position, end, span)));
  loop->step =
      check_.tree.discard(check_.operators.increment(Operator::Add, false, position, span));
  loop->body = block([&](Stmts& inner) {
    {
      const Scoped resume(in_.position, variable);
      const Specifiers base = specifiers();
      if (base.type == nullptr) in_.unexpected(msg("syntax-wanted-type"));
      Expr* element = check_.operators.indirection(position, span);
      if (at_structured_binding()) {
        structured_binding(base, inner, element);
      } else {
        variable_declaration(base, declarator(base.type, Naming::Required), &inner, element);
      }
      in_.expect(":");
    }
    inner.push_back(loop_body());
  });
  out.push_back(loop);
}

}  // namespace warpwalk::lang::cxx
